import { isKnockout } from "../formats/index.ts";
import type { Random } from "../random.ts";
import { findPlayer, type MatchState, optionsOf } from "../tournament/state.ts";
import { type Claim, OUTCOMES, type Outcome } from "./claim.ts";
import { enumerate, simulate } from "./endings.ts";
import { bracketJudge } from "./knockout.ts";
import type { Odds } from "./odds.ts";
import { TableProver } from "./proof.ts";
import type { Rehearsal } from "./rehearsal.ts";
import { Tally } from "./tally.ts";
import type { Chance, NextMatch, Outlook, Prospect } from "./types.ts";

export interface GroupQuestion {
  top: number;
  odds: Odds;
  random: Random;
  /** Simulate this often, even where the endings are few. */
  samples: number | undefined;
  /** How many groups share the work. */
  groups: number;
  /** Whether the matches are those of the real event, and may be named. */
  isDrawn: boolean;
}

// Work is counted in lines on players' cards, so that a forecast takes about as long at any size.
const WORK = { enumeration: 1_500_000, simulation: 600_000, proof: 3_000_000, pairingOnePlayer: 8 };
const SAMPLES = { least: 100, most: 4000 };
/** A group of four is enumerated from the start, however many groups there are. */
const ALWAYS_ENUMERATED = 3 ** 6;
/** The part of the progress that goes to endings, the rest being for proofs. */
const ENDINGS_PART = 0.9;

type Cases<Value> = Record<Outcome | "overall", Value>;

/** What is left to play, and what it costs to look at one way of playing it. */
function sizeUp(rehearsal: Rehearsal) {
  const { state, stage, ids, roundsToPair } = rehearsal;
  const open = rehearsal
    .open()
    .filter(({ fixture }) => !isKnockout(state, stage) || fixture.number !== undefined);
  const unpaired = roundsToPair * Math.floor(ids.length / 2);
  const matchesLeft = open.length + unpaired;
  const results = isKnockout(state, stage) || optionsOf(state, stage).series?.level === "first-win" ? 2 : 3;
  const cardLines = 2 * (stage.rounds.reduce((total, round) => total + round.length, 0) + unpaired) + 1;
  return {
    matchesLeft,
    mayDraw: results === 3,
    endings: results ** matchesLeft,
    cardLines,
    pairing: 2 * unpaired * WORK.pairingOnePlayer,
  };
}

/** Yields the share that is done. */
export function* forecastGroup(
  rehearsal: Rehearsal,
  question: GroupQuestion,
): Generator<number, Omit<Chance, "group">[]> {
  const { state, stage, ids, unplaced } = rehearsal;
  const { odds, random, groups } = question;
  const top = Math.min(question.top, ids.length - unplaced.size);
  const { matchesLeft, mayDraw, endings, cardLines, pairing } = sizeUp(rehearsal);
  const prover = isKnockout(state, stage)
    ? null
    : new TableProver(rehearsal, matchesLeft, WORK.proof / cardLines);
  const areFew = endings <= Math.max(ALWAYS_ENUMERATED, WORK.enumeration / groups / cardLines);
  const isExact = matchesLeft === 0 || (areFew && !prover?.scoresMatter && question.samples === undefined);

  const tallies = ids.map(
    (): Cases<Tally> => ({ overall: new Tally(), win: new Tally(), draw: new Tally(), loss: new Tally() }),
  );
  let sawEverything = isExact && (matchesLeft === 0 || !prover?.reads.includes("incidents"));
  const visit = (weight: number, stuck: boolean): void => {
    const firstResults = rehearsal.firstResults();
    rehearsal.shares(top).forEach((share, player) => {
      tallies[player].overall.add(share, weight);
      const result = firstResults[player];
      if (result) tallies[player][result].add(share, weight);
    });
    if (stuck) sawEverything = false;
  };
  const affordable = Math.round(WORK.simulation / groups / (cardLines + pairing));
  const samples = question.samples ?? Math.max(SAMPLES.least, Math.min(SAMPLES.most, affordable));
  const walk = isExact
    ? enumerate(rehearsal, odds, visit)
    : simulate(rehearsal, odds, visit, samples, random);
  for (const done of walk) yield ENDINGS_PART * done;

  const byPath = prover || sawEverything ? null : bracketJudge(rehearsal, top);
  function* outlookOf(player: number, given: Claim["given"], progress: number): Generator<number, Outlook> {
    if (unplaced.has(player)) return "out";
    for (const outlook of tallies[player][given ?? "overall"].candidates) {
      const claim = { player, top, outlook, given };
      if (sawEverything || byPath?.(claim) || (prover && (yield* reporting(prover.prove(claim), progress))))
        return outlook;
    }
    return "open";
  }

  // The overall outlooks come first, since they matter most if the search runs out of steps.
  const overall: Outlook[] = [];
  for (const player of ids.keys()) overall.push(yield* outlookOf(player, null, ENDINGS_PART));

  const nextMatches = nextMatchOfEach(rehearsal);
  const chances: Omit<Chance, "group">[] = [];
  for (const [player, id] of ids.entries()) {
    const progress = ENDINGS_PART + ((1 - ENDINGS_PART) * player) / ids.length;
    const tally = tallies[player];
    const plays = OUTCOMES.some((outcome) => tally[outcome].endings > 0);
    const given: Record<Outcome, Prospect | null> = { win: null, draw: null, loss: null };
    for (const outcome of OUTCOMES) {
      if (!plays || (outcome === "draw" && !mayDraw)) continue;
      const outlook =
        overall[player] === "open" ? yield* outlookOf(player, outcome, progress) : overall[player];
      given[outcome] = tally[outcome].prospect(outlook, isExact);
    }
    const match = question.isDrawn ? nextMatches.get(id) : undefined;
    const next: NextMatch | null = plays ? { ...named(rehearsal, id, match), ...given } : null;
    chances.push({
      player: findPlayer(state, id).view,
      ...tally.overall.prospect(overall[player], isExact),
      next,
    });
    yield progress;
  }
  return chances;
}

/** Runs a search that has no measure of its own progress. */
function* reporting<Result>(
  search: Generator<undefined, Result>,
  progress: number,
): Generator<number, Result> {
  for (;;) {
    const step = search.next();
    if (step.done) return step.value;
    yield progress;
  }
}

function nextMatchOfEach(rehearsal: Rehearsal): Map<unknown, MatchState> {
  return new Map(
    rehearsal
      .open()
      .toReversed()
      .flatMap((match) => match.players.map((id) => [id, match] as const)),
  );
}

function named(
  { state }: Rehearsal,
  id: string,
  match: MatchState | undefined,
): Pick<NextMatch, "match" | "opponent"> {
  const opponent = match?.players.find((other) => other !== id);
  return { match: match?.id ?? null, opponent: opponent ? findPlayer(state, opponent).view : null };
}
