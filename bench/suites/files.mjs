// Input past the limits is refused at once under a 512 MB heap, and reading and writing grow in step with the rows.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { constants, deflateRawSync } from "node:zlib";
import { rankGroup } from "../../dist/files/export/standings.js";
import { exportTournament, importResults, importTournament, readPlayers } from "../../dist/files/index.js";
import { findMisspellings } from "../../dist/files/results/checks.js";
import { readResults } from "../../dist/files/results/read.js";
import { tablesOf } from "../../dist/files/results/tables.js";
import { writeWorkbook } from "../../dist/files/sheets/workbook.js";
import { Tournament } from "../../dist/index.js";
import { figure, target, timed } from "../measure.mjs";

const MB = 2 ** 20;
const CLI = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const list = (count, item) => Array.from({ length: count }, (_, index) => item(index));
const fill = (piece, megabytes) => piece.repeat((megabytes * MB) / piece.length);

/** A part that unpacks to `megabytes` of one piece, made without ever holding that much. */
function packed(head, piece, megabytes, tail) {
  const block = (text) => deflateRawSync(text, { finishFlush: constants.Z_FULL_FLUSH });
  const body = fill(piece, 1);
  const data = Buffer.concat([block(head), ...Array(megabytes).fill(block(body)), deflateRawSync(tail)]);
  return { data, size: head.length + megabytes * body.length + tail.length };
}

/** A zip archive that declares whatever sizes it is given. */
function zip(parts) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const [files, directory] = [[], []];
  let offset = 0;
  for (const [name, part] of Object.entries(parts)) {
    const { data, size } = typeof part === "string" ? packed(part, " ", 0, "") : part;
    const common = Buffer.concat([
      Buffer.from([20, 0, 0, 0, 8, 0]),
      words(0, 0, data.length, size, name.length),
    ]);
    const start = [words(0x02014b50), Buffer.from([20, 0]), common, Buffer.alloc(10), words(offset)];
    directory.push(Buffer.concat([...start, Buffer.from(name)]));
    files.push(Buffer.concat([words(0x04034b50), common, Buffer.from(name), data]));
    offset += files.at(-1).length;
  }
  const index = Buffer.concat(directory);
  const end = words(0x06054b50, 0, files.length * 0x10001, index.length, offset);
  return Buffer.concat([...files, index, end, Buffer.alloc(2)]);
}

const workbook = (sheet, parts = {}) =>
  zip({
    "xl/workbook.xml": '<workbook><sheets><sheet name="A" r:id="a"/></sheets></workbook>',
    "xl/_rels/workbook.xml.rels": '<Relationships><Relationship Id="a" Target="a.xml"/></Relationships>',
    "xl/a.xml": sheet,
    ...parts,
  });
const sheet = (piece, megabytes) => packed("<worksheet>", piece, megabytes, "</worksheet>");
const EVENT = '{"format":"drawsheet","version":1,"log":';
const RESULTS = "home,away,result\n";

/** What, the command, the content, and a size to which the file is padded. */
const PAST_LIMITS = [
  ["a list of 21 MB", "players", () => "name\n", 21 * MB],
  ["a list of 2 GB", "players", () => "name\n", 2047 * MB],
  ["an event file of 257 MB", "pair", () => EVENT, 257 * MB],
  ["20,001 entrants", "players", () => list(20_001, (index) => `P${index}`).join("\n")],
  ["10 million entrants as text", "players", () => fill("a\n", 19.9)],
  ["5 million entrants as CSV", "players", () => `name,elo\n${fill("a,1\n", 19.9)}`],
  ["5 million entrants as JSON", "players", () => `[${fill('"a",', 19.9)}"a"]`],
  ["7 million objects", "players", () => `[${fill("{},", 19.9)}{}]`],
  ["10 million entrants on one line", "players", () => fill("a,", 19.9)],
  ["a name of 19 MB", "players", () => `name,elo\n${fill("a ", 19)},1`],
  ["200,001 results", "standings", () => RESULTS + fill("a,b,1-0\n", (200_001 * 8) / MB)],
  ["2.5 million results", "standings", () => RESULTS + fill("a,b,1-0\n", 19.9)],
  [
    "results of 30,000 players",
    "standings",
    () => RESULTS + list(15_000, (at) => `a${at},b${at},1-0\n`).join(""),
  ],
  ["a list nested 20 million deep", "players", () => fill("[", 19.9)],
  ["an event nested 200 million deep", "pair", () => EVENT + fill("[", 200)],
  ["a workbook of 4 GB unpacked", "players", () => workbook(sheet(" ", 4000))],
  ["the same, declaring 1 kB", "players", () => workbook({ ...sheet(" ", 4000), size: 1000 })],
  ["a workbook of 7 million rows", "players", () => workbook(sheet("<row><c><v>1</v></c></row>", 190))],
  ["a cell of 190 MB", "players", () => workbook(packed("<row><c t='str'><v>", "a", 190, "</v></c></row>"))],
  ["rows 16,384 cells wide", "players", () => workbook(sheet('<row><c r="XFD1"><v>1</v></c></row>', 190))],
  [
    "10 million shared strings",
    "players",
    () => workbook("<a/>", { "xl/sharedStrings.xml": packed("<sst>", "<si><t>ab</t></si>", 190, "</sst>") }),
  ],
];

