import { refuse } from "../errors.ts";
import { formatOf, isKnockout } from "../formats/index.ts";
import type { Reason, ReasonTexts } from "../pairing/round.ts";
import { explainPlace, type PlaceExplanation } from "../standings/index.ts";
import { currentPhase, decidedPlayers } from "../tournament/progress.ts";
import { workingRound } from "../tournament/rounds.ts";
import { feederOf, routeOf } from "../tournament/slots.ts";
import {
  findFixture,
  findMatch,
  findPlayer,
  findStage,
  groupOf,
  isActive,
  isBye,
  isOpen,
  type MatchState,
  membersOf,
  nameOf,
  playersOf,
  type StageState,
  type State,
  stageOf,
} from "../tournament/state.ts";
import { matchesByGroup, tablesOf } from "../tournament/tables.ts";
import { listOf, matchTitle, resultText } from "../tournament/words.ts";
import { matchView } from "./matches.ts";
import { stageTitle, summaryView } from "./summary.ts";
import type { Draft, PairingExplanation } from "./types.ts";

const CORE_REASONS: ReasonTexts = {
  "by-hand": ([first, second]) =>
    second ? `${first} and ${second} were paired by hand.` : `${first} was given the bye by hand.`,
  "by-hand-repeat": ([first, second], [round]) =>
    second
      ? `${first} and ${second} had already met in round ${round}.`
      : `${first} had already had a bye in round ${round}.`,
  stuck: (_, [count]) => `No legal pairing exists for the other ${count} players. Fix another table by hand.`,
  "late-entry": ([first, second]) =>
    `${first} had the bye, until ${second} entered late and became their opponent.`,
  "left-over": ([name]) => `${name} was the only player left without a table, and so has the bye.`,
  "round-robin": ([first, second], [round, home, away]) =>
    `In a round robin everyone meets everyone. The schedule has number ${home}, ${first}, against number ${away}, ${second}, in round ${round}, with ${first} at home.`,
  seed: ([name], [seed]) => `${name} has seed ${seed} of the bracket.`,
  "group-place": ([name], [place, seed]) =>
    `${name} took place ${place} in their group, and has seed ${seed} of the bracket; group-mates are kept apart as long as it allows.`,
  "won-match": ([name, beaten], [number]) => `${name} went through from match ${number}, against ${beaten}.`,
  "lost-match": ([name, winner], [number]) => `${name} came down from match ${number}, against ${winner}.`,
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
  if (!isKnockout(state, match.stage)) {
    return [
      {
        code: "round-robin",
        players: playersOf(match),
        values: [round, ...slots.map((slot) => ("seed" in slot ? slot.seed : 0))],
      },
    ];
  }
  const reasons = [0, 1].flatMap((side) => slotReasons(state, match, side));
  if (reset) reasons.unshift({ code: "reset", players: [] });
  if (match.status === "void") reasons.push({ code: "not-played", players: [] });
  else if (isBye(match) && "seed" in slots[0])
    reasons.push({
      code: "top-seed-bye",
      players: playersOf(match),
      values: [membersOf(match.stage.groups[group]).length],
    });
  else if (isBye(match)) reasons.push({ code: "no-opponent", players: playersOf(match) });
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
  const feeder = feederOf(state, slot);
  if (!feeder) return [];
  if (isBye(feeder)) {
    const through = slotReasons(state, feeder, feeder.players[0] === null ? 1 : 0);
    return player ? [...through, { code: "had-bye", players: [player] }] : through;
  }
  const values = [feeder.fixture.number ?? 0];
  if (!player) return [{ code: "winner" in slot ? "awaits-winner" : "awaits-loser", players: [], values }];
  return [
    {
      code: "winner" in slot ? "won-match" : "lost-match",
      players: [player, ...playersOf(feeder).filter((id) => id !== player)],
      values,
    },
  ];
}

