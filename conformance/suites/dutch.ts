import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pairDutch } from "../../src/engine/pairing/dutch/index.ts";
import { pairingInputOf, pairsOfRound } from "../../src/files/trf/pairing.ts";
import { readTrf } from "../../src/files/trf/read.ts";
import type { Trf } from "../../src/files/trf/types.ts";
import type { Suite } from "../suite.ts";

/** A line for each board, as the engines' command lines write them; the bye's opponent is 0. */
function boards(trf: Trf, pairs: readonly (readonly number[])[], byes: readonly number[]): string[] {
  const number = (player: number) => trf.players[player].number;
  return [
    ...pairs.map((players) => players.map(number).join(" ")),
    ...byes.map((player) => `${number(player)} 0`),
  ];
}

function ourBoards(trf: Trf, round?: number): string[] {
  const { pairs, bye } = pairDutch(pairingInputOf(trf, round));
  return boards(
    trf,
    pairs.map(({ players }) => players),
    bye ? [bye.player] : [],
  );
}

const trfFiles = (folder: string) =>
  readdirSync(folder)
    .filter((name) => name.endsWith(".trf"))
    .map((name) => ({ name, path: join(folder, name) }));

const suite: Suite = async (folder, check) => {
  const events = trfFiles(join(folder, "dutch/events"));
  let rounds = 0;
  for (const { name, path } of events) {
    await check(name, () => {
      const trf = readTrf(readFileSync(path, "utf8"));
      for (let round = 1; round <= trf.pairedRounds; round++) {
        const { pairs, byes } = pairsOfRound(trf, round);
        assert.deepEqual(
          ourBoards(trf, round).sort(),
          boards(trf, pairs, byes).sort(),
          `round ${round} differs`,
        );
        rounds++;
      }
    });
  }

  let large = 0;
  for (const { name, path } of trfFiles(join(folder, "dutch/large"))) {
    await check(name, () => {
      const expected = readFileSync(path.replace(/trf$/, "pairs"), "utf8").trim().split(/\r?\n/).slice(1);
      assert.deepEqual(ourBoards(readTrf(readFileSync(path, "utf8"))), expected);
      large++;
    });
  }
  return `pairs and colours identical in ${rounds} rounds of ${events.length} events; board order too in ${large} large rounds`;
};

export default suite;
