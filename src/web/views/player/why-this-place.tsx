import type {
  Arithmetic,
  MiniTableRow,
  Neighbour,
  PlaceExplanation,
} from "../../../engine/standings/explanation.ts";
import type { Term } from "../../../engine/standings/working.ts";
import { classes, Name, Table } from "../../ui/index.ts";
import { formatChange, formatPoints, ordinal } from "../words.ts";

const LIST = new Intl.ListFormat("en-GB");

const figure = (value: number | null, decimals = 4): string =>
  value === null ? "none" : String(Number(value.toFixed(decimals))).replace("-", "−");

/** A place in a knockout comes with sentences alone; one in a table, with its arithmetic. */
export function WhyThisPlace({ explanation }: { explanation: PlaceExplanation }) {
  const { player, above, below, points, pointTerms, tiebreaks, text, acrossGroupsText } = explanation;
  if (!above && !below) return <p className="sentences">{text}</p>;
  return (
    <>
      <p className="answer sentences">{text.split("\n\n")[0]}</p>
      {above && <Comparison name={player.name} other={above} relation="Behind" />}
      {below && <Comparison name={player.name} other={below} relation="Ahead of" />}
      {acrossGroupsText && (
        <div>
          <h3 className="eyebrow">Against the other groups</h3>
          <p className="sentences">{acrossGroupsText}</p>
        </div>
      )}
      <div>
        <h3 className="eyebrow">All the figures</h3>
        <details className="workings">
          <summary>
            Points <strong>{formatPoints(points)}</strong>
          </summary>
          <Sum terms={pointTerms} division={null} value={points} />
        </details>
        {tiebreaks
          .filter(({ value }) => value !== null)
          .map((tiebreak) => (
            <details key={tiebreak.code} className="workings">
              <summary>
                {tiebreak.label} <strong>{figure(tiebreak.value)}</strong>
              </summary>
              <p className="small muted">{tiebreak.description}</p>
              <Sum {...tiebreak} />
            </details>
          ))}
      </div>
    </>
  );
}

function verdict({ levelOn, own, theirs, miniTables }: Neighbour): string {
  const level = LIST.format(levelOn.map(({ code, label }) => (code === "PTS" ? "points" : label)));
  if (!own || !theirs) return `Nothing separates them${level && `: they are level on ${level}`}.`;
  const decimals = [4, 6, 9].find((places) => figure(own.value, places) !== figure(theirs.value, places));
  const figures = `${figure(own.value, decimals)} against ${figure(theirs.value, decimals)}`;
  if (own.code === "PTS") return `On points: ${figures}.`;
  return `${level && `Level on ${level}, so `}${own.label} decides${miniTables.length > 0 ? "" : `: ${figures}`}.`;
}

function Comparison({ name, other, relation }: { name: string; other: Neighbour; relation: string }) {
  const { own, theirs, miniTables } = other;
  const onTiebreak = own && theirs && own.code !== "PTS";
  return (
    <section className="comparison stack tight">
      <h3>
        {other.decidedBy === null ? "Level with" : relation} <Name>{other.player.name}</Name>{" "}
        <span className="muted">({ordinal(other.rank)})</span>
      </h3>
      <p>
        {verdict(other)} {onTiebreak && <span className="muted">{own.description}</span>}
      </p>
      {miniTables.map((rows) => (
        <MiniTable key={rows.map(({ player }) => player.id).join()} rows={rows} />
      ))}
      {onTiebreak && miniTables.length === 0 && (
        <div className="sums">
          <Sum {...own} owner={name} />
          <Sum {...theirs} owner={other.player.name} />
        </div>
      )}
    </section>
  );
}

function Line({ term }: { term: Term }) {
  return (
    <tr className={classes(term.cut && "muted")}>
      <td className="name">
        {term.text}
        {term.cut && ", not counted"}
      </td>
      <td className="num">{term.cut ? <s>{figure(term.amount)}</s> : figure(term.amount)}</td>
    </tr>
  );
}

function Sum({
  terms,
  division,
  value,
  owner,
}: Pick<Arithmetic, "terms" | "division" | "value"> & { owner?: string }) {
  const divided = terms.slice(0, division?.terms);
  const total = divided.reduce((sum, term) => sum + (term.cut ? 0 : term.amount), 0);
  const lines = (some: Term[]) => some.map((term) => <Line key={`${term.round} ${term.text}`} term={term} />);
  return (
    <table className="table sum">
      {owner && (
        <caption>
          <Name>{owner}</Name>
        </caption>
      )}
      <tbody>
        {lines(divided)}
        {division && (
          <tr>
            <td>
              {figure(total)} ÷ {figure(division.by)}
            </td>
            <td className="num">{figure(total / division.by)}</td>
          </tr>
        )}
        {lines(terms.slice(divided.length))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{division ? "Value" : "Total"}</th>
          <td className="num">{figure(value)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

function MiniTable({ rows }: { rows: readonly MiniTableRow[] }) {
  const goals = rows.some((row) => row.difference !== null);
  return (
    <Table label={`Games among ${LIST.format(rows.map(({ player }) => player.name))}`} className="sum">
      <thead>
        <tr>
          <th>Among these {rows.length} only</th>
          <th className="num">Points</th>
          {goals && <th className="num">GD</th>}
          {goals && <th className="num">GF</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player.id}>
            <th scope="row" className="name">
              <strong>
                <Name>{row.player.name}</Name>
              </strong>
              <p className="muted">{row.terms.map((term) => term.text).join("; ")}</p>
            </th>
            <td className="num">
              {formatPoints(row.points)}
              {row.atBest !== null && row.atBest !== row.points && (
                <p className="muted">at most {formatPoints(row.atBest)}</p>
              )}
            </td>
            {goals && <td className="num">{formatChange(row.difference ?? 0)}</td>}
            {goals && <td className="num">{row.for}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
