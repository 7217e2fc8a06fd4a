/** The places of each face's pips, in three rows of three. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

export const FACES = [1, 2, 3, 4, 5, 6];

/** With no face it is the place of a die that is still to be entered. */
export function Die({ face = 0, isRolled = false }: { face?: number; isRolled?: boolean }) {
  return (
    <svg
      class={`die face-${face}${isRolled ? " rolled" : ""}`}
      viewBox="0 0 100 100"
      aria-hidden="true"
    >
      {PIPS[face]?.map((spot) => (
        <circle key={spot} cx={26 + 24 * (spot % 3)} cy={26 + 24 * Math.floor(spot / 3)} r={9} />
      ))}
    </svg>
  );
}
