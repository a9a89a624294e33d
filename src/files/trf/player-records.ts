import { requireWithin } from "../../engine/limits.ts";
import { toMillipoints } from "../../engine/points.ts";
import type { Finder } from "./games.ts";
import { columns, decimal, type Line, quoted, type Repairs, refuseLine, wholeNumber } from "./lines.ts";
import type { PlayerLine } from "./player-line.ts";
import { bye, isResult, RESULTS, type TrfResult } from "./results.ts";
import { MAX_ROUNDS, type Trf } from "./types.ts";

/** A range in a short line can stand for millions of values, so their total is limited. */
const MAX_CELLS = 2_000_000;

/** Reads the records that name players: byes, acceleration, forbidden pairs and irregular points. */
export class PlayerRecords {
  #cells = 0;
  readonly #trf: Trf;
  readonly #lines: readonly PlayerLine[];
  readonly #find: Finder;
  readonly #repairs: Repairs;

  constructor(trf: Trf, lines: readonly PlayerLine[], find: Finder, repairs: Repairs) {
    this.#trf = trf;
    this.#lines = lines;
    this.#find = find;
    this.#repairs = repairs;
  }

  read(line: Line): void {
    if (line.text.length <= 3) return;
    const type = line.text.slice(0, 3);
    if (type === "240") this.#requestedByes(line);
    else if (type === "XXZ") this.#giveByes(line, this.#players(line, 4), this.#trf.pairedRounds + 1, "Z");
    else if (type === "250") this.#virtualRange(line);
    else if (type === "XXA") this.#virtualByRound(line);
    else if (type === "260") this.#forbid(line, 12, roundAt(line, 5) || 1, roundAt(line, 9) || MAX_ROUNDS);
    else if (type === "XXP") this.#forbid(line, 4, 1, MAX_ROUNDS);
    else if (type === "299") this.#irregularPoints(line);
  }

  #spend(cells: number, line: Line): void {
    this.#cells += cells;
    requireWithin(this.#cells, MAX_CELLS, `byes, virtual points and forbidden pairs by line ${line.number}`);
  }

  /** The players listed from a column to the end of the line. */
  #players({ text, number }: Line, column: number): number[] {
    const ranks = text.slice(column - 1).match(/\S+/g) ?? [];
    const listed = ranks.map((rank) => wholeNumber(rank, number, "a starting rank"));
    return [...new Set(listed)].filter((rank) => rank > 0).map((rank) => this.#find(rank, number));
  }

  #requestedByes(line: Line): void {
    const kind = columns(line.text, 5, 5).toUpperCase() || "Z";
    const round = roundAt(line, 7);
    if ((kind !== "F" && kind !== "H" && kind !== "Z") || round === 0) {
      refuseLine("trf-bad-field", line.number, "a bye needs F, H or Z in column 5 and a round in 7-9.");
    }
    this.#giveByes(line, this.#players(line, 10), round, kind);
  }

  #giveByes(line: Line, players: readonly number[], round: number, result: TrfResult): void {
    for (const index of players) {
      const own = this.#lines[index];
      const { entries } = own.player;
      this.#spend(Math.max(1, round - entries.length), line);
      while (entries.length < round) entries.push(null);
      const written = entries[round - 1];
      if (written === null || own.blanks.includes(round - 1)) {
        entries[round - 1] = bye(result);
        own.blanks = own.blanks.filter((blank) => blank !== round - 1);
      } else if (written.result !== result && line.text.startsWith("240")) {
        this.#repairs.note(line.number, "a requested bye differs from the player's own line, which stands.");
      }
    }
  }

  #virtualRange(line: Line): void {
    const { text, number } = line;
    const points = toMillipoints(decimal(columns(text, 10, 13), number, "the virtual score (columns 10-13)"));
    const [firstRound, lastRound] = [roundAt(line, 15), roundAt(line, 19)];
    const first = wholeNumber(columns(text, 23, 26), number, "the first player (columns 23-26)");
    const last = wholeNumber(columns(text, 28, 31), number, "the last player (columns 28-31)");
    if (firstRound === 0 || lastRound < firstRound || last < first) {
      refuseLine("trf-bad-field", number, "the rounds and the players should each run from first to last.");
    }
    const group = this.#trf.players.filter((player) => player.number >= first && player.number <= last);
    this.#spend(group.length * (lastRound - firstRound) + this.#lines.length, line);
    for (const { virtualPoints } of group) {
      while (virtualPoints.length < lastRound) virtualPoints.push(0);
      virtualPoints.fill(points, firstRound - 1, lastRound);
    }
  }

  #virtualByRound({ text, number }: Line): void {
    const rank = wholeNumber(columns(text, 5, 8), number, "the starting rank (columns 5-8)");
    const rounds = Math.ceil((text.length - 8) / 5);
    requireWithin(rounds, MAX_ROUNDS, `rounds on line ${number}`);
    this.#trf.players[this.#find(rank, number)].virtualPoints = Array.from({ length: rounds }, (_, round) => {
      const value = columns(text, 9 + 5 * round, 13 + 5 * round) || "0";
      return toMillipoints(decimal(value, number, `the virtual score of round ${round + 1}`));
    });
  }

  #forbid(line: Line, column: number, firstRound: number, lastRound: number): void {
    const players = this.#players(line, column);
    this.#spend(players.length, line);
    if (players.length > 1) this.#trf.forbidden.push({ players, firstRound, lastRound });
  }

  #irregularPoints(line: Line): void {
    const kind = columns(line.text, 5, 5).toUpperCase();
    const value = decimal(columns(line.text, 13, 17), line.number, "the points (columns 14-17)");
    const [points, round, listed] = [toMillipoints(value), roundAt(line, 20), this.#players(line, 23)];
    const players = listed.length > 0 ? listed.map((index) => this.#trf.players[index]) : this.#trf.players;
    this.#spend(players.length * (round > 0 || kind === "" ? 1 : this.#trf.pairedRounds + 1), line);
    if (kind === "") {
      for (const player of players) player.adjustments.push({ round, points });
      return;
    }
    if (!isResult(kind)) refuseLine("trf-bad-field", line.number, `${quoted(kind)} is not a kind of result.`);
    const meant = RESULTS[kind];
    for (const { entries } of players) {
      for (const entry of round > 0 ? [entries[round - 1]] : entries) {
        if (!entry || entry.result === "?") continue;
        const actual = RESULTS[entry.result];
        if (actual.kind === meant.kind && actual.outcome === meant.outcome) entry.points = points;
      }
    }
  }
}

/** The round in the three columns from `column`; 0 if they are blank. */
function roundAt({ text, number }: Line, column: number): number {
  const round = columns(text, column, column + 2) || "0";
  return wholeNumber(round, number, `the round (columns ${column}-${column + 2})`);
}
