import type { PlayerRating } from "../../../engine/ratings/types.ts";

interface Step {
  rating: number;
  deviation: number | null;
  /** Set on the start, and on the step that ends an event. */
  label?: string;
}

/** Elo has a rating after every game; Glicko-2 only after each event. */
function stepsOf({ start, history }: PlayerRating): Step[] {
  const steps = history.flatMap(({ event, games, rating, deviation }) => [
    ...games
      .slice(0, -1)
      .flatMap((game) => (game.rating === null ? [] : [{ rating: game.rating, deviation }])),
    { rating, deviation, label: `${event.name}, ${event.date}` },
  ]);
  return [{ rating: start, deviation: history[0].deviation, label: "At the start" }, ...steps];
}

/** Round ratings that enclose the range, no more than six of them. */
function gridLines(low: number, high: number): number[] {
  const gap =
    [5, 10, 25, 50, 100, 250, 500].find((size) => (high - low) / size <= 4) ??
    10 ** Math.ceil(Math.log10((high - low) / 4));
  const [first, last] = [Math.floor(low / gap), Math.floor(high / gap) + 1];
  return Array.from({ length: last - first + 1 }, (_, line) => (first + line) * gap);
}

/** Drawn in percentages, so that it fills any width while its text and dots keep their size. */
export function RatingChart({ profile }: { profile: PlayerRating }) {
  const steps = stepsOf(profile);
  const edge = (sign: number) => steps.map(({ rating, deviation }) => rating + sign * (deviation ?? 0));
  const lines = gridLines(Math.min(...edge(-1)), Math.max(...edge(1)));
  const [low, high] = [lines[0], lines[lines.length - 1]];
  const x = (index: number) => (100 * index) / (steps.length - 1);
  const y = (rating: number) => (100 * (high - rating)) / (high - low);
  const points = (ratings: number[]) => ratings.map((rating, index) => `${x(index)},${y(rating)}`);
  const [first, last] = [profile.history[0], profile.history[profile.history.length - 1]];
  const summary = `Rating chart: from ${Math.round(profile.start)} to ${Math.round(profile.rating)}. The table of events has the figures.`;
  return (
    <svg className="rating-chart" role="img" aria-label={summary}>
      {lines.map((rating) => (
        <g key={rating}>
          <line x2="100%" y1={`${y(rating)}%`} y2={`${y(rating)}%`} />
          <text x={-10} y={`${y(rating)}%`} dy="0.35em" textAnchor="end">
            {rating}
          </text>
        </g>
      ))}
      <text y="100%" dy="1.6em">
        {first.event.date}
      </text>
      {last.event.date !== first.event.date && (
        <text x="100%" y="100%" dy="1.6em" textAnchor="end">
          {last.event.date}
        </text>
      )}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon
          points={(profile.deviation === null
            ? [...points(edge(0)), "100,100", "0,100"]
            : [...points(edge(1)), ...points(edge(-1)).reverse()]
          ).join(" ")}
        />
        <polyline points={points(edge(0)).join(" ")} />
      </svg>
      {steps.map(
        ({ rating, label }, index) =>
          label && (
            <circle key={x(index)} cx={`${x(index)}%`} cy={`${y(rating)}%`} r={4.5}>
              <title>{`${label}: ${Math.round(rating)}`}</title>
            </circle>
          ),
      )}
    </svg>
  );
}
