import { refuse } from "../../engine/errors.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { type Random, seededRandom } from "../../engine/random.ts";
import type { Player } from "./types.ts";

export const BYE = "BYE";

export interface Entry {
  player: { -readonly [Field in keyof Player]: Player[Field] };
  /** The place in the order of first entry. */
  number: number;
  /** The coin flip, made once. */
  lot: number;
}

/** Everyone who has entered, by name. A leaver is remembered, so that coming back restores their record. */
export class Roster {
  /** In the order of first entry, which is also the engine's. */
  readonly everyone: Entry[] = [];
  readonly present = new Set<Entry>();
  readonly #byName = new Map<string, Entry>();
  readonly #random: Random;

  constructor(randomSeed: number) {
    this.#random = seededRandom(randomSeed, "coin-flips");
  }

  add(name: string): void {
    // Programs do enter numbers as names, and get them back as they gave them.
    if (typeof name !== "string" && !Number.isFinite(name))
      refuse("invalid-name", "A player's name must be text.");
    if (name === BYE) refuse("invalid-name", `"${BYE}" stands for the bye, so no player can have that name.`);
    requireWithin(String(name).length, LIMITS.nameLength, "characters in a name");
    const known = this.#byName.get(name);
    if (known && this.present.has(known)) refuse("duplicate-name", `${name} has already entered.`);
    this.present.add(known ?? this.#enter(name));
  }

  /** With `forget`, as if they had never entered. */
  remove(name: string, forget: boolean): void {
    const entry = this.find(name);
    if (!entry)
      refuse("unknown-player", `Cannot remove ${String(name)}: there is no such player in the tournament.`);
    this.present.delete(entry);
    if (!forget) return;
    this.#byName.delete(name);
    this.everyone.splice(entry.number, 1);
    for (const later of this.everyone.slice(entry.number)) later.number--;
  }

  find(name: string): Entry | undefined {
    const entry = this.#byName.get(name);
    return entry && this.present.has(entry) ? entry : undefined;
  }

  /** Leavers included. */
  require(name: string): Entry {
    return (
      this.#byName.get(name) ??
      refuse("unknown-player", `There is no player ${String(name)} in the tournament.`)
    );
  }

  #enter(name: string): Entry {
    requireWithin(this.everyone.length + 1, LIMITS.entrants, "entrants");
    const player = { name, currentRoundWins: 0, currentRoundLosses: 0 };
    const entry = { player, number: this.everyone.length, lot: this.#random() };
    this.everyone.push(entry);
    this.#byName.set(name, entry);
    return entry;
  }
}
