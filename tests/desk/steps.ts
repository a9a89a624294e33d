// What a user does at the desk. The tests and scripts/screenshots.ts share it, so it is free of the test runner.
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { TestServer } from "../support/server.ts";

export { createEvent, numbered } from "../support/event.ts";

export const namesIn = (match) => match.sides.map((side) => side.player?.name);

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
