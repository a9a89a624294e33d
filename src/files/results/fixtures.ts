import { refuse } from "../../engine/errors.ts";
import type { Result } from "../../engine/tournament/options.ts";
import type { Match, Player, StageSummary } from "../../engine/views/types.ts";
import type { Tournament } from "../../library/tournament.ts";
import { isRewritten, type NameFinder, nameFinder } from "../names.ts";
import { quote } from "../notices.ts";
import { inScoring, type Outcome, type ResultRow, reversed } from "./types.ts";

/** What a row or a command line says of the match that it means. */
export type MatchReference = Pick<ResultRow, "stage" | "round" | "group" | "table" | "match" | "players">;

export const isPlayable = ({ status }: Match): boolean => status === "ready" || status === "playing";
export const playerIds = ({ sides }: Match): string[] => sides.flatMap(({ player }) => player?.id ?? []);
const pairKey = (ids: readonly string[]) => ids.toSorted().join("\n");
/** A bracket's matches are called by number, and all others by table. */
const callNumber = (match: Match) => (match.bracket ? match.number : match.table);

/** Finds a tournament's matches by their players, table, number or id. */
export class Fixtures {
  readonly players: NameFinder<Player>;
  readonly #stages: StageSummary[];
  readonly #matches = new Map<string, Match>();
  readonly #byPair = new Map<string, Set<string>>();
  readonly #byNumber = new Map<string, Set<string>>();

  constructor(tournament: Tournament) {
    this.players = nameFinder(tournament.players);
    this.#stages = tournament.summary().stages;
    for (const match of tournament.matches()) this.update(match);
  }

  /** Takes note of a match that is new or has changed. */
  update(match: Match): void {
    const add = (index: Map<string, Set<string>>, key: string) =>
      index.set(key, (index.get(key) ?? new Set<string>()).add(match.id));
    this.#matches.set(match.id, match);
    add(this.#byPair, pairKey(playerIds(match)));
    add(this.#byNumber, String(callNumber(match)));
  }

  /** Whether the stage being played accepts results between players who were not paired. */
  get takesAnyResult(): boolean {
    return this.#stages.some(({ status, options }) => status === "running" && options.freeResults);
  }

  get isSwissUnderWay(): boolean {
    return this.#stages.some(({ swiss, status }) => swiss && status === "running");
  }

  stageOf = (match: Match): StageSummary => this.#stages[match.stage - 1];

  idsOf({ players, match }: MatchReference): string[] {
    const sides = this.#matches.get(match ?? "")?.sides.flatMap(({ player }) => player ?? []) ?? [];
    return players.map((name, side) => {
      const isOwn = sides[side] && sides[1 - side]?.name !== name && isRewritten(sides[side].name, name);
      return (isOwn ? sides[side] : this.players.one(name)).id;
    });
  }

  /** Every match that the reference could mean, in the order of play. */
  candidates(reference: MatchReference): Match[] {
    const ids = this.idsOf(reference);
    const named = this.#matches.get(reference.match ?? "");
    if (!named) return ids.length > 0 ? this.#between(ids, reference) : [this.#numbered(reference)];
    if (ids.length > 0 && pairKey(ids) !== pairKey(playerIds(named))) {
      refuse(
        "stale-match",
        `The match ${named.id} is ${titleOf(named)}, and not ${reference.players.join(" v ")}.`,
      );
    }
    return [named];
  }

  #lookUp(index: Map<string, Set<string>>, key: string): Match[] {
    return [...(index.get(key) ?? [])]
      .flatMap((id) => this.#matches.get(id) ?? [])
      .filter(({ status }) => status !== "void");
  }

  #between(ids: string[], { stage, round }: MatchReference): Match[] {
    const all = this.#lookUp(this.#byPair, pairKey(ids)).filter(
      (match) => match.status !== "waiting" && match.stage === (stage ?? match.stage),
    );
    // A league's own fixture list, or a bracket, may count its rounds another way. A Swiss round is beyond doubt.
    const inRound = all.filter((match) => match.round === round);
    const found =
      round === null || inRound.length > 0
        ? round === null
          ? all
          : inRound
        : all.filter((match) => !this.stageOf(match).swiss);
    const isLeague = found.every(
      (match) => match.stage === found[0].stage && this.stageOf(match).format === "round-robin",
    );
    const sameWayRound = isLeague ? found.filter((match) => playerIds(match)[0] === ids[0]) : [];
    return sameWayRound.length > 0 ? sameWayRound : found;
  }

  #numbered({ stage, round, group, table, match: text }: MatchReference): Match {
    const number = String(table ?? text);
    const current = this.#stages.filter(({ status }) => status === "running").map(({ number }) => number);
    const stages = stage ? [stage] : current.length > 0 ? current : [this.#stages.length];
    const found = this.#lookUp(this.#byNumber, number).filter(
      (match) =>
        stages.includes(match.stage) &&
        match.round === (round ?? (match.bracket ? match.round : this.stageOf(match).currentRound)) &&
        match.group === (group ?? match.group),
    );
    if (found.length === 1) return found[0];
    const where = round ? ` in round ${round}` : "";
    if (found.length === 0) refuse("unknown-match", `There is no table or match ${quote(number)}${where}.`);
    const titles = found.slice(0, 3).map(titleOf).join(", or ");
    return refuse("ambiguous-match", `${number} could be ${titles}. Name the players instead.`);
  }

  /** An outcome, given for the players in the order of the reference, as the match takes it. */
  resultFor(match: Match, reference: MatchReference, outcome: Outcome): Result {
    const ids = playerIds(match);
    if (ids.length < 2) refuse("match-not-ready", `${titleOf(match)} does not have two players.`);
    const isTurned = (this.idsOf(reference)[0] ?? ids[0]) !== ids[0];
    const { rules } = this.stageOf(match);
    return toResult(
      inScoring(isTurned ? reversed(outcome) : outcome, match.bestOf > 1 ? "games" : rules.scoring),
      ids,
    );
  }
}

export function toResult({ winner, ...outcome }: Outcome, ids: readonly string[]): Result {
  const settled = winner === undefined ? {} : { winner: ids[winner] };
  return "forfeit" in outcome
    ? { forfeit: outcome.forfeit.map((side) => ids[side]), ...settled }
    : { ...outcome, ...settled };
}

export const titleOf = ({ sides }: Match): string =>
  sides.map(({ player, source }) => player?.name ?? source.label).join(" v ");

export function refuseUnpaired({ players, round }: MatchReference): never {
  const who = players.map(quote).join(" and ");
  const what = players.length === 1 ? "has no bye" : "are not paired with each other";
  return refuse("not-paired", `${who} ${what}${round ? ` in round ${round}` : ""}.`);
}
