import type { CardEntry } from "../../engine/card.ts";
import { remainingMeetings } from "../../engine/formats/remaining-meetings.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { pairSwiss } from "../../engine/pairing/swiss/index.ts";
import {
  type EloSwissEvent,
  type Game,
  isOpen,
  pairKey,
  playersIn,
  type Round,
  swissLength,
  winnerOf,
} from "./event.ts";

export const SCHEDULES = ["swiss", "round-robin", "next"] as const;
export type Schedule = (typeof SCHEDULES)[number];

/** Adds the fixtures that the schedule still lacks, around those that are there. */
export function draw(event: EloSwissEvent, schedule: Schedule): void {
  if (event.playoffs.length > 0) return;
  if (schedule === "round-robin") drawRoundRobin(event);
  else if (schedule === "swiss") drawAllRounds(event);
  else drawNextRound(event);
}

function drawRoundRobin({ players, rounds }: EloSwissEvent): void {
  requireWithin((players.length * (players.length - 1)) / 2, LIMITS.matches, "matches");
  const fixed = rounds.flatMap(({ games }, index) =>
    games.map(({ players: [home, away] }) => ({ round: index + 1, seeds: [home + 1, away + 1] as const })),
  );
  for (const { round, seeds } of remainingMeetings(players.length, { format: "round-robin" }, fixed, 1)) {
    while (rounds.length < round) rounds.push({ games: [], bye: null });
    const [target, pair]: [Round, Game["players"]] = [rounds[round - 1], [seeds[0] - 1, seeds[1] - 1]];
    if (pair.some((player) => player === target.bye)) target.bye = null;
    target.games.push({ players: pair, score: null });
  }
}

function drawAllRounds(event: EloSwissEvent): void {
  const length = swissLength(event.players.length);
  for (const round of event.rounds.slice(0, length)) fill(event, round);
  while (event.rounds.length < length && addRound(event));
}

/** The last round is completed first: while it has matches to play, it is the next round. */
export function completeLastRound(event: EloSwissEvent): void {
  for (const round of event.rounds) {
    if (round === event.rounds.at(-1) || playersIn(round).size === event.players.length - 1)
      fill(event, round);
  }
}

function drawNextRound(event: EloSwissEvent): void {
  completeLastRound(event);
  if (!event.rounds.at(-1)?.games.some(isOpen)) addRound(event);
}

/** Returns whether there was a round to draw without rematches. */
function addRound(event: EloSwissEvent): boolean {
  const round: Round = { games: [], bye: null };
  fill(event, round);
  if (round.games.length > 0) event.rounds.push(round);
  return round.games.length > 0;
}

/** Pairs the players whom a round leaves out, as neighbours by rating. EloSwiss counts from the lowest. */
function fill(event: EloSwissEvent, round: Round): void {
  const { players, rounds } = event;
  const placed = playersIn(round);
  if (placed.size === players.length) return;
  const cards = cardsOf(event);
  const seedOf = (player: number) => players[player].seed ?? Number.MAX_SAFE_INTEGER;
  const { pairs, bye } = pairSwiss({
    players: players.map(({ rating }, index) => ({
      score: 0,
      rating,
      card: cards[index],
      present: !placed.has(index),
    })),
    round: rounds.length + 1,
    // A round's leftovers are no field to plan ahead for.
    rounds: placed.size > 0 ? rounds.length + 1 : null,
    pairBy: "rating",
    order: "adjacent",
    ranking: [...players.keys()].sort((a, b) => seedOf(a) - seedOf(b)).reverse(),
    sides: true,
    bye: "lowest",
    allowBye: round.bye === null,
    rotateFloats: false,
    randomSeed: 0,
  });
  const met = new Set(rounds.flatMap(({ games }) => games.map(pairKey)));
  const games = pairs.toReversed().map(({ players }): Game => ({ players, score: null }));
  round.games = round.games.concat(games.filter((game) => !met.has(pairKey(game))));
  if (bye && !rounds.some((other) => other.bye === bye.player)) round.bye = bye.player;
}

/** A fixture counts as a meeting from the time that it is drawn. Pairing by rating needs no points. */
function cardsOf({ players, rounds }: EloSwissEvent): CardEntry[][] {
  const cards = players.map((): CardEntry[] => []);
  const blank = { outcome: "draw", points: 0, scored: 0, conceded: 0, drawnGames: 0 } as const;
  rounds.forEach(({ games, bye }, index) => {
    const round = index + 1;
    for (const {
      players: [home, away],
    } of games) {
      cards[home].push({ ...blank, round, kind: "played", opponent: away, side: 0 });
      cards[away].push({ ...blank, round, kind: "played", opponent: home, side: 1 });
    }
    if (bye !== null) cards[bye].push({ ...blank, round, kind: "pairing-bye", opponent: null, side: null });
  });
  return cards;
}

/** Adds a round in which place i meets place size + 1 - i, at the largest size that the field fills. */
export function drawPlayoff(event: EloSwissEvent, ranking: readonly number[], asked: number): void {
  const before = event.playoffs.at(-1);
  const winners = before && new Set(before.games.map(winnerOf));
  if (winners?.has(null)) return;
  const field = ranking.filter((player) => winners?.has(player) ?? true);
  const size = 2 ** Math.floor(Math.log2(Math.min(asked, field.length)));
  if (size < 2) return;
  const games = field
    .slice(0, size / 2)
    .map((player, place): Game => ({ players: [player, field[size - 1 - place]], score: null }));
  event.playoffs.push({ games, bye: null });
}
