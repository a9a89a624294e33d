import { type Repairs, refuseLine } from "./lines.ts";
import type { PlayerLine } from "./player-line.ts";
import { RESULTS } from "./results.ts";
import type { TrfEntry } from "./types.ts";

/** Finds a player's index by starting rank, or refuses the line that names an unknown one. */
export type Finder = (number: number, line: number) => number;

export function playerFinder(lines: readonly PlayerLine[]): Finder {
  const indexes = new Map<number, number>();
  lines.forEach(({ player, line }, index) => {
    const earlier = indexes.get(player.number);
    if (earlier !== undefined) {
      const message = `starting rank ${player.number} is already used on line ${lines[earlier].line}.`;
      refuseLine("trf-duplicate-player", line, message);
    }
    indexes.set(player.number, index);
  });
  return (number, line) =>
    indexes.get(number) ?? refuseLine("trf-unknown-player", line, `no player has starting rank ${number}.`);
}

/** Turns opponents' starting ranks into indexes, and checks that both lines tell the same game. */
export function linkGames(lines: readonly PlayerLine[], find: Finder, repairs: Repairs): void {
  for (const { player, line } of lines) {
    for (const entry of player.entries) {
      if (entry?.opponent != null) entry.opponent = find(entry.opponent, line);
    }
  }
  lines.forEach((own, index) => {
    own.player.entries.forEach((entry, round) => {
      if (entry?.opponent == null) return;
      const game = { own, other: lines[entry.opponent], round };
      if (entry.opponent === index) contradiction(game, "is a game against oneself");
      const mirror = mirrorOf(game, entry, index, repairs);
      checkResults(game, entry, mirror, repairs);
      checkColours(game, entry, mirror, repairs);
    });
  });
}

interface Game {
  own: PlayerLine;
  other: PlayerLine;
  round: number;
}

function contradiction({ own, other, round }: Game, fault: string): never {
  const game = `round ${round + 1} of player ${own.player.number} against ${other.player.number}`;
  return refuseLine("trf-contradiction", own.line, `${game} (line ${other.line}) ${fault}.`);
}

function mirrorOf(game: Game, entry: TrfEntry, index: number, repairs: Repairs): TrfEntry {
  const { other, round } = game;
  const mirror = other.player.entries[round];
  if (mirror?.opponent === index) return mirror;
  if (entry.result !== "+" || mirror?.result !== "Z") contradiction(game, "is not on the opponent's line");
  repairs.note(other.line, "a forfeit stood only on the winner's line, and was added to the loser's.");
  const loss: TrfEntry = { opponent: index, side: opposite(entry.side), result: "-" };
  other.player.entries[round] = loss;
  other.blanks = other.blanks.filter((blank) => blank !== round);
  return loss;
}

const opposite = (side: TrfEntry["side"]): TrfEntry["side"] => (side === null ? null : side === 0 ? 1 : 0);

const HALVES = { win: 2, draw: 1, loss: 0 };

function checkResults(game: Game, entry: TrfEntry, mirror: TrfEntry, repairs: Repairs): void {
  const [own, other] = [RESULTS[entry.result], RESULTS[mirror.result]];
  const played = own.kind === "played";
  const halves = HALVES[own.outcome] + HALVES[other.outcome];
  const oneIsPending = (entry.result === "?") !== (mirror.result === "?");
  if (oneIsPending || played !== (other.kind === "played") || halves > 2) {
    const [first, second] = [entry, mirror].map(({ result }) => (result === "?" ? "blank" : result));
    contradiction(game, `has results that cannot both be true: ${first} and ${second}`);
  }
  if (played && halves < 2) {
    repairs.note(game.own.line, "a game ended 0-0 or ½-0, as after a penalty; it was kept as written.");
  }
}

function checkColours(game: Game, entry: TrfEntry, mirror: TrfEntry, repairs: Repairs): void {
  if (entry.side !== mirror.side) {
    if (entry.side !== null) return;
    entry.side = opposite(mirror.side);
    repairs.note(game.own.line, "a missing colour was taken from the opponent's line.");
  } else if (RESULTS[entry.result].kind === "played") {
    contradiction(game, entry.side === null ? "has no colours" : "gives both players the same colour");
  } else {
    entry.side = null;
    mirror.side = null;
    repairs.note(game.own.line, "a forfeit does not say who had White; it counts for neither colour.");
  }
}
