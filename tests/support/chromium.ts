import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const folders = (process.env.PATH ?? "").split(delimiter);

export const CHROMIUM =
  process.env.CHROMIUM ??
  NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);

/** A headless Chromium that calls nobody. */
export function launchChromium(): Promise<Browser> {
  if (!CHROMIUM) throw new Error("Chromium is needed: put it on PATH, or name it in CHROMIUM.");
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      "--disable-gpu",
      "--disable-lcd-text",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}
