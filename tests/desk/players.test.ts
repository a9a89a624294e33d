import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import {
  choose,
  confirm,
  createEvent,
  entryField,
  eventually,
  namesIn,
  press,
  see,
  serverForSuite,
  visit,
} from "./support.ts";

const NAMES = ["Ada", "Ben", "Cyrus", "Dina", "Eve", "Femi"];
const SWISS = { players: NAMES, stages: [{ format: "swiss", rounds: 3 }] };

describeInBrowser("The field", (open) => {
  const server = serverForSuite();

  it("is checked in, seeded by keys and by drag, and given a fixed table", async () => {
    const event = await createEvent(server, { ...SWISS, checkIn: true });
    const page = await open(event.desk());
    const seeds = async () => (await event.get("/entries")).map(({ name }) => name);
    const handle = (name) => page.getByRole("button", { name: `Move ${name}: drag` });

    await handle("Cyrus").press("ArrowUp");
    await page.keyboard.press("ArrowUp");
    await eventually(seeds).toEqual(["Cyrus", "Ada", "Ben", "Dina", "Eve", "Femi"]);
    await handle("Ada").dragTo(handle("Dina"));
    await eventually(seeds).toEqual(["Cyrus", "Ben", "Dina", "Ada", "Eve", "Femi"]);

    await page.getByRole("searchbox").pressSequentially("ada\nben\ncyr\ndin\n");
    await press(page, "Add");
    await page.getByLabel("Name", { exact: true }).fill("Gus");
    await confirm(page, "Add");
    await see(page, "5 of 7 players here");
    await see(page, "2 players not checked in will be left out");
    await choose(page, "Actions for Ben", "Rename or edit");
    await page.getByLabel("Name", { exact: true }).fill("Benedikt");
    await page.getByLabel("Fixed table").fill("9");
    await confirm(page, "Save");

    await press(page, "Pair round 1");
    await press(page, "Publish the round");
    await see(page, "2 matches to play");
    expect(namesIn((await event.get("/matches?table=9"))[0])).toContain("Benedikt");
  });

  it("puts a walk-in in the section chosen, and celebrates the winner of each section", async () => {
    const players = NAMES.slice(0, 5).map((name, seed) => ({ name, group: seed < 2 ? "Open" : "Minor" }));
    const event = await createEvent(server, { players, stages: [{ format: "swiss", rounds: 1 }] });
    const page = await open(event.desk());
    await press(page, "Add");
    await page.getByLabel("Name", { exact: true }).fill("Gus");
    await page.keyboard.press("Enter");
    expect(await page.locator("dialog select:invalid").count()).toBe(1);
    await page.getByLabel("Section or group").selectOption("Minor");
    await confirm(page, "Add");
    await event.advance();
    expect((await event.get("/matches?search=Gus"))[0].group).toBe("Minor");

    await event.playOpen();
    await eventually(() => page.locator(".winners > div").allTextContents()).toEqual([
      expect.stringMatching(/^Open(Ada|Ben)$/),
      expect.stringMatching(/^Minor · Shared first place\w+$/),
    ]);
  });

  it("has its draft changed by hand, which only the desk sees until it is published", async () => {
    const event = await createEvent(server, SWISS);
    const page = await open(event.desk());
    await press(page, "Pair round 1");
    await press(page, "Ada");
    await press(page, "Ben");
    await press(page, "Pair them together");
    await see(page, "Undo");
    await page.getByRole("button", { name: /Why this pairing: Ada against Ben/ }).waitFor();
    expect(await event.get("/matches")).toEqual([]);
    await press(page, "Publish the round");
    await see(page, "3 matches to play");
    expect((await event.get("/matches?search=Ada"))[0]).toMatchObject({ manual: true });
  });

  it("loses a no-show, takes a late entry, a return, a substitute, a deduction and a disqualification, and resets", async () => {
    const event = await createEvent(server, SWISS);
    await event.run({ type: "advance" });
    const page = await open(event.desk());
    const entry = async (name) => (await event.get(`/entries?search=${name}`))[0];
    const points = async (name) => (await event.get(`/standings?search=${name}`))[0].points;
    const [absent] = namesIn((await event.get("/matches?table=1"))[0]);

    await see(page, "Femi");
    await entryField(page).pressSequentially("1x2d3d");
    await press(page, "Withdraw them");
    await confirm(page, "Withdraw");
    expect((await entry(absent)).status).toBe("withdrawn");

    await visit(page, "Players");
    await choose(page, `Actions for ${absent}`, "Bring back");
    await confirm(page, "Bring back");
    expect((await entry(absent)).status).toBe("active");

    await press(page, "Late entry");
    await page.getByLabel("Name", { exact: true }).fill("Gus");
    await page.getByLabel("Each missed round").selectOption("half");
    await confirm(page, "Add");
    expect(await points("Gus")).toBe(0.5);

    await choose(page, "Actions for Eve", "Substitute");
    await page.getByLabel("Name", { exact: true }).fill("Hana");
    await confirm(page, "Substitute");
    await choose(page, "Actions for Hana", "Adjust points");
    await page.getByLabel("Points").pressSequentially("-1.5");
    await page.getByLabel("Reason").fill("Phone rang");
    await confirm(page, "Adjust");
    expect(await points("Hana")).toBe(-1);

    await choose(page, "Actions for Femi", "Disqualify");
    await confirm(page, "Disqualify");
    expect((await entry("Femi")).status).toBe("disqualified");
    await visit(page, "History");
    await see(page, "Phone rang");

    await visit(page, "Settings");
    await press(page, "Reset…");
    await confirm(page, "Reset");
    expect((await event.get("")).status).toBe("registration");
  });

  it("is seeded by ratings from earlier events", async () => {
    const earlier = await createEvent(server, {
      players: ["Xena", "Yuri"],
      stages: [{ format: "single-elimination" }],
    });
    await earlier.run({ type: "advance" });
    await earlier.playOpen([0, 1]);
    const event = await createEvent(server, { ...SWISS, players: ["Xena", "Yuri"] });
    await choose(await open(event.desk()), "Seed", "By Elo");
    await eventually(async () => (await event.get("/entries"))[0].name).toBe("Yuri");
  });
});
