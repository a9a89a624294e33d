import {
  closeSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { refuse } from "../engine/errors.ts";
import { LIMITS } from "../engine/limits.ts";
import { isEventFile } from "../files/kind.ts";
import { requireFileSize } from "../files/text.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
  EPERM: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file would be too large for the disk",
  EBUSY: "another program has it open",
};

export const errorCode = (error: unknown): string | undefined =>
  error instanceof Error && "errno" in error && "code" in error ? String(error.code) : undefined;

/** Runs a step on the file system, and turns its failure into a refusal. */
export function onDisk<T>(verb: "read" | "write", path: string, step: () => T): T {
  try {
    return step();
  } catch (error) {
    const code = errorCode(error);
    if (code === undefined) throw error;
    return refuse(`cannot-${verb}`, `Cannot ${verb} ${path}: ${CAUSES[code] ?? code}.`);
  }
}

/** Reads a file, or standard input for `-`, and stops as soon as it passes the limit: by default that of its kind. */
export function readInput(path: string, givenLimit?: number): Uint8Array {
  const name = path === "-" ? "Standard input" : path;
  return onDisk("read", path, () => {
    const file = path === "-" ? 0 : openSync(path, "r");
    try {
      const { size } = fstatSync(file);
      const chunks: Buffer[] = [];
      let total = 0;
      let limit = givenLimit;
      for (let chunk = readChunk(file); chunk.length > 0; chunk = readChunk(file)) {
        total += chunk.length;
        chunks.push(chunk);
        limit ??= isEventFile(chunk) ? LIMITS.eventFileBytes : LIMITS.fileBytes;
        requireFileSize(Math.max(size, total), limit, name);
      }
      return Buffer.concat(chunks);
    } finally {
      if (file !== 0) closeSync(file);
    }
  });
}

function readChunk(file: number): Buffer {
  const buffer = Buffer.allocUnsafe(2 ** 20);
  for (;;) {
    try {
      const length = readSync(file, buffer);
      return length < buffer.length / 2
        ? Buffer.from(buffer.subarray(0, length))
        : buffer.subarray(0, length);
    } catch (error) {
      // A pipe ends with EOF on Windows, and a non-blocking one may have nothing yet.
      if (errorCode(error) === "EOF") return Buffer.alloc(0);
      if (errorCode(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** Where a process writes a file's new content, before that takes the file's place. */
export const draftPath = (path: string, pid: number): string =>
  join(dirname(path), `.${basename(path)}.${pid}.tmp`);

/** After a crash or a power cut the file is either as it was or as it should be, never in between. */
export function writeAtomically(path: string, data: string | Uint8Array): void {
  onDisk("write", path, () => {
    const existing = statSync(path, { throwIfNoEntry: false });
    // A device or a pipe cannot be replaced, only written to.
    if (existing && !existing.isFile()) return writeFileSync(path, data);
    const target = existing ? realpathSync(path) : path;
    const draft = draftPath(target, process.pid);
    try {
      rmSync(draft, { force: true });
      const file = openSync(draft, "wx");
      try {
        if (existing) fchmodSync(file, existing.mode);
        writeFileSync(file, data);
        fsyncSync(file);
      } finally {
        closeSync(file);
      }
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
    syncFolder(dirname(target));
  });
}

function syncFolder(path: string): void {
  try {
    const folder = openSync(path, "r");
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
  } catch {
    // Windows and some network drives cannot sync a folder. The file itself is already safe.
  }
}
