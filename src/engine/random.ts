/** A repeatable stream of numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** The same seed and labels give the same stream, on every platform. Labels keep purposes independent. */
export function seededRandom(seed: number, ...labels: readonly (string | number)[]): Random {
  let counter = 0;
  for (const char of [seed, ...labels].join("/")) counter = scramble(counter + char.charCodeAt(0) + 1);
  return () => {
    counter = (counter + GOLDEN_RATIO) | 0;
    return scramble(counter) / 2 ** 32;
  };
}

const GOLDEN_RATIO = 0x9e3779b9;

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** A copy in uniformly random order. */
export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const pick = Math.floor(random() * (last + 1));
    [order[last], order[pick]] = [order[pick], order[last]];
  }
  return order;
}
