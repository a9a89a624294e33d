// Makes the pictures in docs/images from the built app: node scripts/ready.mjs && npx tsx scripts/screenshots.ts
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import { createEvent, entryField, press, see, upload, visit } from "../tests/desk/steps.ts";
import { launchChromium } from "../tests/support/chromium.ts";
import { startServer } from "../tests/support/server.ts";

const ENTRIES = `First name,Surname,Elo,Club,E-mail
Amara,Okafor,2150,Riverside,amara@example.org
Björn,Lindqvist,1849,Old Town,bjorn@example.org
Dalia,Haddad,1935,Harbour,dalia@example.org
Emeka,Obi,1634,Riverside,emeka@example.org
Hana,Sato,2107,University,hana@example.org
Ivan,Petrov,1806,Old Town,ivan@example.org
Kavya,Nair,1892,Harbour,kavya@example.org
Noor,Jansen,1677,University,noor@example.org`;
const TEAMS = ["Falcons", "Otters", "Comets", "Badgers", "Herons", "Pumas", "Vikings", "Wasps"];

const folder = fileURLToPath(new URL("../docs/images/", import.meta.url));
mkdirSync(folder, { recursive: true });

/** The content policy would refuse the style that hides the toasts. */
const UNGUARDED = { bypassCSP: true };

const save = (subject: Page | Locator, name: string) =>
  subject.screenshot({ path: `${folder}${name}.png`, style: ".toasts { display: none }" });

const server = await startServer();
const browser = await launchChromium();
try {
  const page = await browser.newPage({ viewport: { width: 1200, height: 720 }, ...UNGUARDED });
  page.setDefaultTimeout(90_000);
  await page.goto(server.signInUrl);
  await press(page, "Try a demo event");
  await press(page, "Start");
  await see(page, "Time left");
  await see(page, "Leaders");
  await entryField(page).fill("3");
  await save(page, "desk");

  await page.setViewportSize({ width: 1040, height: 620 });
  await page.goto(`${server.url}/desk/new`);
  await upload(page, "entries.csv", ENTRIES);
  await page.getByLabel("Name of the event").fill("Club championship");
  await see(page, "8 players · 3 rounds");
  await save(page, "set-up");

  await press(page, "Create tournament");
  await press(page, "Pair round 1");
  await press(page, /^Hana Sato/);
  await press(page, /^Kavya Nair/);
  await save(page, "draft");

  const cup = await createEvent(server, {
    name: "Spring Cup",
    players: TEAMS,
    rules: "fifa-2026",
    stages: [{ format: "single-elimination" }],
  });
  await cup.run({ type: "advance" });
  await cup.playOpen([2, 1]);
  await cup.playOpen([3, 0]);
  await page.setViewportSize({ width: 1040, height: 900 });
  await page.goto(cup.desk());
  await visit(page, "Matches");
  await press(page, /Match 1:/);
  await page.getByLabel("Goals: Wasps").fill("3");
  await press(page, "Save result");
  await page.getByLabel("Void them").check();
  await save(page.getByRole("dialog"), "correction");

  const league = await createEvent(server, { name: "Youth League", players: TEAMS, preset: "league" });
  await league.run({ type: "advance" });
  const phone = await browser.newPage({
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    colorScheme: "dark",
    ...UNGUARDED,
  });
  await phone.goto(await league.link({ role: "scorer", label: "Tent" }));
  await see(phone, "Falcons");
  await phone.context().setOffline(true);
  await entryField(phone).pressSequentially("1 2-1\n");
  await see(phone, "1 result unsent");
  await save(phone, "scorer");
} finally {
  await browser.close();
  await server.stop();
}
