// Makes the pictures in docs/images from the built app: node scripts/ready.mjs && npx tsx scripts/screenshots.ts
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { launchChromium } from "../tests/support/chromium.ts";
import { startServer } from "../tests/support/server.ts";

const folder = fileURLToPath(new URL("../docs/images/", import.meta.url));
mkdirSync(folder, { recursive: true });

const server = await startServer();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 } });
  await page.goto(server.signInUrl);
  await page.getByRole("button", { name: "Try a demo event" }).click();
  await page.getByRole("button", { name: "Start", exact: true }).click();
  await page.getByRole("button", { name: "Dismiss" }).click();
  await page.getByRole("textbox").fill("3");
  await page.getByText("Leaders").waitFor();
  await page.screenshot({ path: `${folder}desk.png` });
} finally {
  await browser.close();
  await server.stop();
}
