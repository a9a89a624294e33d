// The long form of the trials in tests/server: real processes, killed and raced on loopback.
import { register } from "tsx/esm/api";
import { target } from "../measure.mjs";

register();
const { killTrial, twoNodeTrial } = await import("../../tests/server/trials.ts");
const { lacksPostgres, startPostgres } = await import("../../tests/support/postgres.ts");

const KILLS = 100;

/** A trial throws at the first write that is lost or doubled. */
async function kills(name, db) {
  const { acknowledged, cutOff, committedUnacknowledged } = await killTrial(db, KILLS);
  const measured = `${acknowledged} writes kept once each; ${cutOff} cut off and sent again, ${committedUnacknowledged} of them already committed`;
  target(`${KILLS} kills on ${name}`, measured, "none lost or doubled", cutOff >= KILLS);
}

await kills("SQLite");
if (!lacksPostgres()) {
  const postgres = await startPostgres();
  try {
    await kills("PostgreSQL", await postgres.newDatabase());
    const { rounds, results, retries, nodeKills, databaseCrashes } = await twoNodeTrial(postgres, 200, 20);
    const measured = `${rounds} rounds and ${results} contested results, through ${nodeKills} killed nodes, ${databaseCrashes} database crashes and ${retries} retries`;
    target("two nodes", measured, "one pairing a round, one result a match, the same standings", retries > 0);
  } finally {
    await postgres.stop();
  }
}
