// Dragging by pointer events, since the browser's own drag and drop ignores a finger.

/** Less than this is a tap. */
const SLACK_PX = 8;

/** Carries a copy of the pressed element, and says what it was dropped on. */
export function drag(start: PointerEvent, drop: (target: Element | null) => void): void {
  const source = (start.currentTarget as Element).firstElementChild;
  if (!source || start.button !== 0 || !start.isPrimary) return;
  const stop = new AbortController();
  const listen = (
    type: "pointermove" | "pointerup" | "pointercancel",
    handle: (event: PointerEvent) => void,
  ): void =>
    addEventListener(type, (event) => event.pointerId === start.pointerId && handle(event), stop);
  let ghost: HTMLElement | undefined;
  const end = (): void => {
    stop.abort();
    ghost?.remove();
    source.classList.remove("dragged");
  };
  listen("pointermove", ({ clientX, clientY }) => {
    if (!ghost && Math.hypot(clientX - start.clientX, clientY - start.clientY) < SLACK_PX) return;
    if (!ghost) {
      ghost = document.body.appendChild(document.createElement("div"));
      ghost.className = "ghost";
      ghost.append(source.cloneNode(true));
      source.classList.add("dragged");
    }
    ghost.style.translate = `${clientX}px ${clientY}px`;
  });
  listen("pointercancel", end);
  listen("pointerup", ({ clientX, clientY }) => {
    end();
    if (!ghost) return;
    // A drag that ends where it began would count as a click too.
    const swallow = (click: Event): void => click.stopPropagation();
    addEventListener("click", swallow, { capture: true, signal: AbortSignal.timeout(0) });
    drop(document.elementFromPoint(clientX, clientY));
  });
}
