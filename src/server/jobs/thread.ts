import { parentPort } from "node:worker_threads";
import { jobRunner } from "./runner.ts";

parentPort?.on(
  "message",
  jobRunner((message) => parentPort?.postMessage(message)),
);
