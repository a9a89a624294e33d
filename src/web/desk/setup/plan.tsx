import type { StageSummary } from "../../../engine/views/types.ts";
import { counted, Name } from "../../ui/index.ts";

/** What each stage comes to: its entrants, rounds and matches. */
export function Plan({ stages }: { stages: StageSummary[] }) {
  return (
    <ol className="plain plan">
      {stages.map(({ number, name, entrants, groups, rounds, matches, knockout, options }) => (
        <li key={number}>
          <strong>
            <Name>{name}</Name>
          </strong>
          <span className="small muted">
            {counted(entrants, "player")}
            {groups.length > 1 ? (
              <>
                {" "}
                in {groups.length} groups
                <br />
              </>
            ) : (
              " · "
            )}
            {options.rounds === "open"
              ? "as many rounds as you like"
              : `${counted(rounds.filter(({ bracket }) => bracket !== "third-place").length, "round")} · ${counted(matches, "match", "matches")}`}
          </span>
          {knockout && rounds.length > 0 && (
            <details className="small" open={rounds.length <= 6}>
              <summary>Matches by round</summary>
              <dl>
                {rounds.map((round) => (
                  <div key={`${round.bracket} ${round.round}`}>
                    <dt>{round.name}</dt>
                    <dd>{round.matches.toLocaleString("en")}</dd>
                  </div>
                ))}
              </dl>
            </details>
          )}
        </li>
      ))}
    </ol>
  );
}