/** A drafted match is explained only when `draft` is asked for, so that a guessed id gives nothing away. */
export function explainPairing(state: State, id: string, draft: boolean): PairingExplanation {
  const match = draft ? findFixture(state, id) : findMatch(state, id);
  const { stage, fixture } = match;
  const facts = fixture.reasons ?? plannedReasons(state, match);
  const byHand = facts.some(({ code }) => code === "by-hand" || code === "late-entry");
  const reasons = facts.map((reason) => described(state, stage, reason));
  const paired = stage.pairings.get(`${fixture.round}/${fixture.group}`);
  const notes = byHand
    ? []
    : (paired?.notes ?? []).filter(({ code }) => !facts.some((fact) => fact.code === code));
  reasons.push(...notes.map((note) => described(state, stage, note)));
  const planned = isKnockout(state, stage) ? "bracket/1" : "berger/1";
  return {
    match: id,
    algorithm: byHand ? null : (paired?.algorithm ?? (fixture.reasons ? null : planned)),
    reasons,
    text: [`${matchTitle(state, match)}, round ${fixture.round}.`, ...reasons.map(({ text }) => text)].join(
      "\n",
    ),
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

/** Explains a place in a stage's table: by default in the last stage that the player reached. */
export function explainRank(state: State, player: string, number: number | undefined): PlaceExplanation {
  const { view, status } = findPlayer(state, player);
  const stage = number === undefined ? stageOf(state, player) : findStage(state, number);
  const bare = {
    player: { id: view.id, name: view.name },
    points: 0,
    pointTerms: [],
    tiebreaks: [],
    above: null,
    below: null,
  };
  if (!stage) {
    const rank = 1 + new Set(state.stages.flatMap(({ groups }) => groups.flatMap(membersOf))).size;
    return {
      ...bare,
      rank,
      text: `${view.name} has not entered a stage, and so has no result to be ranked by.`,
    };
  }
  const group = groupOf(stage, player);
  if (group < 0) refuse("not-in-stage", `${view.name} does not play in stage ${stage.number}.`);
  const table = tablesOf(state, stage)[group];
  const entrant = table.players.indexOf(player);
  const [{ rank, points }] = table.rows.filter((row) => row.entrant === entrant);
  if (status === "disqualified" || stage.struck.has(player)) {
    const why = status === "disqualified" ? "was disqualified" : "left and had their results struck out";
    return { ...bare, rank, points, text: `${view.name} ${why}, and is placed last.` };
  }
  const facts = explainPlace(table.input, entrant, state.plugins.tiebreaks);
  const where =
    state.stages.length > 1 || table.name
      ? [
          `${stageTitle(state.settings.stages[stage.number - 1])}${table.name ? `, group ${table.name}` : ""}.`,
        ]
      : [];
  if (isKnockout(state, stage)) {
    const sharing = table.rows
      .filter((row) => row.rank === rank && row.entrant !== entrant)
      .map((row) => nameOf(state, table.players[row.entrant]));
    const neighbour =
      table.rows.findLast((row) => row.rank < rank) ?? table.rows.find((row) => row.rank > rank);
    const lines = [
      `${view.name} is in place ${rank}${sharing.length > 0 ? `, shared with ${listOf(sharing)}` : ""}. In a knockout, places go by how far each player got.`,
      exitText(state, stage, group, player),
      ...(neighbour ? [exitText(state, stage, group, table.players[neighbour.entrant])] : []),
    ];
    return { ...facts, rank, above: null, below: null, text: [...where, ...lines].join("\n") };
  }
  const moved =
    rank === facts.rank ? [] : [`With disqualified players placed last, ${view.name} is in place ${rank}.`];
  return { ...facts, rank, text: [...where, facts.text, ...moved].join("\n") };
}

function exitText(state: State, stage: StageState, group: number, player: string): string {
  const name = nameOf(state, player);
  const matches = matchesByGroup(stage)[group].filter(({ players }) => players.includes(player));
  if (matches.length === 0 || matches.some(({ status }) => isOpen(status))) return `${name} is still in.`;
  const last = matches.reduce((deepest, match) =>
    (match.fixture.depth ?? 0) >= (deepest.fixture.depth ?? 0) ? match : deepest,
  );
  const { rounds } = summaryView(state).stages[stage.number - 1];
  const round =
    rounds.find(({ round, bracket }) => round === last.fixture.round && bracket === last.fixture.bracket)
      ?.name ?? `Round ${last.fixture.round}`;
  const result = last.outcome ? resultText(state, last, last.outcome.result) : "no opponent";
  return `${name} ${routeOf(last)[0] === player ? "won their last match" : "went out"} (${round}: ${result}).`;
}
