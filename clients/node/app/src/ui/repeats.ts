// One gesture makes one move, however fast the engine answers.

let isSpent = false;

/** The click under way has made a move, so its twin must not hit whatever takes its place. */
export function swallowSecondClick(): void {
  isSpent = true;
}

export function ignoreRepeats(): void {
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (click: MouseEvent): void => {
    if (click.detail <= 1) isSpent = false;
    else if (isSpent) swallow(click);
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && swallow(key), true);
}
