import type { Match } from "../../../engine/views/types.ts";
import { Empty, Loaded, Name } from "../../ui/index.ts";
import { isOpen, roundName, sideName, sideWords, tableWord } from "../../views/words.ts";
import { type SheetProps, useRound } from "./parts.tsx";

/** What the players fill in, under each way of scoring. */
const BOXES = {
  result: ["Score"],
  goals: ["Goals", "Shoot-out"],
  games: ["Games won", "Drawn", "Drop"],
};

/** A slip for each match that still has no result. */
export function Slips(props: SheetProps) {
  return (
    <Loaded query={useRound(props)}>
      {(matches) =>
        matches.some(isOpen) ? (
          matches.filter(isOpen).map((match) => <Slip key={match.id} match={match} {...props} />)
        ) : (
          <Empty title="Every match of this round has its result" />
        )
      }
    </Loaded>
  );
}

function Slip({ event, stage, match }: SheetProps & { match: Match }) {
  const words = sideWords(stage);
  const boxes =
    match.bestOf > 1 && stage.rules.scoring === "result" ? ["Games won"] : BOXES[stage.rules.scoring];
  const place = match.table !== null ? `${tableWord(stage)} ${match.table}` : `Match ${match.number ?? ""}`;
  return (
    <section className="slip">
      <div className="row spread">
        <h2>{place}</h2>
        <p className="small">
          <Name>{event.name}</Name> · {roundName(stage.rounds, match)}
        </p>
      </div>
      <table>
        <thead>
          <tr>
            <th>Player</th>
            {boxes.map((box) => (
              <th key={box} className="slip-box">
                {box}
              </th>
            ))}
            <th className="slip-signature">Signature</th>
          </tr>
        </thead>
        <tbody>
          {match.sides.map((side, index) => (
            <tr key={side.player?.id}>
              <th scope="row">
                <Name>{sideName(side)}</Name> {words && <span className="club">{words[index]}</span>}
              </th>
              {boxes.map((box) => (
                <td key={box} />
              ))}
              <td />
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
