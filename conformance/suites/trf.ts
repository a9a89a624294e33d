import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { rankTable } from "../../src/engine/standings/index.ts";
import { decodeText } from "../../src/files/text.ts";
import { exportTrf } from "../../src/files/trf/export.ts";
import { importTrf } from "../../src/files/trf/import.ts";
import { pairTrf } from "../../src/files/trf/pair.ts";
import { readTrf } from "../../src/files/trf/read.ts";
import { RESULTS } from "../../src/files/trf/results.ts";
import { tableInputOf } from "../../src/files/trf/table.ts";
import type { Trf } from "../../src/files/trf/types.ts";
import type { Tournament } from "../../src/library/tournament.ts";
import type { Suite } from "../suite.ts";

const trfFiles = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".trf"))
    .map((name) => join(folder, name));

/** Who met whom, and with what result. Only a game that was played must keep its colours. */
const gamesOf = (trf: Trf) =>
  trf.players.map(({ name, rating, entries }) => ({
    name,
    rating,
    rounds: entries.slice(0, trf.pairedRounds).map((entry) => {
      const meaning = entry && RESULTS[entry.result];
      return { ...meaning, opponent: entry?.opponent, side: meaning?.kind === "played" && entry?.side };
    }),
  }));

/** The totals as the other program wrote them, taken from their columns without our reader. */
function writtenTotals(text: string): number[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.startsWith("001"));
  return lines.map((line) => Number(line.slice(80, 84)));
}

function compareTables(text: string, trf: Trf, tournament: Tournament): void {
  const rows = rankTable(tableInputOf(trf));
  const totals = rows.toSorted((a, b) => a.entrant - b.entrant).map(({ points }) => points);
  writtenTotals(text).forEach((written, player) => {
    const comingBye = trf.players[player].entries[trf.pairedRounds]?.result;
    assert.equal(totals[player] + (comingBye === "H" ? trf.points.draw : 0), written, `player ${player + 1}`);
  });
  // A round that is paired but unplayed is in the tournament's table, and not yet in the file's.
  if (trf.pairedRounds === 0 || tournament.matches({ status: "ready" }).length > 0) return;
  const ids = tournament.players.map(({ id }) => id);
  assert.deepEqual(
    tournament.standings().map(({ player, rank, points, tiebreaks }) => [player.id, rank, points, tiebreaks]),
    rows.map(({ entrant, rank, points, tiebreaks }) => [ids[entrant], rank, points, tiebreaks]),
  );
}

function compareNextRound(text: string, tournament: Tournament): void {
  const numbers = new Map(tournament.players.map(({ id }, index) => [id, index + 1]));
  const { round, pairs } = pairTrf(text);
  tournament.advance();
  const boards = tournament.matches({ round, status: "ready" }).map(({ sides }) => {
    const [white, black] = sides.map(({ player }) => numbers.get(player?.id ?? ""));
    return { white, black };
  });
  assert.deepEqual(boards, pairs);
}

const suite: Suite = async (folder, check) => {
  const paths = ["trf", "chess", "dutch/large"].flatMap((name) => trfFiles(join(folder, name)));
  let [opened, carriedOn] = [0, 0];
  for (const path of paths) {
    await check(path.slice(folder.length + 1), () => {
      const { text } = decodeText(readFileSync(path));
      const trf = readTrf(text);
      const { tournament } = importTrf(text);
      compareTables(text, trf, tournament);
      const exported = readTrf(exportTrf(tournament).text);
      assert.deepEqual(
        exported.warnings.filter((warning) => !/date is unclear/.test(warning)),
        [],
      );
      assert.deepEqual(gamesOf(exported), gamesOf(trf));
      opened++;
      if (!["start", "pair"].includes(tournament.summary().next.action)) return;
      compareNextRound(text, tournament);
      carriedOn++;
    });
  }
  return `${opened} files opened, imported and exported with the same games and totals; ${carriedOn} carried on`;
};

export default suite;
