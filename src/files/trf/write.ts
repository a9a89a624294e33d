import { refuse } from "../../engine/errors.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { fromMillipoints, type Millipoints, toMillipoints } from "../../engine/points.ts";
import { adjustmentOf } from "./cards.ts";
import { DETAIL_RECORDS } from "./event-records.ts";
import { ROUND_WIDTH, ROUNDS_START } from "./player-line.ts";
import { sumPoints } from "./results.ts";
import { MAX_ROUNDS, type Trf, type TrfEntry, type TrfPlayer } from "./types.ts";

/**
 * Writes TRF-2026. What older programs need in order to pair is repeated in the XX records, which
 * newer ones pass over. Lines end in CRLF, and columns count characters.
 */
export function writeTrf(trf: Trf): string {
  requireWithin(trf.players.length, LIMITS.trfEntrants, "players in a TRF");
  requireWithin(trf.plannedRounds ?? trf.pairedRounds, MAX_ROUNDS, "rounds in a TRF");
  const header = [...eventRecords(trf), ...pointRecords(trf)].sort(byType);
  const lines = [
    ...header,
    ...trf.players.map((player) => playerLine(trf, player)),
    ...laterByes(trf),
    ...virtualRanges(trf),
    ...forbiddenRecords(trf),
    ...trf.players.flatMap(irregularPoints),
  ];
  return lines.map((line) => `${line.trimEnd()}\r\n`).join("");
}

const byType = (a: string, b: string): number => a.slice(0, 3).localeCompare(b.slice(0, 3), "en");

const oneLine = (text: string): string => text.replace(/[\p{Cc}\u2028\u2029]/gu, " ");

function left(text: string | undefined, width: number): string {
  const characters = [...oneLine(text ?? "").normalize()].slice(0, width);
  return characters.join("") + " ".repeat(width - characters.length);
}

/** A value too wide for its field is left out: cutting it would make it another value. */
function right(value: string | number | null | undefined, width: number): string {
  const text = oneLine(String(value ?? ""));
  return (text.length > width ? "" : text).padStart(width);
}

/** One decimal where that is exact and fits the four columns. */
function exactly(points: Millipoints): string {
  const value = fromMillipoints(points);
  const text = [value.toFixed(1), String(value)].find((form) => form.length <= 4 && Number(form) === value);
  return right(
    text ?? refuse("trf-unwritable", `A TRF has four columns for points, too few for ${value}.`),
    4,
  );
}

function eventRecords(trf: Trf): string[] {
  const { players, plannedRounds, initialSide, tiebreaks, roundDates } = trf;
  const dates = roundDates.map((date) => left(date, ROUND_WIDTH)).join("");
  const options = [
    players.some((player, index) => index > 0 && player.number < players[index - 1].number) && "rank",
    initialSide !== null && ["white1", "black1"][initialSide],
  ];
  const records: [string, string | number | null | undefined][] = [
    ...[...DETAIL_RECORDS].map(([type, key]): [string, string | undefined] => [type, trf.details[key]]),
    ["062", players.length],
    ["072", players.filter((player) => player.rating !== null).length],
    ["132", dates && " ".repeat(ROUNDS_START - 4) + dates],
    ["142", plannedRounds],
    ["152", initialSide === null ? null : "WB"[initialSide]],
    ["212", tiebreaks && rankingOrder(tiebreaks).join(",")],
    ["XXR", plannedRounds],
    ["XXC", options.filter(Boolean).join(" ")],
    ...trf.deputyArbiters.map((name): [string, string] => ["112", name]),
  ];
  return records.flatMap(([type, value]) => ((value ?? "") === "" ? [] : `${type} ${oneLine(`${value}`)}`));
}

function rankingOrder(tiebreaks: readonly string[]): readonly string[] {
  if (tiebreaks[0] === "-PTS") return tiebreaks.slice(1);
  return tiebreaks.includes("PTS") ? tiebreaks : ["PTS", ...tiebreaks];
}

