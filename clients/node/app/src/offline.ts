import { signal } from "@preact/signals";
import { registerSW } from "virtual:pwa-register";
import { notify } from "./notices";

/** Whether the browser holds every file of the site. */
export const worksOffline = signal(false);

export function workOffline(): void {
  // Browsers offer service workers only over HTTPS and on the loopback address.
  if (!("serviceWorker" in navigator)) return;
  const check = (): void => void (worksOffline.value = navigator.serviceWorker.controller !== null);
  navigator.serviceWorker.addEventListener("controllerchange", check);
  check();
  const update = registerSW({
    immediate: true,
    onNeedRefresh: () =>
      notify({
        kind: "news",
        text: "A new version is ready.",
        action: { label: "Reload", run: () => update() },
      }),
  });
}
