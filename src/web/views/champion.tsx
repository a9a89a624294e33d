import type { Summary } from "../../engine/views/types.ts";
import { Icon, Name } from "../ui/index.ts";
import "./champion.css";

/** Steps of the golden ratio scatter the pieces evenly, with no two in line. */
const CONFETTI = Array.from({ length: 36 }, (_, piece) => ({
  left: `${((piece * 61.8) % 100).toFixed(1)}%`,
  top: `${(piece * 37) % 90}%`,
  rotate: `${piece * 47}deg`,
  animationDelay: `${(piece * 83) % 900}ms`,
}));

/** Shows nothing until there is a champion. */
export function Champion({ event }: { event: Pick<Summary, "champion" | "name"> }) {
  const { champion, name } = event;
  if (!champion) return null;
  return (
    <section className="champion" aria-label="Champion">
      <div className="confetti" aria-hidden="true">
        {CONFETTI.map((style) => (
          <i key={style.left} style={style} />
        ))}
      </div>
      <div className="champion-words" role="status">
        <Icon name="trophy" />
        <p className="eyebrow">Champion</p>
        <p className="champion-name">
          <Name>{champion.name}</Name>
        </p>
        <p className="champion-event">
          <Name>{champion.club ?? name}</Name>
        </p>
      </div>
    </section>
  );
}