function pointRecords({ points, pendingPoints }: Trf): string[] {
  const { win, draw, loss, bye = win, forfeit = 0, absence = 0 } = points;
  const unplayed = forfeit !== 0 || absence !== 0;
  if (win === 1 && draw === 0.5 && loss === 0 && bye === 1 && !unplayed && pendingPoints === null) return [];
  const field = (value: number) => exactly(toMillipoints(value));
  const values = { W: win, D: draw, L: loss, P: bye, ...(pendingPoints !== null && { X: pendingPoints }) };
  const javafo = { W: win, D: draw, WL: loss, BL: loss, PAB: bye, FL: forfeit, ZPB: absence };
  return [
    `162  ${Object.entries(values)
      .map(([key, value]) => key + field(value))
      .join("    ")}`,
    // Record 162 has one letter for these two, and bbpPairings refuses it.
    ...(unplayed ? [`BBF ${field(forfeit)}`, `BBZ ${field(absence)}`] : []),
    `XXS ${Object.entries(javafo)
      .map(([key, value]) => `${key}=${field(value).trim()}`)
      .join(" ")}`,
  ];
}

/** The line goes as far as the coming round, and JaVaFo wants a bye in that round counted already. */
function playerLine(trf: Trf, player: TrfPlayer): string {
  const entries = player.entries.slice(0, trf.pairedRounds + 1);
  const total = fromMillipoints(sumPoints(entries, trf.points) + adjustmentOf(player, MAX_ROUNDS));
  const fields = [
    "001",
    right(player.number, 4),
    left(player.sex, 1) + right(player.title, 3),
    left(player.name, 33),
    right(player.rating !== null && player.rating > 0 ? Math.round(player.rating) : null, 4),
    left(player.federation, 3),
    right(player.fideId, 11),
    left(player.birthDate, 10),
    right(
      [total.toFixed(1), total].find((form) => `${form}`.length <= 4),
      4,
    ),
    right(player.place, 4),
  ];
  return fields.join(" ") + entries.map((entry) => (entry ? `  ${entryText(trf, entry)}` : "")).join("");
}

function entryText(trf: Trf, { opponent, side, result }: TrfEntry): string {
  const rank = opponent === null ? "0000" : right(trf.players[opponent].number, 4);
  return `${rank} ${side === null ? "-" : "wb"[side]} ${result === "?" ? " " : result}`;
}

function laterByes({ players, pairedRounds }: Trf): string[] {
  const records = new Map<string, string>();
  for (const { entries, number } of players) {
    entries.forEach((entry, round) => {
      if (!entry || round <= pairedRounds) return;
      const start = `240 ${entry.result} ${right(round + 1, 3)}`;
      records.set(start, `${records.get(start) ?? start} ${right(number, 4)}`);
    });
  }
  return [...records.values()];
}

/** One record 250 for each round's run of starting ranks with the same virtual points. */
function virtualRanges(trf: Trf): string[] {
  const players = trf.players.toSorted((a, b) => a.number - b.number);
  const rounds = players.reduce((most, { virtualPoints }) => Math.max(most, virtualPoints.length), 0);
  const records: string[] = [];
  for (let round = 0; round < rounds; round++) {
    const pointsAt = (index: number) => players[index]?.virtualPoints[round] ?? 0;
    let first = 0;
    players.forEach(({ number }, index) => {
      if (pointsAt(index + 1) === pointsAt(index)) return;
      const range = [
        right(round + 1, 3),
        right(round + 1, 3),
        right(players[first].number, 4),
        right(number, 4),
      ];
      if (pointsAt(index) !== 0) records.push(`250      ${exactly(pointsAt(index))} ${range.join(" ")}`);
      first = index + 1;
    });
  }
  return records;
}

function forbiddenRecords(trf: Trf): string[] {
  return trf.forbidden.map(({ players, firstRound, lastRound }) => {
    const ranks = players.map((index) => right(trf.players[index].number, 4)).join(" ");
    const always = firstRound === 1 && lastRound === MAX_ROUNDS;
    return always ? `XXP ${ranks}` : `260 ${right(firstRound, 3)} ${right(lastRound, 3)} ${ranks}`;
  });
}

function irregularPoints({ number, entries, adjustments }: TrfPlayer): string[] {
  const record = (kind: string, points: Millipoints, round: number) =>
    `299 ${kind}        ${exactly(points)}  ${String(round).padStart(3, "0")} ${right(number, 4)}`;
  return [
    ...entries.flatMap((entry, round) =>
      entry?.points === undefined ? [] : record(entry.result, entry.points, round + 1),
    ),
    ...adjustments.map(({ points, round }) => record(" ", points, round)),
  ];
}
