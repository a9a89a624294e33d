// The property tests of forecasts and explanations, on many more events. TRIALS sets how many of each kind.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { target } from "../measure.mjs";

const TRIALS = process.env.TRIALS ?? "40";
const vitest = ["node_modules/vitest/vitest.mjs", "run", "tests/forecast", "tests/explain", "--maxWorkers=1"];
const { status } = spawnSync(process.execPath, vitest, {
  cwd: fileURLToPath(new URL("../..", import.meta.url)),
  env: { ...process.env, TRIALS },
  stdio: "inherit",
});
target(
  `Properties over ${TRIALS} trials each`,
  status === 0 ? "all hold" : "some fail",
  "all hold",
  status === 0,
);
