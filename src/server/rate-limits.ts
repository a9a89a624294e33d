import { refuse } from "../engine/errors.ts";

export interface Rate {
  burst: number;
  perSecond: number;
}

/**
 * A whole hall shares one address, so only what costs something is counted: a view that is already
 * prepared is free. Organisers and admins are never limited.
 */
export const RATES = {
  /** By address. */
  wrongKeys: { burst: 300, perSecond: 5 },
  views: { burst: 40_000, perSecond: 4000 },
  /** Exports, forecasts and ratings that have to be worked out. */
  jobs: { burst: 120, perSecond: 2 },
  /** By key, since each of them is kept for good. */
  playerWrites: { burst: 300, perSecond: 5 },
  scorerWrites: { burst: 10_000, perSecond: 200 },
} satisfies Record<string, Rate>;
export type Rates = typeof RATES;

const MOST_BUCKETS = 100_000;

/** Token buckets, kept by each node for itself. */
export class RateLimits {
  private readonly rates: Rates;
  private readonly buckets = new Map<string, { tokens: number; at: number }>();

  constructor(rates: Partial<Rates> = {}) {
    this.rates = { ...RATES, ...rates };
  }

  /** Refuses if the client has nothing left to spend. */
  require(kind: keyof Rates, client: string): void {
    const { tokens } = this.bucket(kind, client);
    if (tokens >= 1) return;
    const retryAfter = Math.ceil((1 - tokens) / this.rates[kind].perSecond);
    refuse("too-many-requests", "There have been too many requests. Try again in a moment.", { retryAfter });
  }

  spend(kind: keyof Rates, client: string): void {
    this.require(kind, client);
    this.bucket(kind, client).tokens--;
  }

  private bucket(kind: keyof Rates, client: string) {
    const { burst, perSecond } = this.rates[kind];
    const [name, now] = [`${kind} ${client}`, performance.now()];
    const bucket = this.buckets.get(name) ?? { tokens: burst, at: now };
    bucket.tokens = Math.min(burst, bucket.tokens + ((now - bucket.at) / 1000) * perSecond);
    bucket.at = now;
    if (this.buckets.size >= MOST_BUCKETS) this.buckets.clear();
    this.buckets.set(name, bucket);
    return bucket;
  }
}
