import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { startServer, type TestServer } from "../support/server.ts";

/** One server for a suite. Call the result inside a test. */
export function sharedServer(): () => TestServer {
  let server: TestServer;
  beforeAll(async () => {
    server = await startServer();
  });
  afterAll(() => server?.stop());
  return () => server;
}

/** A tournament made through the API, with calls relative to its address. */
export async function createEvent(server: TestServer, options: object) {
  const { id } = await server.ok("POST", "/api/tournaments", {
    name: "Club night",
    randomSeed: 7,
    ...options,
  });
  const get = (path: string) => server.ok("GET", `/api/tournaments/${id}${path}`);
  const post = (path: string, body?: object) => server.ok("POST", `/api/tournaments/${id}${path}`, body);
  return {
    id,
    get,
    run: (command: object) => post("/commands", command),
    desk: (page = "") => `${server.url}/desk/${id}${page}#key=${server.key}`,
    link: async (link: object) => server.url + (await post("/links", link)).path,
    /** Gives every open match the same result. */
    async playOpen(score = [1, 0]) {
      const open = await get("/matches?open=true");
      await post("/commands", {
        type: "batch",
        commands: open.map(({ id }) => ({ type: "report", match: id, result: { score } })),
      });
    },
  };
}

export const numbered = (count: number) => Array.from({ length: count }, (_, index) => `Player ${index + 1}`);
export const namesIn = (match) => match.sides.map((side) => side.player?.name);

export const eventually = <Value>(read: () => Value | Promise<Value>) =>
  expect.poll(read, { timeout: 45_000 });
export const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true }).last().click();
export const see = (page: Page, text: string | RegExp) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
export const entryField = (page: Page) => page.getByRole("textbox", { name: /number or name/ });

export async function choose(page: Page, menu: string, item: string) {
  await press(page, menu);
  await page.getByRole("menuitem", { name: item }).click();
}

/** Presses a dialog's button, and waits for the dialog to go. */
export async function confirm(page: Page, name: string) {
  await page.getByRole("dialog").getByRole("button", { name, exact: true }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

export const upload = (page: Page, name: string, content: string | Buffer) =>
  page
    .locator("input[type=file]")
    .last()
    .setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) });

/** Presses a button that saves a file, and gives the file. */
export async function saved(page: Page, button: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

export const visit = (page: Page, name: string) =>
  page.getByRole("link", { name, exact: true }).first().click();

/** The tournament that a page has just opened. */
export async function eventOn(server: TestServer, page: Page) {
  await page.waitForURL(/\/desk\/(?!new)/);
  return (path = "") => server.ok("GET", `/api/tournaments/${page.url().split("/")[4]}${path}`);
}
