import type { Refusal } from "../../api/types.ts";
import type { JOBS } from "./jobs.ts";

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

/** Brings the worker's copy up to date. `entries` is a JSON array of those that follow revision `after`. */
export interface LogUpdate {
  after: number;
  entries: string;
}

export type ToWorker = { name: JobName; input: unknown; log: LogUpdate | null } | "cancel";

export type FromWorker =
  { progress: number } | { output: unknown } | { refusal: Refusal } | { failure: string };
