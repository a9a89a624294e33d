import { DrawsheetError } from "../../engine/errors.ts";
import { byRank, type DutchFacts, dutchFacts } from "../../engine/pairing/dutch/facts.ts";
import type { DutchInput } from "../../engine/pairing/dutch/input.ts";
import type { PairedRound } from "../../engine/pairing/round.ts";
import { fromMillipoints } from "../../engine/points.ts";
import type { Trf } from "../../files/trf/types.ts";

const letter = (word: string | null): string => word?.[0].toUpperCase() ?? "";

/** The arbiter's table for one round: tab-separated, with a blank line above each scoregroup. */
export function checkList(trf: Trf, input: DutchInput, paired: PairedRound | DrawsheetError): string {
  const rank = (player: number) => String(trf.players[player].number);
  const current = paired instanceof DrawsheetError ? new Map<number, string>() : opponents(paired, rank);
  const field = dutchFacts(input)
    .filter((facts) => facts.present)
    .sort(byRank);
  const pastRounds = Array.from({ length: input.round - 1 }, (_, round) => `R${round + 1}`);
  const header = ["ID", "Pts", "-".repeat(input.round), "Pref", "C2", "C14", "C16", "Cur", "", ...pastRounds];
  const rows = field.map((facts) => [
    rank(facts.player),
    fromMillipoints(facts.score).toFixed(facts.score % 100 === 0 ? 1 : 2),
    facts.colours.map(letter).join(""),
    preference(facts),
    facts.byeEligible ? "Y" : "N",
    ...facts.floats.map(letter),
    current.get(facts.player) ?? "",
    "",
    ...input.players[facts.player].card.map(({ kind, opponent }) =>
      kind === "played" && opponent !== null ? rank(opponent) : "",
    ),
  ]);
  const widths = header.map((title, column) =>
    Math.max(title.length, ...rows.map((row) => row[column].length)),
  );
  const line = (cells: string[]) =>
    `${cells.map((cell, column) => `${cell.padStart(widths[column])}\t`).join("")}\n`;
  const body = rows.map(
    (row, index) => (field[index].score === field[index - 1]?.score ? "" : "\n") + line(row),
  );
  return `\n${line(header)}${body.join("")}\n\n`;
}

/** `W` is absolute, `(W)` strong, `w` mild and `A` none. */
function preference({ wants, strength }: DutchFacts): string {
  const colour = letter(wants);
  return { none: "A ", mild: `${colour.toLowerCase()} `, strong: `(${colour})`, absolute: `${colour} ` }[
    strength
  ];
}

/** Each player's new opponent, with the player's own colour. */
function opponents({ pairs, bye }: PairedRound, rank: (player: number) => string): Map<number, string> {
  const cells = new Map(bye ? [[bye.player, "(bye)"]] : []);
  for (const {
    players: [white, black],
  } of pairs) {
    cells.set(white, `(${rank(black)}W)`).set(black, `(${rank(white)}B)`);
  }
  return cells;
}