/** The child's own CPU time, which a busy machine does not stretch. */
const REPORT_USAGE = `data:text/javascript,import { writeSync } from "node:fs";
  process.on("exit", () => writeSync(3, JSON.stringify(process.resourceUsage())));`;

function command(...words) {
  const { status, output } = spawnSync(
    process.execPath,
    ["--max-old-space-size=512", "--import", REPORT_USAGE, CLI, ...words],
    { encoding: "utf8", stdio: ["ignore", "ignore", "pipe", "pipe"] },
  );
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3] || "{}");
  return { status, message: output[2], ms: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024 };
}

function measureRefusals() {
  const folder = mkdtempSync(join(tmpdir(), "drawsheet-bench-"));
  const path = join(folder, "input");
  try {
    const rows = PAST_LIMITS.map(([input, name, content, size]) => {
      writeFileSync(path, content());
      if (size) truncateSync(path, size);
      const { status, message, ms, megabytes } = command(name, path);
      const limit =
        status === 1 ? /^drawsheet: .*limit (?:of|is) ([\d,]+ ?\w*)/s.exec(message)?.[1] : undefined;
      return { input, limit, ms: Math.round(ms), "peak MB": Math.round(megabytes) };
    });
    console.table(rows);
    const refused = rows.filter(({ limit }) => limit).length;
    target(
      "refused by name under a 512 MB heap",
      `${refused} of ${rows.length}`,
      "all",
      refused === rows.length,
    );
    const slowest = Math.max(...rows.map(({ ms }) => ms));
    target("the slowest refusal, with start-up", `${figure(slowest)} ms`, "under 3,000 ms", slowest < 3000);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const nameOf = (index) =>
  `Player ${index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])} ${index}`;
const entrants = (count) => list(count, (index) => [nameOf(index), 1000 + (index % 1500), `p${index}@x.org`]);
const HEADER = ["name", "rating", "e-mail"];

/** Ten rounds with no rematch: each half of the field meets the other, moved along by one. */
const resultsOf = (rows) =>
  `round,${RESULTS}${list(rows, (index) => {
    const half = rows / 10;
    const [round, table] = [Math.floor(index / half), index % half];
    return `${round + 1},${nameOf(table)},${nameOf(half + ((table + round) % half))},${index % 3}-1\n`;
  }).join("")}`;

function openRound(rows) {
  const cup = Tournament.create({
    name: "Open",
    players: list(2 * rows, nameOf),
    stages: [{ format: "swiss" }],
  });
  cup.advance();
  const lines = cup.matches().map(({ sides }) => sides.map(({ player }) => player.name).join(" 1-0 "));
  return { cup, text: lines.join("\n") };
}

function rank(text) {
  const { results } = readResults(text);
  findMisspellings(results);
  return tablesOf(results, {}).map(rankGroup);
}

const played = (rows) => importTournament(resultsOf(rows)).tournament;

/** What, the smaller number of rows, how to make the input, and the work. */
const GROWTH = [
  ["entry list, CSV", 2000, (rows) => [HEADER, ...entrants(rows)].join("\n"), readPlayers],
  [
    "entry list, pasted",
    2000,
    (rows) => list(rows, (at) => `${at + 1}. ${nameOf(at)}x`).join("\n"),
    readPlayers,
  ],
  ["entry list, JSON", 2000, (rows) => JSON.stringify([HEADER, ...entrants(rows)]), readPlayers],
  [
    "entry list, .xlsx",
    2000,
    (rows) => writeWorkbook([{ title: "A", header: HEADER, rows: entrants(rows) }]),
    readPlayers,
  ],
  ["standings from results", 5000, resultsOf, rank],
  ["an event from results", 1000, resultsOf, importTournament],
  [
    "a round's results entered",
    1000,
    openRound,
    ({ cup, text }) => {
      importResults(cup, text);
      cup.undo();
    },
  ],
  ...["csv", "xlsx", "html", "json"].map((to) => [
    `export to ${to}`,
    1000,
    played,
    (cup) => exportTournament(cup, { to, what: "results" }),
  ]),
];

async function measureGrowth() {
  const rows = [];
  for (const [work, count, make, run] of GROWTH) {
    const time = async (input, repeats) => {
      const { ms } = await timed(async () => {
        for (let done = 0; done < repeats; done++) await run(input);
      });
      return ms / repeats;
    };
    const [small, large] = [await make(count), await make(10 * count)];
    // Ten small runs take turns with one large one, so that both meet the same load. The best of each counts.
    let [largeMs, smallMs] = [Infinity, Infinity];
    for (let turn = 0; turn < 5; turn++) {
      largeMs = Math.min(largeMs, await time(large, 1));
      smallMs = Math.min(smallMs, await time(small, 10));
    }
    const ratio = Number((largeMs / smallMs).toFixed(1));
    rows.push({ work, rows: count, ms: Math.round(smallMs), "ms for ten times": Math.round(largeMs), ratio });
  }
  console.table(rows);
  const worst = Math.max(...rows.map(({ ratio }) => ratio));
  target("ten times the rows, at worst", `${worst} times the time`, "about 10, at most 15", worst <= 15);
}

const [only] = process.argv.slice(2);
if (only !== "growth") measureRefusals();
if (only !== "refusals") await measureGrowth();
