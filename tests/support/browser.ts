import axe from "axe-core";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { CHROMIUM, launchChromium } from "./chromium.ts";
import { startServer, type TestServer } from "./server.ts";

export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** Names that break careless layouts: 60 characters with and without spaces, other scripts, markup. */
export const AWKWARD_NAMES = [
  "Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstone",
  "W".repeat(60),
  "Александра Костенюк-Горячкина",
  "侯逸凡",
  "محمد عبد الرحمن الفارسي",
  "<b>Bobby</b> & 'Tables'",
];

/** One server for a suite. Its members are there once the first test starts. */
export function serverForSuite(): TestServer {
  const server = {} as TestServer;
  beforeAll(async () => {
    Object.assign(server, await startServer());
  });
  afterAll(() => server.stop());
  return server;
}

export const eventually = <Value>(read: () => Value) => expect.poll(read, { timeout: 60_000 });

type OpenPage = (url: string, options?: BrowserContextOptions) => Promise<Page>;

/**
 * A suite that shares one Chromium. `open` gives a page with storage of its own, like another device.
 * A test fails if a page throws, breaks the content policy or asks another host for anything.
 */
export function describeInBrowser(title: string, suite: (open: OpenPage) => void): void {
  if (!CHROMIUM && !process.env.CI) {
    console.warn(`Skipped "${title}": Chromium is not on PATH, and CHROMIUM does not name it.`);
    describe.skip(title, () => suite(() => Promise.reject(new Error("No Chromium"))));
    return;
  }
  describe(title, () => {
    let browser: Browser;
    const faults: string[] = [];
    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterEach(async () => {
      await Promise.all(browser.contexts().map((context) => context.close()));
      expect(faults.splice(0)).toEqual([]);
    });
    afterAll(() => browser?.close());

    suite(async (url, options = LAPTOP) => {
      const page = await (await browser.newContext(options)).newPage();
      page.setDefaultTimeout(45_000);
      page.on("pageerror", (error) => faults.push(error.stack ?? error.message));
      page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
      page.on("request", (request) => {
        const { protocol, hostname } = new URL(request.url());
        if (protocol.startsWith("http") && hostname !== new URL(url).hostname) faults.push(request.url());
      });
      await page.goto(url);
      return page;
    });
  });
}

async function axeViolations(page: Page): Promise<string[]> {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const options = JSON.stringify({ runOnly, resultTypes: ["violations"] });
  const violations = await page.evaluate<axe.Result[]>(`axe.run(${options}).then((run) => run.violations)`);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}

/** No WCAG 2.2 AA violation, in light at 360 px and in dark at the page's own size, and no sideways scroll. */
export async function expectAccessible(page: Page): Promise<void> {
  const size = page.viewportSize() ?? LAPTOP.viewport;
  await page.setViewportSize(PHONE.viewport);
  const overflow = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll("dialog[open]")].map(
      (box) => box.scrollWidth - box.clientWidth,
    ),
  );
  expect(Math.max(...overflow), `${page.url()} scrolls sideways at 360 px`).toBe(0);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await axeViolations(page), `${page.url()} in light`).toEqual([]);
  await page.setViewportSize(size);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await axeViolations(page), `${page.url()} in dark`).toEqual([]);
  await page.emulateMedia({ colorScheme: "light" });
}
