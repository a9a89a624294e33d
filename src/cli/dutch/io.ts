import { DrawsheetError } from "../../engine/errors.ts";
import type { DutchInput } from "../../engine/pairing/dutch/input.ts";
import { pairDutch } from "../../engine/pairing/dutch/pair.ts";
import type { PairedRound } from "../../engine/pairing/round.ts";
import { decodeText } from "../../files/text.ts";
import { namesBaku } from "../../files/trf/pairing.ts";
import { readTrf } from "../../files/trf/read.ts";
import type { Trf } from "../../files/trf/types.ts";
import { readInput } from "../disk.ts";
import { warn } from "../output.ts";

/** Reads a text file, shows the reader's warnings, and names the file in a refusal. */
export function readWith<T extends { warnings: string[] }>(path: string, reader: (text: string) => T): T {
  const bytes = readInput(path);
  try {
    const { text, encoding } = decodeText(bytes);
    if (encoding !== "utf-8") warn(`${path}: The file is not UTF-8, and was read as ${encoding}.`);
    const content = reader(text);
    for (const warning of content.warnings) warn(`${path}: ${warning}`);
    return content;
  } catch (error) {
    if (!(error instanceof DrawsheetError)) throw error;
    throw new DrawsheetError(error.code, `${path}: ${error.message}`);
  }
}

export function loadTrf({ input, baku }: { input: string; baku: boolean }): Trf {
  const trf = readWith(input, readTrf);
  if (baku && !namesBaku(trf)) trf.details.systemCode = `${trf.details.systemCode ?? "FIDE_DUTCH"}_BAKU`;
  return trf;
}

/** A round with no legal pairing still has output to write, so that refusal is returned, not thrown. */
export function tryToPair(input: DutchInput): PairedRound | DrawsheetError {
  try {
    return pairDutch(input);
  } catch (error) {
    if (error instanceof DrawsheetError && error.code === "no-legal-pairing") return error;
    throw error;
  }
}

/** White and Black by starting rank. The bye's opponent is 0. */
export type Board = readonly [number, number];

export function boardsOf(
  trf: Trf,
  pairs: readonly (readonly [number, number])[],
  byes: readonly number[],
): Board[] {
  const rank = (player: number) => trf.players[player].number;
  return [
    ...pairs.map(([white, black]): Board => [rank(white), rank(black)]),
    ...byes.map((player): Board => [rank(player), 0]),
  ];
}

export const pairedBoards = (trf: Trf, { pairs, bye }: PairedRound): Board[] =>
  boardsOf(
    trf,
    pairs.map(({ players }) => players),
    bye ? [bye.player] : [],
  );
