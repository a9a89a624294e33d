import { z } from "zod";
import type { Paging } from "../api/routes.ts";
import { LIMITS } from "../engine/limits.ts";

export const wholeNumber = (least: number) => {
  const error = `must be a whole number, ${least} or more`;
  return z.coerce.number(error).int(error).min(least, error).optional();
};

export const yesOrNo = z.stringbool("must be true or false").optional();

export const paging = z.object({
  offset: wholeNumber(0),
  limit: wholeNumber(0).describe("Without it, the whole list. X-Total-Count holds the length before paging."),
  search: z.string().max(LIMITS.nameLength).optional().describe("Words to find, ignoring case and accents."),
});

/** A reply that holds part of a list of `total` items. */
export class Page<Reply> {
  readonly reply: Reply;
  readonly total: number;

  constructor(reply: Reply, total: number) {
    this.reply = reply;
    this.total = total;
  }

  map<Other>(change: (reply: Reply) => Other): Page<Other> {
    return new Page(change(this.reply), this.total);
  }
}

interface Named {
  name: string;
  club?: string;
}

/** Letters that Unicode does not split into a base and an accent. */
const PLAIN: Record<string, string> = { ø: "o", ł: "l", đ: "d", ı: "i", ß: "ss", æ: "ae", œ: "oe", ð: "d" };

const fold = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(/[øłđıßæœð]/g, (letter) => PLAIN[letter]);

/** The engine shares one object for each player among all views, so each name is folded once. */
const folded = new WeakMap<Named, string>();

function searchText(named: Named): string {
  const text = folded.get(named) ?? fold(`${named.name} ${named.club ?? ""}`);
  folded.set(named, text);
  return text;
}

/** An item is found if one of its names holds every word, in any order. */
export function paged<Item>(
  items: readonly Item[],
  { offset = 0, limit = Infinity, search = "" }: Paging,
  namesIn: (item: Item) => readonly (Named | null)[],
): Page<Item[]> {
  const words = fold(search)
    .split(/[\s,]+/)
    .filter(Boolean);
  const fits = (named: Named | null) =>
    named !== null && words.every((word) => searchText(named).includes(word));
  const found = words.length === 0 ? items : items.filter((item) => namesIn(item).some(fits));
  return new Page(found.slice(offset, offset + limit), found.length);
}
