import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface Props {
  onClick?: () => unknown;
  icon?: LucideIcon;
  /** The name of a button that shows only its icon, or too little text. */
  label?: string;
  kind?: string;
  disabled?: boolean;
  pressed?: boolean;
  submits?: boolean;
  /** Takes the focus when the control that had it is gone. */
  isHome?: boolean;
  children?: ComponentChildren;
}

/** A disabled one keeps the focus, so a keyboard does not lose its place between turns. */
export function Button({ onClick, icon: Icon, label, kind = "", disabled, ...rest }: Props) {
  return (
    <button
      type={rest.submits ? "submit" : "button"}
      class={`button ${kind}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      aria-pressed={rest.pressed}
      data-home={rest.isHome || undefined}
      onClick={(click) => (disabled ? click.preventDefault() : void onClick?.())}
    >
      {Icon && <Icon aria-hidden="true" />}
      {rest.children && <span>{rest.children}</span>}
    </button>
  );
}

export function FileButton(props: Omit<Props, "onClick"> & { onFile: (file: File) => unknown }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...props} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Else the same file could not be picked again.
          currentTarget.value = "";
          if (file) void props.onFile(file);
        }}
      />
    </>
  );
}
