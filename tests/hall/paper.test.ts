import { spawnSync } from "node:child_process";
import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { createEvent, FIELD, numbered } from "./events.ts";
import { audit, serverForSuite, tab, text, texts } from "./pages.ts";

/** In points, upright. */
const PAPERS = { A4: [595, 842], Letter: [612, 792] };
const MARGIN = 30;
const hasPoppler = !spawnSync("pdftotext", ["-v"]).error;
if (!hasPoppler) console.warn("Skipped the checks of PDF pages: pdftotext, from Poppler, is not on PATH.");

/** The size and the words of each page, as printed. */
async function print(page: Page, format: string) {
  const input = await page.pdf({ format });
  const { stdout } = spawnSync("pdftotext", ["-bbox", "-", "-"], { input, encoding: "utf8" });
  return stdout
    .split("<page ")
    .slice(1)
    .map((printed) => {
      const [width, height] = /width="(.+?)" height="(.+?)"/.exec(printed).slice(1).map(Number);
      const words = [...printed.matchAll(/xMin="(.+?)".*xMax="(.+?)".*">(.*)<\/word>/g)];
      const outside = words.filter(([, from, to]) => Number(from) < MARGIN || Number(to) > width - MARGIN);
      return {
        size: [width, height],
        text: words.map((word) => word[3]).join(" "),
        outside: outside.map((word) => word[3]),
      };
    });
}

describeInBrowser("paper", (open) => {
  const server = serverForSuite();
  const withPoppler = it.skipIf(!hasPoppler);

  /** Prints on both papers. Every page must have content within its margins, and nothing of the app around it. */
  async function printBoth(page: Page, sheet: string, content: string, { landscape = false } = {}) {
    await tab(page, sheet).click();
    await page.locator(content).first().waitFor();
    await page.locator(".loading").first().waitFor({ state: "detached" });
    const printings = [];
    for (const [format, size] of Object.entries(PAPERS)) {
      const pages = await print(page, format);
      for (const printed of pages) {
        const where = `${sheet} on ${format}`;
        expect(printed.size, where).toEqual(
          (landscape ? size.toReversed() : size).map((side) => expect.closeTo(side, -0.5)),
        );
        expect(printed.outside, where).toEqual([]);
        expect(printed.text.length, where).toBeGreaterThan(40);
        expect(printed.text, where).not.toContain("QR poster");
      }
      printings.push(pages.map(({ text }) => text));
    }
    return printings;
  }

  const players = [...FIELD, ...numbered(77).map((name) => name.replace(" ", "-"))];
  const plainNames = (pages) => new Set(pages.join(" ").match(/Player-\d+/g)).size;

  withPoppler("prints a chess open of 90 on A4 and Letter", { timeout: 600_000 }, async () => {
    const event = await createEvent(server, {
      players,
      rules: "fide-2026",
      stages: [{ format: "dutch", rounds: 9 }],
    });
    for (let round = 1; round < 9; round++) {
      await event.advance();
      await event.playOpen();
    }
    await event.advance();
    const page = await open(`${event.url}/print`);
    await text(page.locator("td.side").first()).toMatch(/\(\d\)/);
    for (const [sheet, content, heading, most] of [
      ["Pairings", ".result-box", "White", 2],
      ["By name", ".seats", "Opponent", 3],
      ["Standings", ".standings", "Pts", 3],
      ["Crosstable", ".crosstable", "R9", 6],
    ] as const) {
      for (const pages of await printBoth(page, sheet, content, { landscape: sheet === "Crosstable" })) {
        expect(plainNames(pages), sheet).toBe(77);
        expect(pages.length, sheet).toBeLessThanOrEqual(most);
        for (const printed of pages)
          expect(printed, `each page of ${sheet} has its headings`).toContain(heading);
      }
    }
    for (const pages of await printBoth(page, "Result slips", ".slip")) {
      const count = (printed, word) => printed.split(word).length - 1;
      expect(count(pages.join(), "Signature")).toBe(45);
      // No slip is cut by the end of a page.
      for (const printed of pages) expect(count(printed, "Black")).toBe(count(printed, "Board"));
    }
    for (const pages of await printBoth(page, "QR poster", ".qr"))
      expect(pages).toEqual([expect.stringContaining(event.url)]);
  });

  withPoppler("starts a section that is longer than a page right under the heading", async () => {
    const event = await createEvent(server, { players, stages: [{ format: "swiss", groups: 2 }] });
    await event.advance();
    const page = await open(`${event.url}/print`);
    for (const pages of await printBoth(page, "Crosstable", ".crosstable", { landscape: true }))
      expect(pages[0]).toContain("Player-");
  });

  withPoppler("prints a bracket of 90 in sections, one to a page", async () => {
    const event = await createEvent(server, { players, stages: [{ format: "double-elimination" }] });
    await event.advance();
    const page = await open(`${event.url}/print`);
    for (const pages of await printBoth(page, "Bracket", ".bracket-match", { landscape: true })) {
      expect(pages.length).toBe(await page.locator(".bracket-page").count());
      expect(plainNames(pages)).toBe(77);
      expect(pages.at(-1)).toMatch(/grand final/i);
    }
  });

  it("shows every sheet of a cup with groups without a fault", { timeout: 600_000 }, async () => {
    const event = await createEvent(server, { players: FIELD.slice(5), preset: "world-cup" });
    await event.advance();
    const page = await open(`${event.url}/print`);
    for (const [sheet, content] of [
      ["Pairings", ".result-box"],
      ["By name", ".seats"],
      ["Result slips", ".slip"],
      ["Standings", ".standings"],
      ["Crosstable", ".crosstable"],
      ["QR poster", ".qr"],
      ["Schedule", ".kept-together .result-box"],
    ]) {
      await tab(page, sheet).click();
      await audit(page, content);
    }
    expect(await page.locator("tbody tr").count()).toBe(12);
    await tab(page, "Pairings").click();
    await page.getByLabel("Group", { exact: true }).selectOption("Group B");
    await text(page.locator(".letterhead h2")).toBe("Pairings · Group stage · Group B · Round 1");
    await texts(page.locator("td.club")).toEqual(["Group B", "Group B"]);
    await event.playOpen();
    await event.advance();
    await tab(page, "Bracket").click();
    await audit(page, ".bracket-match");
  });
});
