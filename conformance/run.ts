// Runs every suite in ./suites against a folder of cases: npm run conformance -- FOLDER [SUITE…]
import { existsSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import type { Suite } from "./suite.ts";

const [folder, ...only] = process.argv.slice(2);
const names = readdirSync(new URL("suites", import.meta.url)).map((file) => file.replace(/\.ts$/, ""));
if (folder === undefined || !existsSync(folder) || only.some((name) => !names.includes(name))) {
  console.error(`Usage: npm run conformance -- FOLDER [${names.join("|")}]…`);
  process.exit(2);
}

let passed = 0;
let failed = 0;
for (const name of only.length > 0 ? only : names) {
  const suite: Suite = (await import(`./suites/${name}.ts`)).default;
  const before = passed + failed;
  const summary = await suite(resolve(folder), async (title, body) => {
    try {
      await body();
      passed++;
    } catch (error) {
      failed++;
      console.error(`FAIL ${name}: ${title}\n${error instanceof Error ? error.message : error}`);
    }
  });
  if (passed + failed === before) {
    failed++;
    console.error(`FAIL ${name}: no case found`);
  }
  console.log(`${name}: ${summary}`);
}
console.log(`conformance: ${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
