// Checks an installation of the planner: node planner-check.mjs [FILE | postgres://…]
// It deletes the planner's players and results in that database. With no argument it uses a temporary file.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { openPlanner } from "drawsheet/planner";

const folder = mkdtempSync(join(tmpdir(), "planner-check-"));
const planner = await openPlanner(process.argv[2] ?? join(folder, "check.db"));
const {
  countPlayers,
  deleteMatches,
  deletePlayers,
  playerStandings,
  registerPlayer,
  reportMatch,
  swissPairings,
} = planner;

const NAMES = ["North", "O'Brien", "East", "West", "Red", "Green", "Blue", "Gold"];

async function field(size) {
  await deleteMatches();
  await deletePlayers();
  for (const name of NAMES.slice(0, size)) await registerPlayer(name);
  return (await playerStandings()).map(([id]) => id);
}

/** The first of each two beats the second. Gives the winners. */
async function playRound(ids) {
  const winners = ids.filter((_, index) => index % 2 === 0);
  for (const [index, winner] of winners.entries()) await reportMatch(winner, ids[2 * index + 1]);
  return winners;
}

async function expectLikeWithLike(size) {
  const winners = await playRound(await field(size));
  const pairings = await swissPairings();
  assert.equal(pairings.length, size / 2);
  for (const row of pairings) {
    assert.equal(row.length, 4);
    assert.equal(winners.includes(row[0]), winners.includes(row[2]));
  }
}

const CHECKS = {
  async "Matches and players can be cleared, even when there are none"() {
    await field(0);
    await field(0);
    assert.equal(await countPlayers(), 0);
  },
  async "Each registration counts, until the players are cleared"() {
    for (const size of [1, 2, 4]) {
      await field(size);
      assert.equal(await countPlayers(), size);
    }
    await deletePlayers();
    assert.equal(await countPlayers(), 0);
  },
  async "New players stand in the table with no wins and no matches"() {
    const [first, second] = await field(2);
    assert.deepEqual(await playerStandings(), [
      [first, "North", 0, 0],
      [second, "O'Brien", 0, 0],
    ]);
  },
  async "A result gives both a match, and the winner a win"() {
    const winners = await playRound(await field(4));
    for (const [id, , wins, matches] of await playerStandings())
      assert.deepEqual([wins, matches], [Number(winners.includes(id)), 1]);
  },
  async "Clearing the matches keeps the players"() {
    await playRound(await field(4));
    await deleteMatches();
    assert.deepEqual(
      (await playerStandings()).map((row) => row.slice(2)),
      Array(4).fill([0, 0]),
    );
  },
  async "Eight players make four pairs before any result"() {
    await field(8);
    assert.equal((await swissPairings()).length, 4);
  },
  async "Winners meet winners, and losers meet losers"() {
    await expectLikeWithLike(4);
    await expectLikeWithLike(8);
  },
};

try {
  for (const [title, check] of Object.entries(CHECKS)) {
    await check();
    console.log(`ok  ${title}`);
  }
  await field(0);
  console.log("The planner works.");
} finally {
  await planner.close();
  rmSync(folder, { recursive: true });
}
