/** A constant plus whole multiples of some unknown whole numbers, which are named by index. */
export interface Linear {
  constant: number;
  terms: ReadonlyMap<number, number>;
}

export function linear(constant: number, ...terms: [unknown: number, times: number][]): Linear {
  return { constant, terms: new Map(terms.filter(([, times]) => times !== 0)) };
}

export function combine(first: Linear, firstTimes: number, second: Linear, secondTimes: number): Linear {
  const unknowns = new Set([...first.terms.keys(), ...second.terms.keys()]);
  const times = (unknown: number): number =>
    firstTimes * (first.terms.get(unknown) ?? 0) + secondTimes * (second.terms.get(unknown) ?? 0);
  const constant = firstTimes * first.constant + secondTimes * second.constant;
  return linear(constant, ...[...unknowns].map((unknown): [number, number] => [unknown, times(unknown)]));
}

export const greatestDivisor = (a: number, b: number): number =>
  b === 0 ? Math.abs(a) : greatestDivisor(b, a % b);

/** The same condition in lowest terms. Rounding the constant down loses no whole solution. */
function tightened({ constant, terms }: Linear): Linear {
  const divisor = [...terms.values()].reduce(greatestDivisor, 0) || 1;
  const reduced = [...terms].map(([unknown, times]): [number, number] => [unknown, times / divisor]);
  return linear(Math.floor(constant / divisor), ...reduced.sort((a, b) => a[0] - b[0]));
}

const MOST_CONDITIONS = 400;

/** Whether all of these can be zero or more at once, by Fourier-Motzkin elimination. `false` is a proof. */
export function canAllHold(conditions: readonly Linear[]): boolean {
  const strictest = new Map<string, Linear>();
  for (const condition of conditions.map(tightened)) {
    const key = [...condition.terms].join();
    if (condition.constant < (strictest.get(key)?.constant ?? Infinity)) strictest.set(key, condition);
  }
  if ((strictest.get("")?.constant ?? 0) < 0) return false;
  strictest.delete("");
  const rest = [...strictest.values()];
  if (rest.length === 0 || rest.length > MOST_CONDITIONS) return true;

  const [unknown] = rest[0].terms.keys();
  const times = (condition: Linear): number => condition.terms.get(unknown) ?? 0;
  const ceilings = rest.filter((condition) => times(condition) < 0);
  const combined = rest
    .filter((condition) => times(condition) > 0)
    .flatMap((floor) => ceilings.map((ceiling) => combine(floor, -times(ceiling), ceiling, times(floor))));
  return canAllHold([...rest.filter((condition) => times(condition) === 0), ...combined]);
}
