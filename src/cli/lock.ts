import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { hostname, uptime } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { refuse } from "../engine/errors.ts";
import { draftPath, errorCode, onDisk } from "./disk.ts";
import { note } from "./output.ts";

const PATIENCE = 120_000;
const SAY_WAITING_AFTER = 3000;
/** Whether a process on another machine is alive cannot be known, so its claim lapses. */
const FOREIGN_CLAIM_LIFE = 600_000;

const HOST = encodeURIComponent(hostname());

/**
 * Runs a step while no other command may change the file.
 *
 * The lock is a folder beside the file. A command puts its claim in it, and holds the lock if that is the only
 * claim. Since each claim has a name of its own, clearing away a dead one can never remove a live one.
 */
export async function withLock<Value>(path: string, step: () => Value): Promise<Value> {
  const file = existsSync(path) ? realpathSync(path) : path;
  const folder = `${file}.lock`;
  const claim = `${process.pid}@${HOST}`;
  const started = Date.now();
  let saidWaiting = false;
  try {
    while (!onDisk("write", path, () => tryToClaim(file, folder, claim))) {
      const waited = Date.now() - started;
      if (waited > PATIENCE) {
        refuse("file-locked", `Another command is changing ${path}. If none is running, delete ${folder}.`);
      }
      if (waited > SAY_WAITING_AFTER && !saidWaiting)
        note(`Waiting for another command to finish with ${path}…`);
      saidWaiting = waited > SAY_WAITING_AFTER;
      await sleep(5 + Math.random() * 45);
    }
    return step();
  } finally {
    release(folder, claim);
  }
}

function tryToClaim(file: string, folder: string, claim: string): boolean {
  try {
    mkdirSync(folder);
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
  try {
    writeFileSync(join(folder, claim), "");
  } catch (error) {
    // The last holder has just taken the folder away.
    if (errorCode(error) === "ENOENT") return false;
    throw error;
  }
  const rivals = readdirSync(folder).filter((name) => name !== claim && /^\d+@/.test(name));
  if (rivals.length === 0) return true;
  rmSync(join(folder, claim));
  for (const rival of rivals.filter((name) => isStale(folder, name))) {
    rmSync(draftPath(file, Number.parseInt(rival, 10)), { force: true });
    rmSync(join(folder, rival), { force: true });
  }
  return false;
}

function isStale(folder: string, claim: string): boolean {
  const made = statSync(join(folder, claim), { throwIfNoEntry: false })?.mtimeMs;
  if (made === undefined) return false;
  const age = Date.now() - made;
  const [pid, host] = claim.split("@");
  if (host !== HOST) return age > FOREIGN_CLAIM_LIFE;
  // After a restart the number may belong to some other process.
  if (age > uptime() * 1000 + PATIENCE) return true;
  try {
    process.kill(Number(pid), 0);
    return isZombie(pid);
  } catch (error) {
    return errorCode(error) !== "EPERM";
  }
}

/** A killed process keeps its number until its parent asks after it, which in a container may be never. */
function isZombie(pid: string): boolean {
  try {
    return /\) Z [^)]*$/.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch {
    return false;
  }
}

function release(folder: string, claim: string): void {
  try {
    rmSync(join(folder, claim), { force: true });
    rmdirSync(folder);
  } catch {
    // Another command has put its claim in already, and will take the folder away in its turn.
  }
}
