import { monitorEventLoopDelay } from "node:perf_hooks";

const BUCKETS = [0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 10];

interface RouteTally {
  statuses: Map<number, number>;
  buckets: number[];
  seconds: number;
}

const family = (name: string, type: string, help: string, samples: string[]): string =>
  [`# HELP ${name} ${help}`, `# TYPE ${name} ${type}`, ...samples.map((sample) => name + sample), ""].join(
    "\n",
  );

const gauge = (name: string, help: string, value: number): string =>
  family(name, "gauge", help, [` ${value}`]);

/** Counts for Prometheus. Labels hold route patterns, never ids or names. */
export class Metrics {
  private readonly routes = new Map<string, RouteTally>();
  private readonly delay = monitorEventLoopDelay({ resolution: 20 });

  constructor() {
    this.delay.enable();
  }

  record(route: string, status: number, seconds: number): void {
    let tally = this.routes.get(route);
    if (!tally) {
      tally = { statuses: new Map(), buckets: [...BUCKETS, Infinity].map(() => 0), seconds: 0 };
      this.routes.set(route, tally);
    }
    tally.statuses.set(status, (tally.statuses.get(status) ?? 0) + 1);
    tally.buckets[BUCKETS.findLastIndex((bound) => seconds > bound) + 1]++;
    tally.seconds += seconds;
  }

  text(now: { tournaments: number; streams: number; databaseUp: boolean }): string {
    const routes = [...this.routes];
    const requests = routes.flatMap(([route, { statuses }]) =>
      [...statuses].map(([status, count]) => `{route="${route}",status="${status}"} ${count}`),
    );
    const durations = routes.flatMap(([route, { buckets, seconds }]) => {
      let total = 0;
      const running = buckets.map((count, index) => {
        total += count;
        return `_bucket{route="${route}",le="${BUCKETS[index] ?? "+Inf"}"} ${total}`;
      });
      return [...running, `_sum{route="${route}"} ${seconds}`, `_count{route="${route}"} ${total}`];
    });
    const longestDelay = this.delay.max / 1e9;
    this.delay.reset();
    return [
      family("drawsheet_http_requests_total", "counter", "Requests answered.", requests),
      family("drawsheet_http_request_duration_seconds", "histogram", "Time taken to answer.", durations),
      gauge("drawsheet_tournaments_in_memory", "Tournaments that this node holds.", now.tournaments),
      gauge("drawsheet_live_streams", "Open live streams.", now.streams),
      gauge("drawsheet_database_up", "Whether the database answers.", Number(now.databaseUp)),
      gauge(
        "drawsheet_event_loop_delay_max_seconds",
        "The longest stall since the last scrape.",
        longestDelay,
      ),
      gauge("process_resident_memory_bytes", "Resident memory.", process.memoryUsage.rss()),
    ].join("");
  }

  close(): void {
    this.delay.disable();
  }
}
