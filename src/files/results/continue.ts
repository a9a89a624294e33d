import { refuse } from "../../engine/errors.ts";
import { seedOrder } from "../../engine/formats/bracket.ts";
import type { SingleCommand } from "../../engine/tournament/commands.ts";
import type { PlayerInput, StageOptions } from "../../engine/tournament/options.ts";
import type { TournamentOptions } from "../../library/create.ts";
import { Tournament } from "../../library/tournament.ts";
import { groupBy, nameFinder } from "../names.ts";
import { attempt, type Notice, requireSound } from "../notices.ts";
import { resultCommands } from "./report.ts";
import { cyclesOf, inSwissRounds, requirePlayers, systemOf } from "./rounds.ts";
import type { ResultRow } from "./types.ts";

/**
 * An event as far as a table of results has got, ready to go on. What the options leave out is taken from the
 * results: the players, their groups, and whether it is a round robin or a Swiss.
 */
export function tournamentFromResults(results: readonly ResultRow[], options: TournamentOptions): Tournament {
  requirePlayers(results);
  const [first, ...later] = [...groupBy(results, ({ stage }) => stage ?? 1)]
    .sort(([a], [b]) => a - b)
    .map(([, rows]) => rows);
  const tournament = Tournament.create(completed(options, first, later.length > 0));
  const [stage, ...otherStages] = tournament.summary().stages;
  if (later.length > otherStages.length) {
    refuse("unknown-stage", `The results have ${later.length + 1} stages. Give the format of each.`);
  }

  const idsOf = playerIdsIn(tournament, first);
  if (stage.swiss) playSwiss(tournament, first, idsOf);
  else {
    const fixtures = first.flatMap((row) => (row.bye ? [] : [{ round: row.round, players: idsOf(row) }]));
    tournament.execute({ type: "start", ...(!stage.knockout && { fixtures: withRounds(fixtures) }) });
    enter(tournament, first);
  }
  for (const stageRows of later) {
    tournament.advance();
    enter(tournament, stageRows);
  }
  return tournament;
}

function completed(
  options: TournamentOptions,
  rows: readonly ResultRow[],
  isOver: boolean,
): TournamentOptions {
  const guess = (): StageOptions[] => [{ format: systemOf(rows, { rules: options.rules }) }];
  const [given, ...later] = options.stages ?? (options.preset === undefined ? guess() : []);
  const players = options.players ?? playersOf(rows, given?.format);
  if (!given) return { ...options, players };

  const first = { ...given };
  if (first.format === "round-robin") first.cycles ??= cyclesOf(rows, first.rules ?? options.rules);
  if (first.format === "swiss" || first.format === "dutch") {
    const played = inSwissRounds(rows).at(-1)?.round ?? 0;
    if (isOver) first.rounds ??= played;
    // Where the usual length has been reached, nobody can tell how many rounds are still to come.
    if (2 ** played >= players.length) first.rounds ??= first.format === "swiss" ? "open" : played;
  }
  return { ...options, players, stages: [first, ...later] };
}

function playersOf(rows: readonly ResultRow[], format?: StageOptions["format"]): PlayerInput[] {
  const appearances = rows.flatMap(({ players, group }) => players.map((name) => ({ name, group })));
  const grouped = new Set(rows.map(({ group }) => group)).size > 1;
  const players = [...groupBy(appearances, ({ name }) => name).values()].map(([{ name, group }]) =>
    grouped ? { name, group } : name,
  );
  if (!format?.endsWith("elimination") || !Number.isInteger(Math.log2(players.length))) return players;
  // The first round lists a full bracket from top to bottom, which says what seed each player must have.
  const seeded = [...players];
  for (const [position, seed] of seedOrder(players.length).entries()) seeded[seed - 1] = players[position];
  return seeded;
}

type IdsOf = (row: ResultRow) => string[];

/** Checks first that every name is that of one entrant. */
function playerIdsIn(tournament: Tournament, rows: readonly ResultRow[]): IdsOf {
  const finder = nameFinder(tournament.players);
  const idsOf: IdsOf = ({ players }) => players.map((name) => finder.one(name).id);
  const notices: Notice[] = [];
  for (const row of rows) attempt(notices, row.row, () => idsOf(row));
  requireSound(notices);
  return idsOf;
}

/** A fixture with no round goes into the first one in which both players are free. */
function withRounds(fixtures: readonly { round: number | null; players: string[] }[]) {
  const busy = new Set(fixtures.flatMap(({ round, players }) => players.map((id) => `${round} ${id}`)));
  return fixtures.map(({ round: given, players }) => {
    let round = given ?? 1;
    while (given === null && players.some((id) => busy.has(`${round} ${id}`))) round++;
    for (const id of players) busy.add(`${round} ${id}`);
    return { round, players };
  });
}

function playSwiss(tournament: Tournament, rows: readonly ResultRow[], idsOf: IdsOf): void {
  for (const [index, [round, own]] of [...groupBy(inSwissRounds(rows), ({ round }) => round)].entries()) {
    if (round !== index + 1) refuse("missing-round", `Round ${index + 1} is missing from the results.`);
    const requested = own.flatMap((row): SingleCommand[] =>
      row.bye && row.bye !== "pairing"
        ? [{ type: "request-bye", player: idsOf(row)[0], round, kind: row.bye }]
        : [],
    );
    const pairs = own.filter(({ bye }) => !bye).map(idsOf);
    const byes = own.filter(({ bye }) => bye === "pairing").flatMap(idsOf);
    const commands: SingleCommand[] = [
      ...requested,
      { type: "pair-by-hand", pairs, byes, imported: true },
      { type: "advance" },
    ];
    const notices: Notice[] = [];
    attempt(notices, own[0].row, () => tournament.execute({ type: "batch", commands }));
    requireSound(notices);
    enter(tournament, own);
  }
}

/** The ids in a file that another event exported mean nothing in this one. */
function enter(tournament: Tournament, rows: readonly ResultRow[]): void {
  tournament.execute(
    resultCommands(
      tournament,
      rows.map((row) => ({ ...row, match: null })),
    ),
  );
}
