// One gesture makes one move, however fast the engine answers.

/** Browsers count taps as a double one even if they are rows apart. */
const SAME_SPOT_PX = 20;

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
  let last = { clientX: 0, clientY: 0 };
  const onClick = (click: MouseEvent): void => {
    const distance = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
    last = click;
    if (click.detail <= 1 || distance > SAME_SPOT_PX) isSpent = false;
    else if (isSpent) swallow(click);
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && swallow(key), true);
}
