import { type PointSystem, toMillipoints } from "../../engine/points.ts";
import { decimal, type Line, quoted, refuseLine } from "./lines.ts";
import { entryPoints, RESULTS } from "./results.ts";
import type { Trf, TrfEntry } from "./types.ts";

/** JaVaFo's keys are the finest of the three vocabularies, so the other two are read into them. */
const STANDARD = { WW: 1, BW: 1, WD: 0.5, BD: 0.5, WL: 0, BL: 0, FW: 1, FL: 0, FPB: 1, HPB: 0.5, ZPB: 0 };
type Key = keyof typeof STANDARD | "PAB" | "X";
type Values = typeof STANDARD & { PAB?: number; X?: number };

const WIN: Key[] = ["WW", "BW", "FW", "FPB"];
const DRAW: Key[] = ["WD", "BD", "HPB"];
const LOSS: Key[] = ["WL", "BL"];

const SETTINGS: Record<string, Record<string, Key[]>> = {
  // bbpPairings spells A as Z.
  "162": { W: WIN, D: DRAW, L: LOSS, A: ["ZPB", "FL"], Z: ["ZPB", "FL"], P: ["PAB"], X: ["X"] },
  BB: { W: WIN, D: DRAW, L: LOSS, Z: ["ZPB"], F: ["FL"], U: ["PAB"] },
  XXS: { W: WIN, D: DRAW, L: LOSS, PAB: ["PAB"] },
};

export const isPointRecord = (type: string): boolean => /^(162|XXS|BB[WDLZFU])$/.test(type);

const isStandardKey = (key: string): key is keyof typeof STANDARD => Object.hasOwn(STANDARD, key);

/** Reads records 162, XXS and BB?, in the file's order, into the event and its entries. */
export function readPointRecords(lines: readonly Line[], trf: Trf): void {
  const values: Values = { ...STANDARD };
  for (const line of lines) {
    // Under XXS alone, the pairing's bye does not follow the win.
    if (line.text.startsWith("XXS")) values.PAB ??= 1;
    for (const [keys, value] of settingsOf(line)) for (const key of keys) values[key] = value;
  }
  trf.points = systemOf(values);
  trf.pendingPoints = values.X ?? null;
  if (!lines.some((line) => line.text.startsWith("XXS"))) return;
  for (const entry of trf.players.flatMap((player) => player.entries)) {
    const key = entry && keyOf(entry);
    if (!key) continue;
    const points = toMillipoints(values[key]);
    if (points !== entryPoints(entry, trf.points)) entry.points = points;
  }
}

function settingsOf({ number, text }: Line): [Key[], number][] {
  const dialect = text.startsWith("BB") ? "BB" : text.slice(0, 3);
  const words =
    text
      .slice(dialect.length)
      .toUpperCase()
      .match(/[A-Z]+|[^A-Z\s=]+/g) ?? [];
  const settings: [Key[], number][] = [];
  for (let at = 0; at < words.length; at += 2) {
    const word = words[at];
    const keys = dialect === "XXS" && isStandardKey(word) ? [word] : SETTINGS[dialect][word];
    if (!keys) refuseLine("trf-bad-field", number, `${quoted(word)} is not a kind of result with a value.`);
    const value = decimal(words[at + 1] ?? "", number, `the value of ${word}`);
    if (value <= -10 || value >= 100) {
      refuseLine("trf-bad-field", number, `the value of ${word} should be from -9.9 to 99.9.`);
    }
    settings.push([keys, value]);
  }
  return settings;
}

function systemOf(values: Values): PointSystem {
  const system: PointSystem = { win: values.WW, draw: values.WD, loss: values.WL };
  if (values.PAB !== undefined && values.PAB !== system.win) system.bye = values.PAB;
  if (values.FL !== 0) system.forfeit = values.FL;
  if (values.ZPB !== 0) system.absence = values.ZPB;
  return system;
}

/** The XXS key of an entry whose value a point system may be unable to express. */
function keyOf({ result, side }: TrfEntry): keyof typeof STANDARD | null {
  const { kind, outcome } = RESULTS[result];
  if (kind === "played" && side === 1 && result !== "?") {
    return ({ win: "BW", draw: "BD", loss: "BL" } as const)[outcome];
  }
  return result === "+" ? "FW" : result === "F" ? "FPB" : result === "H" ? "HPB" : null;
}
