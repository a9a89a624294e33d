import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { readSheet as readWithPeer } from "read-excel-file/universal";
import { Parser } from "saxen";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/engine/random.ts";
import { writeEvent } from "../../src/files/event.ts";
import { exportTournament, importResults, importTournament, readPlayers } from "../../src/files/index.ts";
import { looseKey } from "../../src/files/names.ts";
import { DrawsheetError, Tournament } from "../../src/index.ts";
import { records } from "../cli/terminal.ts";
import { event, picture, playOut, ready, real, started, step } from "../support/play.ts";
import { mutate, mutations } from "./mutate.ts";
import { awkwardName } from "./names.ts";

const exported = async (cup, to, options = {}) => (await exportTournament(cup, { to, ...options })).content;

function anyResult(seed: number) {
  const random = seededRandom(seed);
  const goals = () => Math.floor(random() * 3);
  return ({ sides, bracket }) => {
    const ids = sides.map(({ player }) => player.id);
    if (random() < 0.15) return { forfeit: bracket || random() < 0.7 ? [ids[goals() % 2]] : ids };
    const score = [goals(), goals()];
    if (!bracket || score[0] !== score[1]) return { score };
    return random() < 0.5 ? { score, shootout: [3, 4] } : { score, winner: ids[0] };
  };
}

const STAGES = [
  [{ format: "swiss", rounds: 3 }],
  [{ format: "dutch", rounds: 2 }],
  [{ format: "round-robin" }],
  [{ format: "round-robin", cycles: 2, groups: 2 }],
  [{ format: "single-elimination", thirdPlace: true }],
  [{ format: "double-elimination" }],
  [
    { format: "swiss", rounds: 2 },
    { format: "single-elimination", size: 4 },
  ],
  [
    { format: "round-robin", groups: 2 },
    { format: "double-elimination", size: 4 },
  ],
];

/** An event with awkward names, played part of the way or to its end. */
const anyEvent = fc
  .record({
    players: fc.uniqueArray(awkwardName, { minLength: 6, maxLength: 9, selector: looseKey }),
    stages: fc.constantFrom(...STAGES),
    randomSeed: fc.nat(1000),
    steps: fc.integer({ min: 2, max: 12 }),
  })
  .map(({ steps, ...own }) => {
    const settings = { name: "Cup", ...own };
    const cup = Tournament.create(settings);
    const resultOf = anyResult(own.randomSeed);
    for (let done = 0; done < steps && cup.status !== "finished"; done++) step(cup, resultOf);
    return { cup, settings };
  });

const results = (cup) =>
  real(cup.matches({ status: "done" }))
    .map(({ stage, round, sides, result }) =>
      JSON.stringify([stage, round, sides.map(({ player }) => player.name), result]),
    )
    .sort();
const standings = (cup) => cup.standings().map(({ rank, player, points }) => [rank, player.name, points]);

describe("whatever is exported imports to the same thing", () => {
  it("as the portable file", async () => {
    const property = fc.asyncProperty(anyEvent, async ({ cup }) => {
      expect(picture(importTournament(await exported(cup, "json")).tournament)).toBe(picture(cup));
    });
    await fc.assert(property, { seed: 7, numRuns: 25 });
  });

  it.each(["csv", "xlsx"])("as results in %s", async (to) => {
    const property = fc.asyncProperty(anyEvent, async ({ cup, settings }) => {
      const content = await exported(cup, to, to === "csv" ? { what: "results" } : {});
      const { tournament } = importTournament(content, { settings });
      expect(results(tournament)).toEqual(results(cup));
      const sameStep = tournament.matches().length === cup.matches().length;
      if (sameStep) expect(standings(tournament)).toEqual(standings(cup));
      const revision = cup.revision;
      importResults(cup, content);
      expect(cup.revision).toBe(revision);
    });
    await fc.assert(property, { seed: 7, numRuns: to === "csv" ? 80 : 15 });
  });

  it.each(["csv", "xlsx"])("as standings in %s, which are an entry list", async (to) => {
    const property = fc.asyncProperty(anyEvent, async ({ cup, settings }) => {
      const { players } = readPlayers(await exported(cup, to, { what: "standings" }), { accept: true });
      expect(players.map(({ name }) => name).sort()).toEqual(settings.players.toSorted());
    });
    await fc.assert(property, { seed: 7, numRuns: 15 });
  });

  it("with requested byes, and two players of one name", async () => {
    const players = ["Sam", "Sam", { name: "Cy", byes: [{ round: 1 }] }, "Di", "Eve", "Fay"];
    const settings = { name: "Cup", players, stages: [{ format: "swiss", rounds: 2 }], randomSeed: 1 };
    const cup = playOut(Tournament.create(settings), anyResult(1));
    const content = await exported(cup, "csv", { what: "results" });
    const bare = { ...settings, players: cup.players.map(({ name }) => name) };
    expect(standings(importTournament(content, { settings: bare }).tournament)).toEqual(standings(cup));
  });
});

