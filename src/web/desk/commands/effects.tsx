import type { ReactNode } from "react";
import type { Match, Place, Preview } from "../../../engine/views/types.ts";
import { counted, Icon, Name } from "../../ui/index.ts";
import { currentStage } from "../../views/stages.tsx";
import { formatPoints, ordinal, roundName, scoreLine, sideName } from "../../views/words.ts";
import { useDesk } from "../context.ts";

const MOST_SHOWN = 6;

function Changes<Item>(props: {
  title: string;
  items: Item[];
  most?: number;
  line: (item: Item) => ReactNode;
}) {
  const { title, items, most = MOST_SHOWN, line } = props;
  if (items.length === 0) return null;
  return (
    <section>
      <h3 className="eyebrow">{title}</h3>
      <ul className="plain">
        {items.slice(0, most).map(line)}
        {items.length > most && <li className="muted">and {counted(items.length - most, "other")}</li>}
      </ul>
    </section>
  );
}

const placeText = (place: Place | null) =>
  place ? `${ordinal(place.rank)} (${formatPoints(place.points)})` : "–";

const scoreMoves = ({ before, after }: Preview["standings"][number]) => before?.points !== after?.points;

export function Effects({ preview }: { preview: Preview }) {
  const { stages, status } = useDesk().overview;
  const { text, dependents, matches, standings, champion } = preview;
  // Places in a bracket say nothing until it is played out.
  const places = status === "running" && currentStage(stages).knockout ? [] : standings;
  const matchLine = (match: Match) => (
    <li key={match.id}>
      <span>
        <Name>{sideName(match.sides[0])}</Name> <strong>{scoreLine(match) || "v"}</strong>{" "}
        <Name>{sideName(match.sides[1])}</Name>
      </span>
      <span className="muted">{roundName(stages[match.stage - 1]?.rounds ?? [], match)}</span>
    </li>
  );
  return (
    <div className="effects stack">
      <section>
        <h3 className="eyebrow">The history will say</h3>
        <p className="name">{text}</p>
      </section>
      <Changes
        title={`${counted(dependents.length, "played match", "played matches")} affected`}
        items={dependents}
        most={40}
        line={matchLine}
      />
      <Changes title="Matches, as they will be" items={matches} line={matchLine} />
      <Changes
        title="Standings"
        items={places.toSorted((a, b) => Number(scoreMoves(b)) - Number(scoreMoves(a)))}
        line={({ player, before, after }) => (
          <li key={player.id}>
            <Name>{player.name}</Name>
            <span className="muted">
              {placeText(before)} → <strong>{placeText(after)}</strong>
            </span>
          </li>
        )}
      />
      {champion.before?.id !== champion.after?.id && (
        <p>
          <Icon name="trophy" /> Champion: <Name>{champion.before?.name ?? "nobody yet"}</Name> →{" "}
          <strong>
            <Name>{champion.after?.name ?? "nobody yet"}</Name>
          </strong>
        </p>
      )}
    </div>
  );
}
