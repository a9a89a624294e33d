import type { Page } from "playwright-core";
import { beforeAll, expect, it } from "vitest";
import { describeInBrowser, PHONE } from "../support/browser.ts";
import { createEvent, numbered } from "./events.ts";
import { button, live, overhear, PROJECTOR, serverForSuite, text, texts } from "./pages.ts";

const elements = (page: Page) => page.evaluate(() => document.querySelectorAll("*").length);

describeInBrowser("10,000 players", (open) => {
  const server = serverForSuite();
  let event: Awaited<ReturnType<typeof createEvent>>;
  beforeAll(async () => {
    event = await createEvent(server, {
      players: numbered(10_000).with(8765, "Zoë Ødegård"),
      stages: [{ format: "swiss", rounds: 9 }],
    });
    await event.advance();
  });

  it.each([
    ["/pairings", ".pairing", 5000],
    ["/standings", "tbody tr", 10_000],
    ["/crosstable", "tbody tr", 10_000],
  ])("%s draws one page, turns to the next, and finds a name", async (path, row, total) => {
    const page = await open(event.url + path, PHONE);
    await button(page, "Next page").tap();
    await page.getByText(`51–100 of ${total.toLocaleString("en")}`).waitFor();
    await text(page.locator(row).first()).toContain("Player 51");
    expect((await page.locator(row).first().boundingBox()).y).toBeGreaterThan(0);
    expect(await elements(page)).toBeLessThan(1500);
    await page.getByRole("searchbox").fill("odegard zoe");
    await texts(page.locator(row)).toEqual([expect.stringContaining("Zoë Ødegård")]);
  });

  it.each([
    ["/pairings", ".pairing.done", 3, 10_000],
    ["/standings", "tbody tr:has(.strong:text-is('1'))", 2, 50_000],
    ["/screen?show=pairings", ".pairing.done", 1, 10_000],
  ])("one result costs a viewer of %s a few kilobytes", async (path, scored, table, most) => {
    const page = await open(`${server.url}/healthz`, PROJECTOR);
    const heard = await overhear(page);
    await page.goto(event.url + path);
    await live(page);
    await page.locator(".pairing, tbody tr").nth(11).waitFor();
    const [match] = await event.get(`/matches?table=${table}`);
    const before = heard.bytes;
    await event.run({ type: "report", match: match.id, result: { score: [1, 0] } });
    await text(page.locator(scored)).toContain(`${match.sides[0].player.name} `);
    expect(heard.bytes - before).toBeGreaterThan(0);
    expect(heard.bytes - before).toBeLessThan(most);
    expect(await elements(page)).toBeLessThan(1500);
  });
});
