import type { Match, Side, StageSummary } from "../../../engine/views/types.ts";
import { Name, Table } from "../../ui/index.ts";
import {
  formatPoints,
  groupName,
  roundName,
  scoreLine,
  sideName,
  sideWords,
  tableWord,
} from "../../views/words.ts";

type Scores = ReadonlyMap<string, number>;

function SideCell({ side, scores }: { side: Side; scores: Scores | undefined }) {
  const score = side.player ? scores?.get(side.player.id) : undefined;
  return (
    <td className="side">
      <Name>{sideName(side)}</Name> {score !== undefined && `(${formatPoints(score)}) `}
      <span className="club">{side.player?.rating}</span>
    </td>
  );
}

function notesOn(match: Match, stage: StageSummary): string {
  const notes = [
    match.manual && "By hand",
    match.status === "void" && "Not played",
    match.group !== null && groupName(match.group),
    stage.knockout && roundName(stage.rounds, match),
    stage.knockout && match.table !== null && `${tableWord(stage)} ${match.table}`,
  ];
  return notes.filter(Boolean).join(" · ");
}

/** The result column is left blank for a pen until there is a result. */
export function MatchTable(props: {
  label: string;
  stage: StageSummary;
  matches: readonly Match[];
  scores?: Scores;
}) {
  const { label, stage, matches, scores } = props;
  const [first, second] = sideWords(stage) ?? ["Player", "Opponent"];
  return (
    <Table label={label} className="rows">
      <thead>
        <tr>
          <th className="num">{stage.knockout ? "Match" : tableWord(stage)}</th>
          <th>{first}</th>
          <th className="result-box">Result</th>
          <th>{second}</th>
          <th className="num">
            <span className="visually-hidden">Notes</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {matches.map((match) => (
          <tr key={match.id}>
            <th scope="row" className="num strong">
              {(stage.knockout ? match.number : match.table) ?? "–"}
            </th>
            <SideCell side={match.sides[0]} scores={match.bye ? undefined : scores} />
            <td className="result-box">{scoreLine(match)}</td>
            <SideCell side={match.sides[1]} scores={scores} />
            <td className="num club">{notesOn(match, stage)}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
