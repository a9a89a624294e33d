import type { PairedRound, PairingPlayer } from "../round.ts";
import { type PairedBracket, pairBracket } from "./bracket.ts";
import { chooseColour, initialColours } from "./colours.ts";
import { completePairing } from "./completion.ts";
import { byeReasons, colourReason, explainedPairs } from "./explain.ts";
import { Field } from "./field.ts";
import type { DutchInput } from "./input.ts";

type Board = PairedRound["pairs"][number];

/** Pairs a round by the FIDE Dutch system (C.04.3), in the edition applied from February 2026. */
export function pairDutch(input: DutchInput): PairedRound {
  const field = new Field(input);
  const mate = completePairing(field, input.nameOf ?? ((player) => `player ${player + 1}`));
  const initial = initialColours(input);
  const boards: Board[] = [];
  for (const bracket of pairBrackets(field, mate)) {
    for (const { higher, lower, reasons } of explainedPairs(field, bracket, mate)) {
      const { colour, rule } = chooseColour(higher, lower, initial[higher.player]);
      const [white, black] = colour === "white" ? [higher, lower] : [lower, higher];
      reasons.push(colourReason(rule, white, black));
      boards.push({ players: [white.player, black.player], reasons });
    }
  }
  const rested = field.size > field.bye ? field.players[mate[field.bye]] : null;
  const bye = rested && { player: rested.player, reasons: byeReasons(rested) };
  return { algorithm: "dutch/1", pairs: inBoardOrder(boards, input.players), bye, notes: [] };
}

/** Goes down the scoregroups (1.9), each taking in the downfloaters of the last. */
function pairBrackets(field: Field, mate: Int32Array): PairedBracket[] {
  const { players } = field;
  const byeScore = field.size > field.bye ? players[mate[field.bye]].score : null;
  const endOfGroup = (start: number) => {
    let end = start;
    while (end < players.length && players[end].score === players[start].score) end++;
    return end;
  };
  const brackets: PairedBracket[] = [];
  for (let start = 0; start < players.length; start = endOfGroup(start)) {
    const end = endOfGroup(start);
    const movedDown = brackets.at(-1)?.downfloaters ?? [];
    brackets.push(pairBracket(field, { movedDown, start, end, nextEnd: endOfGroup(end), byeScore }, mate));
  }
  return brackets;
}

/** C.04.2: by the better player's points, then the other's, then the better player's pairing number. */
export function inBoardOrder(pairs: readonly Board[], players: readonly PairingPlayer[]): Board[] {
  const ranked = pairs.map((board) => {
    const [better, other] = board.players.toSorted((a, b) => players[b].score - players[a].score || a - b);
    return { board, better, first: players[better].score, second: players[other].score };
  });
  ranked.sort(
    (one, other) => other.first - one.first || other.second - one.second || one.better - other.better,
  );
  return ranked.map(({ board }) => board);
}
