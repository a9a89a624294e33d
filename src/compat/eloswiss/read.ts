import { refuse } from "../../engine/errors.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { DEFAULT_ELO } from "../../engine/ratings/elo.ts";
import { type NameFinder, nameFinder, tidyName } from "../../files/names.ts";
import { quote } from "../../files/notices.ts";
import { decodeText, type FileContent, parseJson, parseTypedJson } from "../../files/text.ts";
import { type EloSwissEvent, type Game, type Player, playersIn, type Round } from "./event.ts";

const EXAMPLE = 'It needs "Players", like { "Name": "Cup", "Players": ["A", "B"] }.';

const invalid = (message: string): never => refuse("invalid-setup", message);

/** EloSwiss matches the names of fields in any letter case. */
function field(value: unknown, name: string): unknown {
  if (typeof value !== "object" || value === null) return undefined;
  return (
    Object.entries(value).find(([key]) => key.trim().toLowerCase() === name.toLowerCase())?.[1] ?? undefined
  );
}

function list(value: unknown, what: string): unknown[] {
  return Array.isArray(value) ? value : invalid(`${what} should be a list.`);
}

/** A setup file: the name and the players, and no rounds yet. */
export function readSetup(content: FileContent): EloSwissEvent {
  const { text } = decodeText(content);
  if (text.trim() === "") invalid(`The file is empty. ${EXAMPLE}`);
  return setupOf(parseTypedJson(text));
}

function setupOf(json: unknown): EloSwissEvent {
  const written = field(json, "Players") ?? invalid(EXAMPLE);
  const entries = list(written, '"Players"');
  requireWithin(entries.length, LIMITS.entrants, "entrants");
  if (entries.length < 2) invalid("A tournament needs at least two players.");
  const players = entries.map(playerOf);
  const names = new Set<string>();
  for (const { name } of players) {
    if (names.has(tidyName(name))) invalid(`${quote(name)} is listed twice, and results name their players.`);
    names.add(tidyName(name));
  }
  const name = field(json, "Name") ?? "";
  if (typeof name === "object") invalid('"Name" should be text.');
  return { name: String(name), players, rounds: [], playoffs: [] };
}

const HIGHEST_RATING = 1e6;

/** A name, or a player as the output writes one. */
function playerOf(entry: unknown, index: number): Player {
  const [rating = DEFAULT_ELO.initial, seed] = [field(entry, "Rating"), field(entry, "Seed")];
  const name = nameOf(entry) || invalid(`Player ${index + 1} has no name.`);
  requireWithin(name.length, LIMITS.nameLength, `characters in the name of player ${index + 1}`);
  if (typeof rating !== "number" || rating < 0 || rating > HIGHEST_RATING) {
    return invalid(`The rating of ${quote(name)} should be a number from 0 to a million.`);
  }
  return { name, rating, ...(typeof seed === "number" && { seed }) };
}

function nameOf(entry: unknown): string {
  const name = field(entry, "Name") ?? entry;
  return typeof name === "string" || typeof name === "number" ? String(name).trim() : "";
}

/** Earlier output, with its rounds and the ratings that they led to. */
export function readOutput(content: FileContent): EloSwissEvent {
  const json = parseJson(decodeText(content, { limit: LIMITS.eventFileBytes }).text);
  const event = setupOf(json);
  const finder = indexFinder(event);
  const rounds =
    field(json, "Rounds") ??
    invalid('It has no "Rounds", so there is no earlier output to carry on from. Leave out --existing.');
  let games = 0;
  list(rounds, '"Rounds"').forEach((written, index) => {
    const round = roundOf(written, index + 1, finder);
    games += round.games.length;
    requireWithin(games, LIMITS.matches, "matches");
    if (round.games.length > 0)
      (field(written, "Playoff") === true ? event.playoffs : event.rounds).push(round);
  });
  return event;
}

export type IndexFinder = NameFinder<{ name: string; index: number }>;

export const indexFinder = (event: EloSwissEvent): IndexFinder =>
  nameFinder(event.players.map(({ name }, index) => ({ name, index })));

function roundOf(written: unknown, number: number, finder: IndexFinder): Round {
  const round: Round = { games: [], bye: null };
  let seats = 0;
  for (const match of list(field(written, "Matches"), `"Matches" of round ${number}`)) {
    const [first, second] = [field(match, "Player1"), field(match, "Player2")];
    const home = finder.one(nameOf(first)).index;
    if (second === undefined) round.bye = home;
    else
      round.games.push({ players: [home, finder.one(nameOf(second)).index], score: scoreOf(match, number) });
    seats += second === undefined ? 1 : 2;
  }
  if (playersIn(round).size < seats) {
    invalid(`Round ${number} has a player in two matches, or two byes. Start again without --existing.`);
  }
  return round;
}

function scoreOf(match: unknown, round: number): Game["score"] {
  const winner = field(match, "Winner");
  if (winner === undefined) return field(match, "Draw") === true ? 0.5 : null;
  return winner === 0 || winner === 1 ? 1 - winner : invalid(`A "Winner" in round ${round} is not 0 or 1.`);
}
