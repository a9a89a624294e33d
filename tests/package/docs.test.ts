import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT, runProgram } from "../support/installed.ts";

const guides = readdirSync(join(ROOT, "docs")).filter((file) => file.endsWith(".md"));
const pages = ["README.md", "CONTRIBUTING.md", ...guides.map((file) => `docs/${file}`)];
const read = (page) => readFileSync(join(ROOT, page), "utf8");
const prose = (page) => read(page).replace(/^```.*?^```/gms, "");

/** A `js` block that loads a module starts a program, and the blocks after it continue that program. */
function programsIn(page) {
  const programs = [];
  for (const [, block] of read(page).matchAll(/^```js\n(.*?)^```/gms)) {
    const before = /^import |\brequire\(/m.test(block) ? "" : (programs.pop() ?? "");
    programs.push(before + block);
  }
  return programs;
}

const anchorsIn = (page) =>
  [...prose(page).matchAll(/^#+ (.+)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

describe.each(pages)("%s", (page) => {
  test.each(programsIn(page).map((source, index) => [index + 1, source]))("example %i runs", (_, source) => {
    const name = /\brequire\(/.test(source) && !/^import /m.test(source) ? "example.cjs" : "example.mjs";
    expect(() => runProgram(source, name)).not.toThrow();
  });

  test("links lead somewhere", () => {
    const broken = [...prose(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(
      ([, file, anchor]) => {
        const target = file ? join(dirname(page), file) : page;
        return !existsSync(join(ROOT, target)) || (anchor && !anchorsIn(target).includes(anchor));
      },
    );
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test("the README lists every page of the manual", () => {
  expect(guides.filter((file) => !read("README.md").includes(`(docs/${file})`))).toEqual([]);
});
