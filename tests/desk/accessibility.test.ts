import { expect, it } from "vitest";
import { AWKWARD_NAMES, describeInBrowser, expectAccessible } from "../support/browser.ts";
import { choose, createEvent, entryField, press, see, serverForSuite, upload, visit } from "./support.ts";

const [LONG, WIDE] = AWKWARD_NAMES;
const players = AWKWARD_NAMES.map((name, index) => ({
  name,
  club: WIDE,
  rating: 2000 - index,
  details: { [WIDE]: WIDE },
}));
const SWISS = {
  name: WIDE,
  players,
  stages: [
    { format: "swiss", rounds: 2 },
    { format: "single-elimination", size: 4 },
  ],
};

async function check(page, text) {
  await see(page, text);
  await page.locator(".loading").first().waitFor({ state: "detached" });
  await expectAccessible(page);
}

/** The dialog must also hold the focus, and close on Escape. */
async function checkDialog(page, text) {
  await page.getByRole("dialog").getByText(text).first().waitFor();
  await check(page, text);
  expect(await page.locator("dialog:focus-within").count()).toBe(1);
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Presses Tab until the focus is on the named control, and then Enter. */
async function tabTo(page, role, name) {
  const control = page.getByRole(role, { name, exact: true }).first();
  await control.waitFor();
  for (let presses = 0; !(await control.evaluate((element) => element.matches(":focus"))); presses++) {
    expect(presses, `Tab never reaches ${name}`).toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

describeInBrowser("Every desk page and dialog, with awkward names", (open) => {
  const server = serverForSuite();
  async function started(options = {}) {
    const event = await createEvent(server, { ...SWISS, ...options });
    await event.run({ type: "advance" });
    return event;
  }

  it("before there is a tournament", async () => {
    await check(await open(server.url), "Link or key");
    const page = await open(server.signInUrl);
    await check(page, "Try a demo");
    await choose(page, "Menu", "Light or dark");
    await checkDialog(page, "Auto");
    await choose(page, "Menu", "Sign out");
    await checkDialog(page, "forgets its keys");
    await upload(page, `${WIDE}.csv`, `Home,Away,Score\n${LONG},${WIDE},2-1\n`);
    await checkDialog(page, "2 players.");
    await page.goto(`${server.url}/desk/nowhere`);
    await check(page, "nothing at this address");
  });

  it("setting up", async () => {
    const page = await open(`${server.url}/desk/new#key=${server.key}`);
    await upload(
      page,
      `${WIDE}.csv`,
      ["Name,Club", ...[...AWKWARD_NAMES, WIDE, "Ada"].map((name) => `${name},${LONG}`)].join("\n"),
    );
    await page.getByRole("radio", { name: /^World Cup/ }).check();
    await see(page, "Lay out the bracket");
    await page
      .locator("details")
      .evaluateAll((all) => all.map((details) => details.toggleAttribute("open", true)));
    await check(page, "Possible duplicates");
    await page.getByRole("radio", { name: /^Tic-tac-toe/ }).check();
    await expectAccessible(page);
  });

  it("registration and the draft", async () => {
    const event = await createEvent(server, { ...SWISS, checkIn: true });
    const page = await open(server.signInUrl);
    await check(page, WIDE);
    await page.goto(event.desk());
    await check(page, "0 of 6 players here");
    await press(page, `Actions for ${WIDE}`);
    await check(page, "Move to seed");
    await page.keyboard.press("Escape");
    for (const [item, text] of [
      ["Rename or edit", "Private"],
      ["Move to seed", "New seed"],
      ["Remove", "Removed"],
    ]) {
      await choose(page, `Actions for ${WIDE}`, item);
      await checkDialog(page, text);
    }
    await press(page, "Add");
    await press(page, "A list or a file");
    await checkDialog(page, "Names, one a line");
    await choose(page, "Check-in", "Check everyone in");
    await see(page, "Start with 6");
    await choose(page, "Other steps", "by hand");
    await page.getByRole("dialog").getByRole("button", { name: WIDE }).click();
    await checkDialog(page, "has the bye");
    await press(page, "Pair round 1");
    await page.locator(".player-chip", { hasText: WIDE }).click();
    await check(page, "Give the bye");
  });

  it("a round in play", async () => {
    const event = await started({ tables: 2, selfReport: true });
    const [match] = await event.get("/matches");
    await event.run({
      type: "claim",
      match: match.id,
      player: match.sides[0].player.id,
      result: { score: [1, 0] },
    });
    const page = await open(event.desk());
    await press(page, "Call the next 2");
    await press(page, "Start");
    await entryField(page).pressSequentially("9a2");
    await check(page, "was not entered");
    await page.keyboard.press("Enter");
    await checkDialog(page, "Leaving after");
    await entryField(page).pressSequentially("2\n");
    await press(page, "Send to a table");
    await checkDialog(page, "first free one");
    await page.getByRole("banner").getByRole("button", { name: "Undo" }).click();
    await checkDialog(page, /clock/);
    await choose(page, "Other steps", "Change pairings");
    await check(page, "Changing round 1");
  });

  it("what can happen to a player", async () => {
    const page = await open((await started()).desk("/players"));
    await check(page, LONG);
    await press(page, "Late entry");
    await checkDialog(page, "Each missed round");
    for (const [item, text] of [
      ["Byes", "Counts as"],
      ["Substitute", "takes over"],
      ["Adjust", "Fair play"],
      ["Withdraw", "Reason"],
      ["Personal link", "own result"],
    ]) {
      await choose(page, `Actions for ${WIDE}`, item);
      await checkDialog(page, text);
    }
  });

  it("the organiser's other pages", async () => {
    const event = await started();
    await event.playOpen();
    const page = await open(event.desk());
    await check(page, "Confidence");
    for (const [name, text] of [
      ["Matches", LONG],
      ["Standings", "Crosstable"],
      ["History", "Created"],
      ["Print and export", "Bring results in"],
    ]) {
      await visit(page, name);
      await check(page, text);
    }
    await upload(page, "round.csv", `Home,Away,Score\n${LONG},${WIDE},what\n`);
    await checkDialog(page, "Row 2");
    await visit(page, "Settings");
    await page.getByLabel("Place", { exact: true }).fill("Oslo");
    await check(page, "Unsaved changes");
    for (const [button, text] of [
      ["Review and save", "Changed"],
      ["Reset…", "The same players"],
      ["Delete…", "cannot be undone"],
    ]) {
      await press(page, button);
      await checkDialog(page, text);
    }
  });

  it("sharing", async () => {
    const page = await open((await started()).desk("/share"));
    await press(page, "New scorer link");
    await page.getByLabel("Who is it for?").fill(WIDE);
    await expectAccessible(page);
    await press(page, "Make the link");
    await checkDialog(page, "shown only now");
    await check(page, "Revoke");
    await press(page, /^Revoke/);
    await checkDialog(page, "stops working");
    await press(page, "Players");
    await press(page, "Links for all players");
    await press(page, "Make the links");
    await check(page, "Print these now");
  });

  it("a scorer's questions", async () => {
    const event = await started({ rules: "fifa-2026" });
    const page = await open(await event.link({ role: "scorer" }));
    await see(page, LONG);
    await page.context().setOffline(true);
    await entryField(page).pressSequentially("1 0-2\n");
    await check(page, "1 result unsent");
    await event.playOpen();
    await page.context().setOffline(false);
    await checkDialog(page, "Use mine");
    await check(page, "could not be recorded");
  });

  it("lots, a bracket, its corrections and the champion", async () => {
    const event = await started({
      lots: "manual",
      rules: "fifa-2026",
      stages: [{ format: "round-robin" }, SWISS.stages[1]],
    });
    await event.playOpen([0, 0]);
    const page = await open(event.desk());
    await check(page, "Level on everything");
    await press(page, "Record a lot");
    await checkDialog(page, "winner of the toss");
    await choose(page, "Other steps", "Draw every lot");
    await entryField(page).pressSequentially("1\n");
    await page.getByRole("spinbutton").first().waitFor();
    for (const key of ["1", "Tab", "1"]) await page.keyboard.press(key);
    await checkDialog(page, "settled another way");
    await event.playOpen();
    await event.playOpen();
    await check(page, "Play again");
    await visit(page, "Matches");
    await check(page, "Semi-finals");
    await page.getByRole("button", { name: /Match 1:/ }).click();
    await page.getByRole("spinbutton").last().fill("2");
    await press(page, "Save result");
    await checkDialog(page, "Void them");
  });

  it("runs an event from its names to its champion by keyboard alone", async () => {
    const page = await open(`${server.url}/desk/new#key=${server.key}`);
    await tabTo(page, "textbox", "Names, one a line");
    await page.keyboard.insertText(AWKWARD_NAMES.slice(0, 2).join("\n"));
    await see(page, "2 players · 1 round");
    await tabTo(page, "button", "Create tournament");
    await tabTo(page, "button", "Pair round 1");
    await tabTo(page, "button", "Publish the round");
    await page.getByRole("list", { name: "Open matches" }).waitFor();
    await page.keyboard.type("1b");
    await see(page, "Play again");
    await page.keyboard.press("Control+z");
    await page.getByRole("dialog").getByText("nobody yet").waitFor();
    await page.keyboard.press("Enter");
    await see(page, "1 match to play");
    for (const name of [
      "Players",
      "Matches",
      "Standings",
      "Share",
      "Print and export",
      "History",
      "Settings",
    ]) {
      await tabTo(page, "link", name);
      await page.waitForFunction((title) => document.title.startsWith(title), name);
    }
  });
});
