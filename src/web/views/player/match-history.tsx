import type { Overview, PlayerView } from "../../../api/types.ts";
import type { Match } from "../../../engine/views/types.ts";
import { Empty, Name, Table } from "../../ui/index.ts";
import { hasColours } from "../pairings/pairing-list.tsx";
import { roundName, scoreLine, sideName, sideOf, sideWords } from "../words.ts";

export type Outcome = "win" | "draw" | "loss";
export const OUTCOME_WORDS: Record<Outcome, string> = { win: "Won", draw: "Drew", loss: "Lost" };

/** `null` for a bye, and until the match is over. */
export function outcomeFor({ status, bye, winner, result }: Match, playerId: string): Outcome | null {
  if (status !== "done" || bye) return null;
  if (winner) return winner.id === playerId ? "win" : "loss";
  return result && "forfeit" in result ? "loss" : "draw";
}

export function MatchHistory({ event, view }: { event: Overview; view: PlayerView }) {
  const matches = view.matches.filter((match) => match.status !== "void");
  if (matches.length === 0) return <Empty title="No matches yet" />;
  return (
    <Table label="Matches" className="rows">
      <thead>
        <tr>
          <th>Round</th>
          <th>Opponent</th>
          <th className="num">Result</th>
        </tr>
      </thead>
      <tbody>
        {matches.map((match) => {
          const stage = event.stages[match.stage - 1];
          const side = sideOf(match, view.player.id);
          const outcome = outcomeFor(match, view.player.id);
          const played = hasColours(match) && sideWords(stage)?.[side];
          return (
            <tr key={match.id}>
              <td className="muted">{roundName(stage.rounds, match)}</td>
              <th scope="row">
                <Name>{sideName(match.sides[1 - side])}</Name>{" "}
                {played && <span className="small muted">as {played}</span>}
              </th>
              <td className="num">
                {scoreLine(match, side)}{" "}
                {outcome && <span className={`badge outcome ${outcome}`}>{OUTCOME_WORDS[outcome]}</span>}
              </td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}
