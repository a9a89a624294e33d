import { formatOf, isKnockout } from "../formats/index.ts";
import type { Reason, ReasonTexts } from "../pairing/round.ts";
import { ordinal } from "../standings/explain-text.ts";
import { currentPhase, decidedPlayers } from "../tournament/progress.ts";
import { workingRound } from "../tournament/rounds.ts";
import { winnerOf } from "../tournament/slots.ts";
import {
  findFixture,
  findMatch,
  findPlayer,
  isActive,
  isBye,
  type MatchState,
  membersOf,
  optionsOf,
  playersOf,
  type StageState,
  type State,
} from "../tournament/state.ts";
import { matchTitle } from "../tournament/words.ts";
import { matchView } from "./matches.ts";
import type { Draft, PairingExplanation } from "./types.ts";

const CORE_REASONS: ReasonTexts = {
  "by-hand": ([first, second]) =>
    second
      ? `${first} and ${second} were paired by hand, or came already paired in an imported file.`
      : `${first} was given the bye by hand, or in an imported file.`,
  imported: ([first, second]) =>
    `${second ? `${first} and ${second} were paired` : `${first} was given the bye`} before the event was imported.`,
  "by-hand-repeat": ([first, second], [round]) =>
    second
      ? `${first} and ${second} had already met in round ${round}.`
      : `${first} had already had a bye in round ${round}.`,
  stuck: (_, [count]) => `No legal pairing exists for the other ${count} players. Fix another table by hand.`,
  "late-entry": ([first, second]) =>
    `${first} had the bye, until ${second} entered late and became their opponent.`,
  "left-over": ([name]) => `${name} was the only player left without a table, and so has the bye.`,
  "round-robin": ([first, second], [round]) =>
    `In a round robin everyone meets everyone. The schedule has ${first} against ${second} in round ${round}, and ${first} has the first side (home, White).`,
  seed: ([name], [seed]) => `${name} is seed ${seed} of the bracket.`,
  "group-place": ([name], [place, seed]) =>
    `${name} went on as ${ordinal(place)} in their group, and is seed ${seed} of the bracket.`,
  "group-mates": () => "Players from one group are kept apart for as long as the bracket allows.",
  "given-layout": () => "The organiser set out which places meet in the first round.",
  "won-match": ([name, beaten], [number]) => `${name} won match ${number}, against ${beaten}.`,
  "lost-match": ([name, winner], [number]) => `${name} lost match ${number}, against ${winner}.`,
  "kept-place": ([name], [number]) =>
    `${name} came here from match ${number}. Its result was corrected later, and the organiser let the matches played since stand.`,
  "both-forfeited": ([name, other], [number]) =>
    `${name} and ${other} both forfeited match ${number}, and the organiser sent ${name} on.`,
  "had-bye": ([name]) => `${name} had no opponent in the round before.`,
  "awaits-winner": (_, [number]) => `One side goes to the winner of match ${number}.`,
  "awaits-loser": (_, [number]) => `One side goes to the loser of match ${number}.`,
  "no-opponent": ([name]) =>
    `The other side is empty for good, so ${name ?? "whoever arrives"} goes on without playing.`,
  "top-seed-bye": ([name], [size]) =>
    `A field of ${size} does not fill the bracket, and the byes go to the top seeds, ${name} among them.`,
  reset: () =>
    "This second final is played only if the finalist from the losers' side wins the first, as each has then lost once.",
  "not-played": () => "This match will not be played.",
};

function described(
  state: State,
  stage: StageState,
  { code, players: ids, values = [] }: Reason<string>,
): PairingExplanation["reasons"][number] {
  const players = ids.map((id) => findPlayer(state, id).view);
  const texts = { ...formatOf(state, stage).reasons, ...CORE_REASONS };
  const text = Object.hasOwn(texts, code)
    ? texts[code](
        players.map(({ name }) => name),
        values,
      )
    : `Reason "${code}".`;
  return { code, players, values: [...values], text };
}

/** A planned match has no reasons of its own: its slots are the facts. */
function plannedReasons(state: State, match: MatchState): Reason<string>[] {
  const { slots, round, reset, group } = match.fixture;
  if (!isKnockout(state, match.stage))
    return [{ code: "round-robin", players: playersOf(match), values: [round] }];
  const reasons = [0, 1].flatMap((side) => slotReasons(state, match, side));
  const isLaidOut = optionsOf(state, match.stage).slots !== undefined;
  if (reasons.some(({ code }) => code === "group-place"))
    reasons.push({ code: isLaidOut ? "given-layout" : "group-mates", players: [] });
  if (reset) reasons.unshift({ code: "reset", players: [] });
  if (match.status === "void") reasons.push({ code: "not-played", players: [] });
  else if (isBye(match)) {
    const { seats } = match.stage.groups[group];
    const seeds = slots.flatMap((slot) => ("seed" in slot ? [slot.seed] : []));
    // A player who is moved, or who leaves a seat empty, can bring a lower seed a bye as well.
    const isForTopSeed = !isLaidOut && seeds.length === 2 && !seats.includes(null);
    const players = playersOf(match);
    reasons.push(
      isForTopSeed
        ? { code: "top-seed-bye", players, values: [seats.length] }
        : { code: "no-opponent", players },
    );
  }
  return reasons;
}

