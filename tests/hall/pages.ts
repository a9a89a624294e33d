import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { eventually, expectAccessible } from "../support/browser.ts";

export { eventually, serverForSuite } from "../support/browser.ts";

export const PROJECTOR = { viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" } as const;

const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

/** The text of each element found, for a matcher that waits. */
export const texts = (found: Locator) => eventually(async () => (await found.allInnerTexts()).map(tidy));

/** The text of all the elements found, as one line. */
export const text = (found: Locator) => eventually(async () => tidy((await found.allInnerTexts()).join(" ")));

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

export const tab = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

export const live = (page: Page) => page.locator(".connection", { hasText: "Live" }).waitFor();

/** Waits for `content` and for all loading, and then looks for faults of accessibility. */
export async function audit(page: Page, content: string): Promise<void> {
  await page.locator(content).first().waitFor();
  await eventually(() => page.locator(".loading").count()).toBe(0);
  expect(await page.getByText("This could not be shown").count()).toBe(0);
  await expectAccessible(page);
}

/** Presses Tab until `target` has the focus, as someone without a pointer must. */
export async function tabTo(target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

export async function enter(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press("Enter");
}

/** From now on: how many bytes reach the page, unpacked and with the live stream, and the replies of the API. */
export async function overhear(page: Page) {
  const session = await page.context().newCDPSession(page);
  const heard = { bytes: 0, bodies: [] as string[] };
  session.on("Network.dataReceived", ({ dataLength }) => {
    heard.bytes += dataLength;
  });
  await session.send("Network.enable");
  page.on("requestfinished", async (request) => {
    const body = await request
      .response()
      .then((response) => response?.text())
      .catch(() => "");
    if (request.url().includes("/api/")) heard.bodies.push(body ?? "");
  });
  return heard;
}
