/** A binary heap of integers, least key first. */
export class Heap {
  private readonly keys: bigint[] = [];
  private readonly items: number[] = [];

  /** The least key, or `undefined` when the heap is empty. */
  get leastKey(): bigint | undefined {
    return this.keys.length > 0 ? this.keys[0] : undefined;
  }

  clear(): void {
    this.keys.length = 0;
    this.items.length = 0;
  }

  push(key: bigint, item: number): void {
    const { keys, items } = this;
    let hole = keys.length;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (keys[parent] <= key) break;
      keys[hole] = keys[parent];
      items[hole] = items[parent];
      hole = parent;
    }
    keys[hole] = key;
    items[hole] = item;
  }

  /** Removes and returns the item with the least key. The heap must not be empty. */
  pop(): number {
    const { keys, items } = this;
    const least = items[0];
    const last = keys.length - 1;
    let hole = 0;
    for (let child = 1; child < last; child = 2 * hole + 1) {
      if (child + 1 < last && keys[child + 1] < keys[child]) child++;
      if (keys[last] <= keys[child]) break;
      keys[hole] = keys[child];
      items[hole] = items[child];
      hole = child;
    }
    keys[hole] = keys[last];
    items[hole] = items[last];
    keys.pop();
    items.pop();
    return least;
  }
}
