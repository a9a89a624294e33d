import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser, PHONE } from "../support/browser.ts";
import { createEvent, numbered } from "./events.ts";
import { button, eventually, serverForSuite, tabTo, text, texts } from "./pages.ts";

const frameOf = (page: Page) => page.getByRole("region", { name: "Bracket" });
const scrolled = (page: Page) => frameOf(page).evaluate((frame) => [frame.scrollLeft, frame.scrollTop]);
const boxWidth = async (page: Page) => (await page.locator(".bracket-match").first().boundingBox()).width;

async function isInFrame(box: Locator): Promise<boolean> {
  const [inner, outer] = [await box.boundingBox(), await frameOf(box.page()).boundingBox()];
  const within = (at, size) =>
    inner[at] >= outer[at] - 1 && inner[at] + inner[size] <= outer[at] + outer[size] + 1;
  return within("x", "width") && within("y", "height");
}

/** Real touches: each finger goes from its first point to its second. */
async function gesture(page: Page, ...fingers: [number, number, number, number][]) {
  const session = await page.context().newCDPSession(page);
  const { x: left, y: top } = await frameOf(page).boundingBox();
  const at = (share) =>
    fingers.map(([x, y, toX, toY], id) => ({
      id,
      x: left + x + (toX - x) * share,
      y: top + y + (toY - y) * share,
    }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1])
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

describeInBrowser("a double elimination of 128", (open) => {
  const server = serverForSuite();
  async function bracket() {
    const event = await createEvent(server, {
      players: numbered(128),
      stages: [{ format: "double-elimination" }],
    });
    await event.advance();
    return event;
  }

  it("is readable on a phone, labels its open slots, and pans and zooms by touch", async () => {
    const event = await bracket();
    const page = await open(`${event.url}/bracket`, PHONE);
    await eventually(() => page.locator(".bracket-match").count()).toBe(255);
    const name = page.locator(".bracket-slot bdi").first();
    const size = await name.evaluate(
      (text) =>
        (Number.parseFloat(getComputedStyle(text).fontSize) * text.getBoundingClientRect().height) /
        (text as HTMLElement).offsetHeight,
    );
    expect(size).toBeGreaterThan(11.5);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    const slots = await page.locator(".bracket-slot.pending").allInnerTexts();
    expect(slots.length).toBe(2 * (255 - 64));
    expect(slots.filter((label) => !/^(Winner|Loser) of \d+$/.test(label.trim()))).toEqual([]);
    await button(page, "Losers").tap();
    await eventually(() =>
      isInFrame(page.getByRole("button", { name: /: Loser of 1 against Loser of 2$/ })),
    ).toBe(true);
    await button(page, "Winners").tap();

    const before = await boxWidth(page);
    await gesture(page, [130, 150, 80, 150], [200, 150, 250, 150]);
    await eventually(() => boxWidth(page)).toBeGreaterThan(before * 1.5);
    await gesture(page, [80, 150, 130, 150], [250, 150, 200, 150]);
    await eventually(() => boxWidth(page)).toBeLessThan(before * 1.2);
    const [left, top] = await scrolled(page);
    await gesture(page, [280, 280, 120, 120]);
    await eventually(async () => (await scrolled(page))[0]).toBeGreaterThan(left + 50);
    await eventually(async () => (await scrolled(page))[1]).toBeGreaterThan(top + 50);
    expect(await page.getByRole("dialog").count()).toBe(0);
  });

  it("highlights one player's path into the losers' side, live", async () => {
    const event = await bracket();
    await event.playOpen();
    const page = await open(`${event.url}/bracket`, PHONE);
    await page.getByLabel("Follow a player").fill("player 100");
    await page.getByText("Showing the path of Player 100").waitFor();
    const path = page.locator(".bracket-match.on-path");
    await eventually(() => path.count()).toBe(2);
    await event.playOpen();
    const played = await event.get(`/matches?player=${await event.playerId("Player 100")}`);
    expect(played.at(-1).bracket).toBe("losers");
    await texts(path.locator(".bracket-number")).toEqual(played.map(({ number }) => String(number)));
    await eventually(() => isInFrame(path.last())).toBe(true);
    await path.last().tap();
    await text(page.getByRole("dialog")).toMatch(/Why this opponent\?.*Player 100/);
  });

  it("is dragged by mouse, and walked and zoomed by keyboard", async () => {
    const event = await bracket();
    const page = await open(`${event.url}/bracket`);
    const first = page.getByRole("button", { name: "Match 1: Player 1 against Player 128" });
    await tabTo(first);
    const before = await boxWidth(page);
    await page.keyboard.press("+");
    await eventually(() => boxWidth(page)).toBeCloseTo(before * 1.25, 0);
    for (const key of ["ArrowDown", "ArrowDown", "ArrowRight", "Enter"]) await page.keyboard.press(key);
    await text(page.getByRole("dialog")).toMatch(/Winner of 3 .*Winner of 4/);
    await page.keyboard.press("Escape");

    const [, top] = await scrolled(page);
    const { x, y } = await frameOf(page).boundingBox();
    await page.mouse.move(x + 100, y + 300);
    await page.mouse.down();
    await page.mouse.move(x + 100, y + 100, { steps: 2 });
    await page.mouse.up();
    expect((await scrolled(page))[1]).toBeCloseTo(top + 200, -1);
    expect(await page.getByRole("dialog").count()).toBe(0);
  });
});
