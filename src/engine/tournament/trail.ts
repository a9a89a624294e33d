const PAGE = 1024;

/**
 * Makes every change to a tournament's state, and remembers how to take it back. Deciding, previewing,
 * undoing and forecasting all roll back along it, at the cost of what changed rather than of a copy.
 */
export class Trail {
  /**
   * Four cells a change: how to undo it, its target, its key, the value before. A closure is four times the size.
   * They are kept in pages, since one long array would be copied again and again as it grew.
   */
  readonly #pages: unknown[][] = [];
  #length = 0;
  /** Rises with every change and every roll-back, so it can key a cache. */
  version = 0;

  set<Target extends object, Key extends keyof Target>(target: Target, key: Key, value: Target[Key]): void {
    const before = target[key];
    if (before === value) return;
    target[key] = value;
    this.#record(assign, target, key, before);
  }

  push<Item>(list: Item[], item: Item): void {
    list.push(item);
    this.#record(assign<Item[], "length">, list, "length", list.length - 1);
  }

  /** `undefined` removes the key. A roll-back does not restore a map's order, so never iterate one. */
  put<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | undefined): void {
    const before = map.get(key);
    write(map, key, value);
    this.#record(write, map, key, before);
  }

  mark(): number {
    return this.#length;
  }

  rollBack(mark: number): void {
    while (this.#length > mark) {
      this.#length -= 4;
      const page = this.#pages[Math.floor(this.#length / PAGE)];
      const at = this.#length % PAGE;
      (page[at] as Restore<unknown, unknown, unknown>)(page[at + 1], page[at + 2], page[at + 3]);
      page[at + 1] = page[at + 3] = undefined;
      this.version++;
    }
  }

  #record<Target, Key, Value>(
    restore: Restore<Target, Key, Value>,
    target: Target,
    key: Key,
    before: Value,
  ): void {
    const number = Math.floor(this.#length / PAGE);
    if (number === this.#pages.length) this.#pages.push(new Array<unknown>(PAGE).fill(undefined));
    const page = this.#pages[number];
    const at = this.#length % PAGE;
    page[at] = restore;
    page[at + 1] = target;
    page[at + 2] = key;
    page[at + 3] = before;
    this.#length += 4;
    this.version++;
  }
}

type Restore<Target, Key, Value> = (target: Target, key: Key, before: Value) => void;

function assign<Target, Key extends keyof Target>(target: Target, key: Key, value: Target[Key]): void {
  target[key] = value;
}

function write<Key, Value>(map: Map<Key, Value>, key: Key, value: Value | undefined): void {
  if (value === undefined) map.delete(key);
  else map.set(key, value);
}

/** Keeps what `compute` gives for a subject until the state next changes. */
export function memoised<State extends { trail: Trail }, Subject extends object, Value>(
  compute: (state: State, subject: Subject) => Value,
): (state: State, subject: Subject) => Value {
  const cache = new WeakMap<Subject, { version: number; value: Value }>();
  return (state, subject) => {
    const kept = cache.get(subject);
    if (kept?.version === state.trail.version) return kept.value;
    const value = compute(state, subject);
    cache.set(subject, { version: state.trail.version, value });
    return value;
  };
}
