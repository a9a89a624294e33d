import type { StageSummary } from "../../engine/views/types.ts";
import type { Tournament } from "../../library/tournament.ts";
import type { OutputTable } from "../sheets/types.ts";
import { bracketsOf } from "./brackets.ts";
import { type DisplayTable, forDisplay } from "./display.ts";
import { crosstables, eventStandings, listedMatches } from "./event-tables.ts";
import { type Markup, markup } from "./markup.ts";
import { readableMatches } from "./matches.ts";
import { readableStandings } from "./standings.ts";
import { bracketSvg } from "./svg.ts";

const STYLE = markup`
:root { color-scheme: light dark; --faint: #5f6b7a; --line: #dde2e8; }
@media screen and (prefers-color-scheme: dark) { :root { --faint: #a3aebd; --line: #39424e; } }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 68rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; }
h1 { margin: 0; overflow-wrap: anywhere; }
h2 { margin: 2.5rem 0 0; }
h3 { margin: 1.5rem 0 0; }
header p { margin: .25rem 0; color: var(--faint); }
nav { display: flex; flex-wrap: wrap; gap: .25rem 1rem; margin-top: .75rem; }
.tables { display: flex; flex-wrap: wrap; gap: 0 3rem; }
.tables > * { min-width: min(100%, 32rem); }
.scroll { overflow-x: auto; max-width: 100%; margin-top: .75rem; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
caption { text-align: left; font-weight: 600; padding: .25rem .5rem; white-space: nowrap; }
th, td { padding: .3rem .5rem; text-align: left; white-space: nowrap; border-bottom: 1px solid var(--line); }
th { color: var(--faint); font-size: .85em; }
.number { text-align: right; width: 1%; }
.name { white-space: normal; overflow-wrap: anywhere; min-width: 7rem; }
svg { border-radius: 6px; }
@media print {
  body { font-size: 10pt; padding: 0; }
  nav { display: none; }
  h2, h3, caption { break-after: avoid; }
  .scroll { overflow: visible; }
  svg { max-width: 100%; height: auto; }
}`;

const NAME_COLUMNS = new Set(["Name", "Club", "Home", "Away", "White", "Black"]);

/** A round robin larger than this makes a grid that nobody can read. */
const LARGEST_GRID = 40;

/** The whole event as one page, with no script and nothing to fetch. It holds only what is public. */
export function eventPage(tournament: Tournament): Markup {
  const { name, stages, champion, next, info } = tournament.summary();
  const opened = stages.filter(({ status }) => status !== "waiting");
  const hasOverall = opened.length !== 1 || opened[0].knockout;
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${name}</title>
<style>${STYLE}</style>
</head>
<body>
<header>
<h1>${name}</h1>
<p>${champion ? markup`Champion: <strong>${champion.name}</strong>` : next.action === "none" ? "Finished" : opened.length > 0 ? "In progress" : "Not started"}</p>
<p>${[info.city, info.startDate].filter(Boolean).join(", ")}</p>
${opened.length > 1 && markup`<nav>${opened.map((stage) => markup`<a href="#stage-${stage.number}">${stage.name}</a>`)}</nav>`}
</header>
<main>
${hasOverall && markup`<h2>Standings</h2>\n${tables([places(tournament, stages)])}`}
${opened.map((stage) => stageSection(tournament, stage))}</main>
</body>
</html>
`;
}

/** Scores from different stages cannot be compared, so this gives only how far each player came. */
const places = (tournament: Tournament, stages: readonly StageSummary[]): OutputTable => ({
  title: "Standings",
  header: ["rank", "name", "club", "reached"],
  rows: tournament
    .standings()
    .map(({ rank, player, stage }) => [
      rank,
      player.name,
      player.club ?? null,
      stage && stages.length > 1 ? stages[stage - 1].name : null,
    ]),
});

function stageSection(tournament: Tournament, stage: StageSummary): Markup {
  const { number, name, knockout, swiss, entrants, groups } = stage;
  const matches = readableMatches(tournament, listedMatches(tournament.matches({ stage: number })), {
    withStage: false,
  });
  const hasGrid = swiss || (!knockout && entrants / Math.max(1, groups.length) <= LARGEST_GRID);
  const overview = knockout
    ? markup`<div class="scroll" tabindex="0">${bracketSvg("", bracketsOf(tournament, number))}</div>`
    : tables([readableStandings(eventStandings(tournament, number))]);
  return markup`<section id="stage-${number}">
<h2>${name}</h2>
${overview}
${hasGrid && markup`<h3>Crosstable</h3>\n${tables(crosstables(tournament, number))}`}
<h3>Matches</h3>
${tables([matches])}
</section>\n`;
}

const tables = (all: readonly OutputTable[]) =>
  markup`<div class="tables">${all.flatMap(forDisplay).map(table)}</div>`;

function table({ caption, header, numeric, rows }: DisplayTable): Markup {
  const align = (column: number) =>
    numeric[column] ? markup` class="number"` : NAME_COLUMNS.has(header[column]) && markup` class="name"`;
  return markup`<div class="scroll" tabindex="0"><table>${caption && markup`<caption>${caption}</caption>`}
<thead><tr>${header.map((text, column) => markup`<th scope="col"${align(column)}>${text}</th>`)}</tr></thead>
<tbody>
${rows.map((cells) => markup`<tr>${cells.map((text, column) => markup`<td${align(column)}>${text}</td>`)}</tr>\n`)}</tbody>
</table></div>\n`;
}