function slotReasons(state: State, match: MatchState, side: number): Reason<string>[] {
  const slot = match.fixture.slots[side];
  const player = match.players[side];
  if (player === null) return [];
  if ("seed" in slot && player) {
    const place = Number.parseInt(match.stage.groups[match.fixture.group].labels?.[slot.seed - 1] ?? "", 10);
    return [
      place
        ? { code: "group-place", players: [player], values: [place, slot.seed] }
        : { code: "seed", players: [player], values: [slot.seed] },
    ];
  }
  const feeder = match.feeders[side];
  if (!feeder) return [];
  if (isBye(feeder)) {
    const through = slotReasons(state, feeder, feeder.players[0] === null ? 1 : 0);
    return player ? [...through, { code: "had-bye", players: [player] }] : through;
  }
  const values = [feeder.fixture.number ?? 0];
  if (!player) return [{ code: "winner" in slot ? "awaits-winner" : "awaits-loser", players: [], values }];
  const players = [player, ...playersOf(feeder).filter((id) => id !== player)];
  return [{ code: arrivalCode(feeder, player, "winner" in slot), players, values }];
}

/** How a player came out of a match, on its winner's or its loser's route. */
function arrivalCode(feeder: MatchState, player: string, asWinner: boolean): string {
  const result = feeder.outcome?.result;
  const wasKept = feeder.outcome?.route !== undefined;
  if (result && "forfeit" in result && result.forfeit.length === 2)
    return wasKept ? "kept-place" : "both-forfeited";
  if ((winnerOf(feeder) === player) !== asWinner) return "kept-place";
  return asWinner ? "won-match" : "lost-match";
}

/** A drafted match is explained only when `draft` is asked for, so that a guessed id gives nothing away. */
export function explainPairing(state: State, id: string, draft: boolean): PairingExplanation {
  const match = draft ? findFixture(state, id) : findMatch(state, id);
  const { stage, fixture } = match;
  const facts = fixture.reasons ?? plannedReasons(state, match);
  const byHand = facts.some(({ code }) => ["by-hand", "imported", "late-entry"].includes(code));
  const reasons = facts.map((reason) => described(state, stage, reason));
  const paired = stage.pairings.get(`${fixture.round}/${fixture.group}`);
  const notes = byHand
    ? []
    : (paired?.notes ?? []).filter(({ code }) => !facts.some((fact) => fact.code === code));
  reasons.push(...notes.map((note) => described(state, stage, note)));
  // The reasons were recorded, so neither later rounds nor corrections show in them.
  const caveat =
    paired && !byHand && fixture.round > 1 ? ["All this is as it stood when the round was paired."] : [];
  const planned = isKnockout(state, stage) ? "bracket/1" : "berger/1";
  return {
    match: id,
    algorithm: byHand ? null : (paired?.algorithm ?? (fixture.reasons ? null : planned)),
    reasons,
    text: [
      `${matchTitle(state, match)}, round ${fixture.round}.`,
      ...reasons.map(({ text }) => text),
      ...caveat,
    ].join("\n"),
  };
}

export function draftView(state: State): Draft | null {
  const stages = currentPhase(state).filter(({ drafting }) => drafting);
  if (stages.length === 0) return null;
  const matches = stages.flatMap(workingRound);
  const tabled = new Set(matches.flatMap(playersOf));
  const notesOf = (stage: StageState) => [
    ...stage.groups.flatMap((_, group) => stage.pairings.get(`${stage.rounds.length}/${group}`)?.notes ?? []),
    ...workingRound(stage).flatMap(
      ({ fixture }) => fixture.reasons?.filter(({ code }) => code === "by-hand-repeat") ?? [],
    ),
  ];
  return {
    stage: stages[0].number,
    round: stages[0].rounds.length,
    matches: matches.map((match) => matchView(state, match)),
    unpaired: stages
      .flatMap((stage) =>
        stage.groups.flatMap(membersOf).filter((id) => !decidedPlayers(state, stage).has(id)),
      )
      .filter((id) => !tabled.has(id) && isActive(state, id))
      .map((id) => findPlayer(state, id).view),
    notes: stages.flatMap((stage) => notesOf(stage).map((note) => described(state, stage, note).text)),
  };
}
