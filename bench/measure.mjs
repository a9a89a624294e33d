/** On a busy machine, BENCH_CLOCK=cpu counts this process's own time. It does not see child processes. */
export function now() {
  if (process.env.BENCH_CLOCK !== "cpu") return performance.now();
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Runs some work, and returns its result with the time it took in milliseconds. */
export async function timed(work) {
  const start = now();
  const result = await work();
  return { result, ms: now() - start };
}

/** The median time of `work`. Each run gets a fresh result of `prepare`, which is not timed. */
export async function medianTime(runs, prepare, work) {
  const times = [];
  for (let run = 0; run < runs; run++) {
    const prepared = await prepare(run);
    times.push((await timed(() => work(prepared))).ms);
  }
  return times.sort((a, b) => a - b)[runs >> 1];
}

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");

/** Prints a measurement beside its target. A missed target fails the suite. */
export function target(what, measured, wanted, met) {
  console.log(`${met ? "met   " : "MISSED"}  ${what}: ${measured} (target: ${wanted})`);
  if (!met) process.exitCode = 1;
}
