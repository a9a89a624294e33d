import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import {
  confirm,
  createEvent,
  entryField,
  eventually,
  namesIn,
  numbered,
  press,
  see,
  serverForSuite,
  visit,
} from "./support.ts";

describeInBrowser("Entering results", (open) => {
  const server = serverForSuite();
  async function started(options) {
    const event = await createEvent(server, options);
    await event.run({ type: "advance" });
    const page = await open(event.desk());
    await page.getByRole("list", { name: "Open matches" }).waitFor();
    const results = async (query = "") => (await event.get(`/matches?${query}`)).map(({ result }) => result);
    return { event, page, results };
  }

  it("takes forty results typed without a pause, and keeps a slip of the finger in view", async () => {
    const { page, results } = await started({ players: numbered(240), stages: [{ format: "swiss" }] });
    // Tables past the hundredth are not on the page.
    const tables = Array.from({ length: 40 }, (_, index) => 3 * index + 3);
    await page.keyboard.type(`999a1q${tables.map((table) => `${table}${"adb"[(table / 3) % 3]}`).join("")}`);
    await see(page, "80 matches to play");
    const all = await results();
    expect(tables.map((table) => all[table - 1].score[0])).toEqual(
      tables.map((table) => [1, 0.5, 0][(table / 3) % 3]),
    );
    await see(page, "Table 999 was not entered");
    await see(page, "“q” is not a result");
  });

  it("takes games with draws, and a drop", async () => {
    const { event, page, results } = await started({ players: numbered(8), preset: "swiss-top-8" });
    const [leaving] = namesIn((await event.get("/matches?table=4"))[0]);
    await page.keyboard.type("1s2 1-1-1\n3 0-0-3\n4\n");
    await page.getByLabel(`Drop ${leaving}`).check();
    await page.keyboard.press("b");
    await eventually(results).toEqual([
      { score: [2, 1] },
      { score: [1, 1], drawnGames: 1 },
      { score: [0, 0], drawnGames: 3 },
      { score: [0, 2] },
    ]);
    expect((await event.get(`/entries?search=${leaving}`))[0].status).toBe("withdrawn");
  });

  it("asks for a shoot-out, and before a correction voids a played match", async () => {
    const { event, page, results } = await started({
      players: numbered(4),
      rules: "fifa-2026",
      stages: [{ format: "single-elimination" }],
    });
    await page.keyboard.type("2 3-0\n1 1-1\n");
    await press(page, "Enter it again");
    await page.getByLabel("Shoot-out: Player 1").waitFor();
    for (const key of "Tab Tab 4 Tab 3 Enter".split(" ")) await page.keyboard.press(key);
    await eventually(async () => (await results())[0]).toEqual({ score: [1, 1], shootout: [4, 3] });
    await eventually(async () => (await results())[1]).toEqual({ score: [3, 0] });
    await event.playOpen();

    await visit(page, "Matches");
    await page.getByRole("button", { name: /Match 1:/ }).click();
    await page.getByLabel("Shoot-out: Player 4").fill("5");
    await press(page, "Save result");
    await see(page, "1 played match affected");
    await page.getByLabel("Void them").check();
    await confirm(page, "Correct the result");
    expect((await event.get("/matches?open=true")).map(namesIn)).toEqual([["Player 4", "Player 2"]]);
  });

  it("calls matches to stations, where a number means the station and never the match", async () => {
    const { event, page, results } = await started({
      players: numbered(8),
      tables: 2,
      stages: [{ format: "double-elimination" }],
    });
    await press(page, "Call the next 2");
    await see(page, "0 of 2 free");
    await entryField(page).pressSequentially("3a1b#4a");
    await see(page, "Table 3 was not entered");
    await eventually(async () => (await results()).slice(0, 4)).toEqual([
      { score: [0, 1] },
      null,
      null,
      { score: [1, 0] },
    ]);
    await press(page, "Call Player 2 v Player 7");
    await eventually(async () =>
      (await event.get("/matches?open=true&table=1")).map(({ number }) => number),
    ).toEqual([3]);
  });

  it("records the organiser's own lot", async () => {
    const { event, page } = await started({
      players: numbered(3),
      lots: "manual",
      stages: [{ format: "round-robin" }, { format: "single-elimination", size: 2 }],
    });
    await event.playOpen([0.5, 0.5]);
    await press(page, "Record a lot");
    await page.getByRole("button", { name: "Move Player 3: drag" }).press("Home");
    await confirm(page, "Record this order");
    await press(page, "Open the next stage");
    await eventually(async () => (await event.get("/matches?stage=2")).map(namesIn)).toEqual([
      ["Player 3", "Player 1"],
    ]);
  });

  it("shares one clock with a scorer, whose link can be revoked", async () => {
    const { event, page } = await started({ players: numbered(4), stages: [{ format: "swiss" }] });
    await press(page, "Start");
    await press(page, "+5 min");
    await see(page, /^5[1-5]:\d\d$/);
    await press(page, "Start again at 50 min");
    await visit(page, "Share");
    await press(page, "New scorer link");
    await page.getByLabel("Who is it for?").fill("Ann");
    await press(page, "Make the link");
    const scorer = await open(await page.getByRole("textbox", { name: "The scorer’s link" }).inputValue());
    await see(scorer, /^(50|49|48):\d\d$/);
    await confirm(page, "Done");

    await page.getByRole("radio", { name: /^Private/ }).click();
    await page.getByLabel("Show players their chances").click();
    await eventually(() => event.get("")).toMatchObject({ visibility: "private", hideChances: true });
    await press(page, "Revoke the link of Ann");
    await confirm(page, "Revoke");
    await scorer.getByRole("heading", { name: "Sign in" }).waitFor();
  });

  it("shows the network's address in the link and its QR code once the switch is on", async () => {
    const { event, page } = await started({ players: numbered(2), stages: [{ format: "swiss" }] });
    // Stood in for, as the machine may be on no network. tests/server has the real switch.
    let network = { open: false, switchable: true, addresses: [] as string[] };
    await page.route("**/api/network", (route) => {
      if (route.request().postDataJSON()?.open)
        network = { ...network, open: true, addresses: ["http://hall.test:4680"] };
      return route.fulfill({ json: network });
    });
    await visit(page, "Share");
    const code = () => page.getByRole("img", { name: /^QR code/ }).innerHTML();
    const before = await code();
    await page.getByRole("switch").click();
    await eventually(() => page.getByRole("textbox", { name: "The public page" }).inputValue()).toBe(
      `http://hall.test:4680/t/${event.id}`,
    );
    expect(await code()).not.toBe(before);
  });
});
