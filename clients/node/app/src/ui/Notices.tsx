import { X } from "lucide-preact";
import { dismiss, notices } from "../notices";
import { Button } from "./Button";

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map(({ text, kind, action }) => (
        <div key={text} class={`notice ${kind}`}>
          <p tabIndex={0}>{text}</p>
          {action && <Button onClick={action.run}>{action.label}</Button>}
          <Button kind="quiet" icon={X} label="Dismiss" onClick={() => dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
