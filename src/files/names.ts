import { refuse } from "../engine/errors.ts";
import { quote } from "./notices.ts";
import { decodeText } from "./text.ts";

/** Single spaces, composed accents, and none of the invisible marks that chat programs and terminals add. */
export const tidyName = (name: string): string =>
  name
    .replace(/\p{Cc}\[[\d;]{0,20}m/gu, "")
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .normalize("NFC");

/** The same for two names that differ only in case, spacing or the shape of an apostrophe or dash. */
export const nameKey = (name: string): string =>
  tidyName(name)
    .normalize("NFKC")
    .toLowerCase()
    .toUpperCase()
    .replace(/[‘’ʼ`]/g, "'")
    .replace(/\p{Pd}/gu, "-")
    .replace(/(?<!\d) | (?!\d)/g, "");

/** The words of a name, without case, accents or punctuation. */
export const plainWords = (name: string): string[] =>
  name
    .normalize("NFKD")
    .replace(/[\p{M}'’]/gu, "")
    .toLowerCase()
    .replaceAll("ß", "ss")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

/** The same for two names that differ only in accents, punctuation or the order of their words. */
export const looseKey = (name: string): string => plainWords(name).sort().join(" ") || nameKey(name);

/** Whether a spreadsheet that opened a CSV could have made this cell of the name: 7 of 007, ZoÃ« of Zoë. */
export function isRewritten(name: string, cell: string): boolean {
  if (name === cell || name.includes("\0")) return false;
  if (cell === `'${name}`) return true;
  if (/^\d+$/.test(name)) return name.replace(/^0+(?=\d)/, "") === cell;
  return tidyName(decodeText(new TextEncoder().encode(name), { encoding: "windows-1252" }).text) === cell;
}

/** Whether one letter added, dropped, changed or swapped with its neighbour turns one text into the other. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const [restA, restB] = [a.slice(start), b.slice(start)];
  const swapped = restA[0] === restB[1] && restA[1] === restB[0] && restA.slice(2) === restB.slice(2);
  return swapped || restA.slice(1) === restB.slice(1) || restA.slice(1) === restB || restA === restB.slice(1);
}

function resembles(typed: readonly string[], known: readonly string[]): boolean {
  const [fewer, more] = typed.length <= known.length ? [typed, known] : [known, typed];
  if (fewer.length === 0) return false;
  const isShortFor = (a: string, b: string) =>
    (a.startsWith(b) || b.startsWith(a)) && (fewer.length > 1 || Math.min(a.length, b.length) > 2);
  return (
    (typed.join("").length > 1 && isOneSlipApart(typed.join(""), known.join(""))) ||
    fewer.every((word) => more.some((other) => isShortFor(word, other)))
  );
}

export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export interface NameFinder<Player> {
  /** Everyone of that name, whatever the case and spacing; or the player with that id or label. Refuses if there is none. */
  all(name: string): Player[];
  /** Refuses unless there is exactly one. */
  one(name: string): Player;
}

/** Each suggestion scans the field, so only the unknown names that a refusal will list get one. */
const MOST_SUGGESTIONS = 10;

/** Looks players up as a file or a command names them. A near miss is suggested, and never taken. */
export function nameFinder<Player extends { name: string; id?: string }>(
  players: readonly Player[],
): NameFinder<Player> {
  const byExactName = groupBy(players, ({ name }) => name);
  const byKey = groupBy(players, ({ name }) => nameKey(name));
  const byId = groupBy(players, ({ id }) => id);
  let suggestions = 0;

  function refuseUnknown(name: string): never {
    const words = plainWords(name);
    const near =
      suggestions++ < MOST_SUGGESTIONS
        ? players.filter((known) => resembles(words, plainWords(known.name)))
        : [];
    const names = near.slice(0, 3).map((player) => quote(player.name));
    const hint = names.length > 0 ? ` Did you mean ${names.join(" or ")}?` : "";
    return refuse("unknown-player", `Nobody is entered as ${quote(name)}.${hint}`);
  }

  const all = (name: string) =>
    byExactName.get(name) ??
    byKey.get(nameKey(name)) ??
    byId.get(name) ??
    withId(name) ??
    refuseUnknown(name);

  function withId(label: string): Player[] | undefined {
    const [, name = "", id] = /^(.+)\(([^()]+)\)$/.exec(label) ?? [];
    return byKey.get(nameKey(name))?.find((player) => player.id === id) && byId.get(id);
  }

  function one(name: string): Player {
    const found = all(name);
    if (found.length === 1) return found[0];
    const ids = found
      .slice(0, 5)
      .flatMap((player) => (player.id ? quote(`${player.name} (${player.id})`) : []));
    const hint = ids.length > 0 ? ` Write ${ids.join(" or ")}.` : "";
    return refuse("ambiguous-player", `${found.length} entrants are called ${quote(name)}.${hint}`);
  }

  return { all, one };
}

/** A player's name; with the id after it, as a `nameFinder` reads it, where another has the same name. */
export function labeller(
  players: readonly { id: string; name: string }[],
): (player: { id: string; name: string }) => string {
  const byName = groupBy(players, ({ name }) => name);
  return ({ id, name }) => ((byName.get(name)?.length ?? 0) > 1 ? `${name} (${id})` : name);
}
