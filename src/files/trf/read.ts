import { refuse } from "../../engine/errors.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { readEventRecord } from "./event-records.ts";
import { linkGames, playerFinder } from "./games.ts";
import { type Line, Repairs } from "./lines.ts";
import { type PlayerLine, readPlayerLine } from "./player-line.ts";
import { PlayerRecords } from "./player-records.ts";
import { isPointRecord, readPointRecords } from "./point-records.ts";
import { bye, tookPart } from "./results.ts";
import { checkTotals } from "./totals.ts";
import { emptyTrf, type Trf, type TrfReading } from "./types.ts";

/** Whether a text holds a TRF's player records, whatever its file is called. */
export const looksLikeTrf = (text: string): boolean =>
  /^\uFEFF? {0,8}001[ \u00a0][ \u00a0\d]{3}\d[ \u00a0].{38}/m.test(text);

/** Reads any edition of the format. It repairs what can only mean one thing, and refuses the rest. */
export function readTrf(text: string): TrfReading {
  requireWithin(text.length, LIMITS.fileBytes, "characters in a TRF");
  const repairs = new Repairs();
  const records = splitRecords(text, repairs);
  const others = records.filter((line) => !isPlayerRecord(line));
  const lines = readPlayers(records.filter(isPlayerRecord), others, repairs);
  const find = playerFinder(lines);
  const trf = eventOf(lines);
  linkGames(lines, find, repairs);

  for (const line of others) readEventRecord(line, trf, repairs);
  const playerRecords = new PlayerRecords(trf, lines, find, repairs);
  // Record 299 revalues entries, so it comes after the byes and the point system that it overrides.
  const isIrregular = (line: Line) => line.text.startsWith("299");
  for (const line of others) if (!isIrregular(line)) playerRecords.read(line);
  const pointRecords = others.filter((line) => line.text.length > 3 && isPointRecord(line.text.slice(0, 3)));
  readPointRecords(pointRecords, trf);
  for (const line of others.filter(isIrregular)) playerRecords.read(line);

  checkTotals(trf, lines, pointRecords.length > 0, repairs);
  for (const line of lines) dropSurplusRounds(line, trf, repairs);
  return { ...trf, warnings: repairs.warnings() };
}

const isPlayerRecord = (line: Line): boolean => /^001\s/.test(line.text);

const RECORD_TYPE = /^(\d{3}(\s|$)|XX[A-Z]|BB[A-Z])/;
const MAX_RECORDS = 200_000;
const TAB_WIDTH = 8;

/** Undoes the work of an editor that saves runs of spaces as tabs. */
const withoutTabs = (line: string): string =>
  line.split("\t").reduce((text, next) => text + " ".repeat(TAB_WIDTH - (text.length % TAB_WIDTH)) + next);

/** The lines that may be records. Comments, legends and rulers are dropped. */
function splitRecords(text: string, repairs: Repairs): Line[] {
  const records: Line[] = [];
  let number = 0;
  for (const [, written] of text.matchAll(/([^\r\n]*)(?:\r?\r?\n|\r|$)/g)) {
    number++;
    const line = written.trim();
    if (!RECORD_TYPE.test(line)) continue;
    const tabbed = line.includes("\t");
    if (tabbed) repairs.note(number, `tabs were read as spaces, with a stop every ${TAB_WIDTH} columns.`);
    records.push({ number, text: (tabbed ? withoutTabs(line) : line).replaceAll("\u00a0", " ") });
    requireWithin(records.length, MAX_RECORDS, "records in a TRF");
  }
  return records;
}

function readPlayers(records: readonly Line[], others: readonly Line[], repairs: Repairs): PlayerLine[] {
  if (records.length === 0) refuse("trf-no-players", "This is not a TRF: no line is a player record (001).");
  requireWithin(records.length, LIMITS.trfEntrants, "players in a TRF");
  const lines = records.map((record) => readPlayerLine(record, repairs));
  if (others.some(({ text }) => /^XXC.*\brank\b/i.test(text))) return lines;
  lines.sort((a, b) => a.player.number - b.player.number);
  const afterGap = lines.find(({ player }, index) => player.number > index + 1);
  if (afterGap) repairs.note(afterGap.line, "the starting ranks have a gap; their order was kept.");
  return lines;
}

/** An event with these players, in which every paired round has an entry for everybody. */
function eventOf(lines: readonly PlayerLine[]): Trf {
  const players = lines.map((line) => line.player);
  const pairedRounds = players.reduce(
    (last, { entries }) => Math.max(last, entries.findLastIndex(tookPart) + 1),
    0,
  );
  requireWithin(Math.floor(players.length / 2) * pairedRounds, LIMITS.matches, "matches");
  for (const { player, blanks } of lines) {
    for (let round = 0; round < pairedRounds; round++) {
      if (round >= player.entries.length) blanks.push(round);
      player.entries[round] ??= bye("Z");
    }
  }
  return { ...emptyTrf(players), pairedRounds };
}

function dropSurplusRounds({ player, line }: PlayerLine, trf: Trf, repairs: Repairs): void {
  if (trf.plannedRounds === null || player.entries.length <= trf.plannedRounds) return;
  player.entries.length = trf.plannedRounds;
  repairs.note(line, "a bye after the last round was left out.");
}