describe("a name stays text", () => {
  const NAMES = ["=1+1", "<b>", "@SUM(A1)", "+A1", "-A1", '"><script>alert(1)</script>', "&amp;", "007"];
  const players = NAMES.map((name) => ({ name, details: { mail: "secret@x.org" } }));
  const stages = [{ format: "round-robin" }, { format: "single-elimination", name: "<b>" }];
  const cup = playOut(event(0, stages, { name: "</title><b>", players }), anyResult(3));

  it.each(["standings", "results", "pairings"])("in a CSV of %s", async (what) => {
    const csv = await exported(cup, "csv", { what });
    expect(csv).toMatch(/^\ufeff.*\r\n/);
    const cells = records(csv).flatMap(Object.values);
    expect(cells).toEqual(expect.arrayContaining(["'=1+1", "<b>"]));
    expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
    expect(csv).not.toContain("secret");
  });

  it("in a workbook", async () => {
    const bytes = await exported(cup, "xlsx");
    const rows = await readWithPeer(new Blob([bytes]));
    expect(rows.map((cells) => cells[1])).toEqual(expect.arrayContaining(NAMES));
    for (const part of Object.values(unzipSync(bytes))) expect(strFromU8(part)).not.toMatch(/<f[ >]|secret/);
  });

  it("in a picture, which is well-formed XML", async () => {
    const [tags, texts] = [new Set(), new Set()];
    new Parser()
      .on("openTag", (tag) => void tags.add(tag))
      .on("text", (text, decode) => void texts.add(decode(text)))
      .parse(await exported(cup, "svg"));
    expect([...tags].sort()).toEqual(["g", "path", "rect", "svg", "text", "title"]);
    expect([...texts]).toEqual(expect.arrayContaining(NAMES));
  });

  it("in a page, which fetches nothing", async () => {
    const page = await exported(cup, "html");
    expect(page).toContain(">&lt;b&gt;</td>");
    expect(page).toContain(">=1+1</td>");
    expect(page).not.toMatch(/<b>|<script|secret|src=|href="[^#]|url\(/);
  });

  it("in the portable file and a TRF", async () => {
    for (const to of ["json", "trf"]) {
      const { tournament } = importTournament(await exported(cup, to));
      expect(tournament.players.map(({ name }) => name).sort()).toEqual(NAMES.toSorted());
    }
  });
});

it("exports an event that has not started", async () => {
  const cup = event(5, { format: "single-elimination" });
  expect(await exported(cup, "svg")).toContain("P5");
  expect(await exported(cup, "html")).toContain("Not started");
  expect(records(await exported(cup, "csv", { what: "results" }))).toEqual([]);
  expect(cup.status).toBe("registration");
});

it("refuses what it cannot export or read", async () => {
  const cup = started(4, { format: "swiss" });
  await expect(exported(cup, "pdf")).rejects.toMatchObject({ code: "invalid-input" });
  await expect(exported(cup, "svg")).rejects.toMatchObject({ code: "no-bracket" });
  await expect(exported(cup, "csv", { stage: 3 })).rejects.toBeInstanceOf(DrawsheetError);
  expect(() => readPlayers(["Ada"])).toThrow(DrawsheetError);
});

it("enters results into a tournament that has a tie-break of its own", () => {
  const own = { code: "LEN", label: "Length", value: ({ name }) => name.length };
  const cup = started(2, { format: "round-robin" }, { tiebreaks: [own] });
  importResults(cup, "P1 1-1 P2");
  expect(cup.status).toBe("finished");
});

it("gives a tournament or a coded refusal for a mutated event file, table or sheet of results", async () => {
  const cup = started(5, STAGES[6]);
  step(cup, anyResult(1));
  cup.advance();
  // Without its checksum, a damaged log gets as far as being replayed.
  const file = writeEvent(cup).replace(/"checksum":"\w+",/, "");
  const table = await exported(cup, "csv", { what: "pairings" });
  const sheet = ready(cup)
    .map(({ sides }) => sides.map(({ player }) => player.name).join(" 2-1 "))
    .join("\n");
  const readers = [
    [file, (bytes) => importTournament(bytes).tournament.standings()],
    [table, (bytes) => importTournament(bytes, { accept: true })],
    [sheet, (bytes) => importResults(importTournament(file).tournament, bytes)],
  ];
  for (const [sample, read] of readers) {
    const counts = { read: 0, refused: 0 };
    const property = fc.property(mutations, (edits) => {
      try {
        read(mutate(Buffer.from(sample), edits.slice(0, 2)));
        counts.read++;
      } catch (error) {
        if (!(error instanceof DrawsheetError)) throw error;
        counts.refused++;
      }
    });
    fc.assert(property, { seed: 7, numRuns: 200 });
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
  }
});
