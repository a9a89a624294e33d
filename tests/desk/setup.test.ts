import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import { eventOn, eventually, press, see, serverForSuite } from "./support.ts";

describeInBrowser("Setting up", (open) => {
  const server = serverForSuite();
  async function withField(count) {
    const page = await open(`${server.url}/desk/new#key=${server.key}`);
    await press(page, "Just a number");
    await page.getByLabel("Number of players").fill(String(count));
    return page;
  }

  it("offers a demo on the first visit", async () => {
    const page = await open(server.signInUrl);
    await press(page, "Try a demo event");
    await see(page, "7 matches to play");
  });

  it("draws a knockout from a bare number, with a series length for each round", async () => {
    const page = await withField(11);
    await page.getByRole("radio", { name: /^Knockout/ }).check();
    await see(page, "11 players · 4 rounds · 10 matches");
    expect(await page.locator(".plan dd").allTextContents()).toEqual(["3", "4", "2", "1"]);
    await page.getByRole("button", { name: /Player 8 against Player 9/ }).waitFor();

    await page.getByText("Series length by round").click();
    await page.getByLabel("Semi-finals", { exact: true }).selectOption("3");
    await page.getByLabel("Final", { exact: true }).selectOption("5");
    await press(page, "Create tournament");
    await press(page, "Start the event");
    await see(page, "to play");
    const matches = await (await eventOn(server, page))("/matches");
    expect(matches.slice(-4).map(({ bestOf }) => bestOf)).toEqual([1, 3, 3, 5]);
  });

  it("builds a cup with pots, best thirds, its own layout, a plate and reordered tie-breaks", async () => {
    const page = await withField(12);
    await page.getByRole("radio", { name: /^World Cup/ }).check();
    const [groups, knockout] = [1, 2].map((stage) => page.getByRole("group", { name: `Stage ${stage}` }));
    await groups.getByText("More options").click();
    await groups.getByLabel("Groups are filled").selectOption("pots");
    await groups.getByText("Points and tie-breaks").click();
    const usual = await groups.getByRole("listitem").allTextContents();
    await groups
      .getByRole("button", { name: /arrow keys/ })
      .first()
      .press("ArrowDown");
    expect(await knockout.getByLabel("Plus best of the next").inputValue()).toBe("2");

    await knockout.getByText("Lay out the bracket").click();
    await knockout.getByLabel("First round, top").fill("1A v 3*\n2B");
    await see(page, "Line 2 needs two slots");
    await knockout.getByLabel("First round, top").fill("1A v 3*\n2B v 2C\n1B v 3*\n1C v 2A");
    await knockout.getByLabel("Best-thirds table").fill("groups,1A,1B\nAB,B,A\nAC,C,A\nBC,B,C");
    await page.getByRole("button", { name: /2B against 2C/ }).waitFor();
    await press(page, "Add a stage");
    await see(page, "4 players · 2 rounds · 3 matches");
    await press(page, "Create tournament");

    const { stages } = await (await eventOn(server, page))("/settings");
    expect(stages).toMatchObject([
      { groups: 3, draw: "pots" },
      {
        slots: ["1A", "3*", "2B", "2C", "1B", "3*", "1C", "2A"],
        bestThirds: { AC: { "1A": "C", "1B": "A" } },
      },
      { plate: true },
    ]);
    expect(usual[0]).toContain(`(${stages[0].tiebreaks[1]})`);
    expect(usual[1]).toContain(`(${stages[0].tiebreaks[0]})`);
  });

  it("says why a plan cannot work, and does not create it", async () => {
    const page = await withField(8);
    await page.getByRole("spinbutton", { name: "Rounds" }).fill("5000");
    await page
      .getByRole("complementary")
      .getByText(/rounds/)
      .waitFor();
    await eventually(() => page.getByRole("button", { name: "Create tournament" }).isDisabled()).toBe(true);
  });
});
