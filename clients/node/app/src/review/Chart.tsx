import { scaleLinear } from "d3-scale";
import { percent } from "../names";
import type { Measure, Study } from "./study";

const [WIDTH, HEIGHT, LEFT, MARGIN] = [400, 130, 38, 8];

interface Props {
  study: Study;
  place: number;
  measure: Measure;
  onJump: (place: number) => void;
}

/** For each seat, its figure at each place that has one. */
type Curves = (number | undefined)[][];

function totals({ states, end }: Study): Curves {
  return end.players.map((_, seat) => states.value.map(({ players }) => players[seat]?.total));
}

function chances(study: Study): Curves {
  const { players, over, winners } = study.end;
  return players.map((_, seat) => {
    const curve = study.moves.map((_, place) => {
      const decision = study.decision("win", place);
      if (decision?.seat === seat) return decision.value;
      // Only between two does one's chance give the other's.
      return decision && players.length === 2 ? 1 - decision.value : undefined;
    });
    const isDecided = over && winners.length > 0 && study.reviews.value.win?.complete;
    return [...curve, isDecided ? Number(winners.includes(seat)) / winners.length : undefined];
  });
}

export function Chart({ study, place, measure, onJump }: Props) {
  const isChance = measure === "win";
  const curves = isChance ? chances(study) : totals(study);
  const known = curves.flat().filter((figure) => figure !== undefined);
  const top = known.reduce((most, figure) => Math.max(most, figure), isChance ? 1 : 10);
  const bottom = known.reduce((least, figure) => Math.min(least, figure), 0);
  const x = scaleLinear([0, Math.max(1, study.moves.length)], [LEFT, WIDTH - MARGIN]).clamp(true);
  const y = scaleLinear([bottom, top], [HEIGHT - MARGIN, MARGIN]).nice(3);
  const text = (figure: number): string => (isChance ? percent(figure) : String(figure));
  const latest = curves.map((curve) =>
    curve.slice(0, place + 1).findLast((figure) => figure !== undefined),
  );
  const point = (event: MouseEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    onJump(Math.round(x.invert(((event.clientX - left) / width) * WIDTH)));
  };

  return (
    <figure class="chart">
      <figcaption>
        <h2>{isChance ? "Chance to win" : "Score"}</h2>
        {study.end.players.map(({ name }, seat) => (
          <span key={seat} class={`seat-${seat}`}>
            <span class="name">{name}</span>{" "}
            <b>{latest[seat] !== undefined && text(latest[seat])}</b>
          </span>
        ))}
      </figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`Chart of each player's ${isChance ? "chance to win" : "total"}, move by move`}
        onPointerMove={(event) => event.buttons === 1 && point(event)}
        onClick={point}
      >
        {(isChance ? [0, 0.5, 1] : y.ticks(3)).map((tick) => (
          <g key={tick}>
            <line x1={LEFT} x2={WIDTH - MARGIN} y1={y(tick)} y2={y(tick)} />
            <text x={LEFT - 5} y={y(tick) + 4}>
              {text(tick)}
            </text>
          </g>
        ))}
        <line class="now" x1={x(place)} x2={x(place)} y1={0} y2={HEIGHT} />
        {curves.map((curve, seat) => (
          <g key={seat} class={`seat-${seat}`}>
            <polyline
              points={curve
                .flatMap((figure, at) => (figure === undefined ? [] : `${x(at)},${y(figure)}`))
                .join(" ")}
            />
            {curve[place] !== undefined && <circle cx={x(place)} cy={y(curve[place])} r={4} />}
          </g>
        ))}
      </svg>
    </figure>
  );
}
