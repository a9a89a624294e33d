// Installs and builds whatever is missing or stale, so that a fresh clone needs no other step.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const at = (path) => join(root, path);
const stamp = at("node_modules/.drawsheet-built");

function run(command, args, options = {}) {
  // Progress goes to standard error: `npm pack --json` keeps standard output for its data.
  const { status } = spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

function isStale() {
  if (!existsSync(stamp) || !existsSync(at("dist"))) return true;
  const built = statSync(stamp).mtimeMs;
  const sources = readdirSync(at("src"), { recursive: true }).map((file) => join("src", file));
  return [...sources, "package.json"].some((file) => statSync(at(file)).mtimeMs > built);
}

if (!existsSync(at("node_modules/vite"))) {
  console.error("Installing dependencies…");
  // A global install from git runs this without the build tools, and in global mode (npm/cli#8440).
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--prefix", "."], {
    env: { ...process.env, npm_config_global: "false", npm_config_dry_run: "false" },
    shell: process.platform === "win32",
  });
}

if (process.argv.includes("--force") || isStale()) {
  console.error("Building…");
  rmSync(stamp, { force: true });
  rmSync(at("dist"), { recursive: true, force: true });
  run(process.execPath, [at("node_modules/typescript/bin/tsc"), "-p", "tsconfig.json"]);
  if (existsSync(at("vite.config.ts"))) {
    run(process.execPath, [at("node_modules/vite/bin/vite.js"), "build", "--logLevel", "error"]);
  }
  if (existsSync(at("dist/cli/main.js"))) chmodSync(at("dist/cli/main.js"), 0o755);
  writeFileSync(stamp, "");
}
