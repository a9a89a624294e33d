import { requireWithin } from "../../engine/limits.ts";
import { standardDate } from "./dates.ts";
import { type Line, quoted, type Repairs, refuseLine, wholeNumber } from "./lines.ts";
import { ROUND_WIDTH, ROUNDS_START } from "./player-line.ts";
import { MAX_ROUNDS, type Trf, type TrfDetails } from "./types.ts";

export const DETAIL_RECORDS = new Map<string, keyof TrfDetails>([
  ["012", "name"],
  ["022", "city"],
  ["032", "federation"],
  ["042", "startDate"],
  ["052", "endDate"],
  ["092", "kind"],
  ["102", "chiefArbiter"],
  ["122", "timeControl"],
  ["182", "program"],
  ["192", "systemCode"],
  ["222", "timeControlCode"],
]);

type Reader = (value: string, trf: Trf, line: Line, repairs: Repairs) => void;

const READERS = new Map<string, Reader>([
  ["062", checkPlayerCount],
  ["112", (value, trf) => trf.deputyArbiters.push(value)],
  ["132", readRoundDates],
  ["142", readPlannedRounds],
  ["XXR", readPlannedRounds],
  ["152", readInitialColour],
  ["XXC", readConfiguration],
  ["202", (value, trf) => (trf.tiebreaks ??= tiebreakOrder(`PTS,${value}`))],
  ["212", (value, trf) => (trf.tiebreaks = tiebreakOrder(value))],
  ["013", noteTeams],
  ["310", noteTeams],
]);

/** Reads a record about the event as a whole. Other types, and empty records, are passed over. */
export function readEventRecord(line: Line, trf: Trf, repairs: Repairs): void {
  const type = line.text.slice(0, 3);
  const [detail, reader] = [DETAIL_RECORDS.get(type), READERS.get(type)];
  if (!detail && !reader) return;
  const value = line.text
    .slice(3)
    .replace(/\p{Cc}/gu, " ")
    .trim();
  if (value === "") return;
  if (detail) trf.details[detail] = detail.endsWith("Date") ? readDate(value, line, repairs) : value;
  reader?.(value, trf, line, repairs);
}

function readDate(value: string, line: Line, repairs: Repairs): string {
  const date = standardDate(value);
  if (date === null) repairs.note(line.number, "the date is unclear, and was kept as written.");
  else if (date !== value) repairs.note(line.number, `the date ${quoted(value)} was read as ${date}.`);
  return date ?? value;
}

function checkPlayerCount(value: string, trf: Trf, line: Line, repairs: Repairs): void {
  const stated = Number.parseInt(value, 10);
  if (!stated || stated === trf.players.length) return;
  repairs.note(line.number, `the file announces ${stated} players, but lists ${trf.players.length}.`);
}

function readRoundDates(_value: string, trf: Trf, { text }: Line): void {
  const rounds = Math.min(MAX_ROUNDS, Math.ceil((text.length - ROUNDS_START) / ROUND_WIDTH));
  trf.roundDates = Array.from({ length: rounds }, (_, round) => {
    const start = ROUNDS_START + round * ROUND_WIDTH;
    return text.slice(start, start + ROUND_WIDTH).trim();
  });
}

function readPlannedRounds(value: string, trf: Trf, line: Line): void {
  const rounds = wholeNumber(value, line.number, "the number of rounds");
  if (rounds === 0) return;
  requireWithin(rounds, MAX_ROUNDS, `rounds on line ${line.number}`);
  if (trf.plannedRounds !== null && trf.plannedRounds !== rounds) {
    const message = `${rounds} rounds are planned here, but ${trf.plannedRounds} on an earlier line.`;
    refuseLine("trf-contradiction", line.number, message);
  }
  if (rounds < trf.pairedRounds) {
    const message = `${rounds} rounds are planned, but the players' lines hold ${trf.pairedRounds}.`;
    refuseLine("trf-contradiction", line.number, message);
  }
  trf.plannedRounds = rounds;
}

function readInitialColour(value: string, trf: Trf, line: Line): void {
  if (!/^(w|b|white|black)$/i.test(value)) {
    refuseLine("trf-bad-field", line.number, `the initial colour should be W or B, but is ${quoted(value)}.`);
  }
  const side = /^w/i.test(value) ? 0 : 1;
  if (trf.initialSide !== null && trf.initialSide !== side) {
    refuseLine("trf-contradiction", line.number, "an earlier line gives the other initial colour.");
  }
  trf.initialSide = side;
}

function readConfiguration(value: string, trf: Trf, line: Line, repairs: Repairs): void {
  for (const word of value.toLowerCase().split(/\s+/)) {
    if (word === "white1" || word === "black1") readInitialColour(word[0], trf, line);
    else if (word !== "rank") repairs.note(line.number, "XXC takes rank, white1 and black1 only.");
  }
}

const MAX_TIEBREAKS = 39;

/** The engine's lists rank by points first unless they say otherwise. */
function tiebreakOrder(value: string): string[] {
  const codes: string[] = value.toUpperCase().match(/[^\s,;]+/g) ?? [];
  requireWithin(codes.length, MAX_TIEBREAKS, "tie-breaks");
  if (codes[0] === "PTS") return codes.filter((code) => code !== "PTS");
  return codes.includes("PTS") ? codes : ["-PTS", ...codes];
}

function noteTeams(_value: string, trf: Trf, line: Line, repairs: Repairs): void {
  trf.hasTeams = true;
  repairs.note(line.number, "teams are not read; the games were taken as an individual event.");
}
