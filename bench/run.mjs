// Runs the suites in bench/suites: all of them, or those named. `npm run bench -- --list` shows the names.
// A suite is a script, run in a process of its own so that no suite warms up or litters another's heap.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const here = fileURLToPath(new URL(".", import.meta.url));
const suites = readdirSync(join(here, "suites"))
  .filter((file) => file.endsWith(".mjs"))
  .map((file) => basename(file, ".mjs"));

function installPeers() {
  const { dependencies } = JSON.parse(readFileSync(join(here, "package.json"), "utf8"));
  if (Object.keys(dependencies).every((name) => existsSync(join(here, "node_modules", name)))) return;
  console.error("Installing the peers in bench/ …");
  const command = "npm install --prefix . --no-package-lock --ignore-scripts --no-audit --no-fund";
  if (spawnSync(command, { cwd: here, shell: true, stdio: ["ignore", 2, 2] }).status === 0) return;
  console.error("The peers could not be installed.");
  process.exit(1);
}

function passes(suite) {
  console.log(`\n## ${suite}\n`);
  const script = join(here, "suites", `${suite}.mjs`);
  return spawnSync(process.execPath, ["--expose-gc", script], { stdio: "inherit" }).status === 0;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !suites.includes(name));
if (unknown === "--list") {
  console.log(suites.join("\n"));
} else if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". The suites are: ${suites.join(", ")}.`);
  process.exitCode = 2;
} else {
  installPeers();
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}`);
  const failed = (asked.length > 0 ? asked : suites).filter((suite) => !passes(suite));
  if (failed.length > 0) console.error(`\nFailed or missed a target: ${failed.join(", ")}.`);
  process.exitCode = failed.length > 0 ? 1 : 0;
}
