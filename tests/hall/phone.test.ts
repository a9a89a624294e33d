import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeInBrowser, PHONE } from "../support/browser.ts";
import { createEvent, FIELD, PLAIN_NAMES } from "./events.ts";
import { audit, button, enter, eventually, live, serverForSuite, tab, text, texts } from "./pages.ts";

const card = (page: Page) => page.getByRole("region", { name: "Your tournament" });
const dialog = (page: Page) => page.getByRole("dialog");

describeInBrowser("a player's phone", (open) => {
  const server = serverForSuite();
  const chessOpen = (options = {}) =>
    createEvent(server, {
      players: FIELD,
      rules: "fide-2026",
      stages: [{ format: "dutch", rounds: 3, initialColour: "white" }],
      ...options,
    });

  it("finds a name, and from then on shows the board, opponent, side, results and place", async () => {
    const event = await chessOpen();
    const page = await open(event.url, PHONE);
    await button(page, "Find your name").tap();
    await page.getByLabel("Your name or club").fill("ADA");
    await texts(dialog(page).locator("tbody th")).toEqual(["Ada"]);
    await button(dialog(page), "Ada").tap();
    await text(card(page)).toContain("You are entered");

    await event.advance();
    await text(card(page)).toContain("BOARD 1 ROUND 1 v Gus You have White");
    await text(page.locator(".pairing.mine")).toMatch(/^1 Ada .*Gus/);
    await event.playOpen();
    const { rank } = (await event.get("/standings")).find(({ player }) => player.name === "Ada");
    await text(card(page)).toMatch(new RegExp(`You won 1–0 .*Place ${rank}\\w\\w Points 1`));

    await event.advance();
    await page.reload();
    await text(card(page)).toMatch(/ROUND 2 v .* You have Black/);
    await button(page, /^Your matches/).tap();
    await text(dialog(page).locator("tbody tr").first()).toBe("Round 1 Gus as White 1–0 Won");
    await button(page, "Close").tap();

    // On a tab the card gives way, so that the table is on the first screen.
    await tab(page, "Standings").tap();
    await text(page.locator("tr.mine")).toContain("Ada");
    expect((await page.locator("tbody tr").first().boundingBox()).y).toBeLessThan(PHONE.viewport.height / 2);
    await page.getByRole("link", { name: /^Board \d Ada v/ }).tap();
    await button(page, "Not you?").tap();
    await button(page, "Find your name").waitFor();
    expect(await page.locator(".mine").count()).toBe(0);
  });

  it("gives the place in the player's own section, and opens on that section", async () => {
    const players = PLAIN_NAMES.map((name, seed) => ({ name, group: seed < 5 ? "Open" : "Minor" }));
    const event = await chessOpen({ players, stages: [{ format: "swiss", rounds: 1 }] });
    await event.advance();
    await event.playOpen();
    const [, { player }] = await event.get("/standings?stage=1&group=Minor");
    const page = await open(await event.personalLink(player.name), PHONE);
    await text(card(page)).toContain("Minor 2nd");
    await texts(page.locator(".group-name")).toEqual(["Minor", "Open"]);
    await tab(page, "Crosstable").tap();
    await text(page.locator(".crosstable tr.mine")).toContain(player.name);
  });

  it("reports a result, which counts only once both players agree", async () => {
    const event = await chessOpen({ selfReport: true });
    await event.advance();
    const [{ id }] = await event.open();
    const ada = await open(await event.personalLink("Ada"), PHONE);
    const gus = await open(await event.personalLink("Gus"), PHONE);

    await button(ada, "Report the result").tap();
    await audit(ada, "dialog .choices");
    await dialog(ada)
      .getByRole("button", { name: /Ada wins/ })
      .tap();
    await text(card(ada)).toContain("You reported that you won 1–0");
    await text(card(gus)).toContain("Ada reports that you lost 0–1");
    await audit(gus, ".notice");

    await button(gus, "That is wrong").tap();
    await dialog(gus).getByRole("button", { name: /draw/i }).tap();
    await text(card(ada)).toContain("Gus reports that you drew ½–½");
    expect((await event.get(`/matches/${id}`)).result).toBeNull();
    await button(ada, "Confirm").tap();
    await text(card(gus)).toContain("You drew ½–½");
    expect((await event.get(`/matches/${id}`)).result).toEqual({ score: [0.5, 0.5] });

    // Finding a name gives no rights.
    await button(gus, "Sign out").tap();
    await button(gus, "Find your name").tap();
    await button(dialog(gus), "Ben").tap();
    await text(card(gus)).toContain("open your personal link");
    expect(await button(gus, "Report the result").count()).toBe(0);
  });

  it("answers why this opponent, why this place and what is needed, one tap from the row", async () => {
    const event = await chessOpen();
    for (const _ of [1, 2]) {
      await event.advance();
      await event.playOpen();
    }
    await event.advance();
    const [match] = await event.open();
    const page = await open(event.url, PHONE);

    await page.getByRole("button", { name: /^Board 1:/ }).tap();
    const { reasons } = await event.get(`/matches/${match.id}/explanation`);
    await texts(dialog(page).locator(".reasons li")).toEqual([
      ...new Set(reasons.map((reason) => reason.text)),
    ]);
    await audit(page, ".reasons");
    await button(page, "Close").tap();

    await tab(page, "Standings").tap();
    const rows = await event.get("/standings");
    const at = rows.findIndex(({ decidedBy }) => decidedBy === "BH/C1");
    await page.locator("tbody tr").nth(at).tap();
    const [own, above] = [rows[at], rows[at - 1]].map(
      (row) => row.tiebreaks.find(({ code }) => code === "BH/C1").value,
    );
    const comparison = dialog(page).locator(".comparison").first();
    await text(comparison).toContain(`Behind ${rows[at - 1].player.name}`);
    await text(comparison).toContain(`decides: ${own} against ${above}`);
    await texts(comparison.locator("tfoot td")).toEqual([String(own), String(above)]);
    await audit(page, ".sum");
    await button(page, "Close").tap();

    await button(page, `Chances of ${rows.at(-1).player.name}`).tap();
    await text(dialog(page)).toContain("Out for certain");
    await button(page, "Close").tap();
    await button(page, `Chances of ${rows[0].player.name}`).tap();
    await texts(dialog(page).locator(".prospects dt")).toEqual(["With a win", "With a draw", "With a loss"]);
    await audit(page, ".prospects");
    await button(page, "Close").tap();

    await server.ok("PATCH", event.path, { hideChances: true });
    await eventually(() => button(page, /^Chances of/).count()).toBe(0);
  });

  it("gives the chances in a knockout, and calls a player to a table", async () => {
    const event = await createEvent(server, {
      players: PLAIN_NAMES.slice(0, 4),
      tables: 2,
      stages: [{ format: "single-elimination" }],
    });
    await event.advance();
    const page = await open(await event.personalLink("Ada"), PHONE);
    await text(card(page)).toContain("MATCH 1 SEMI-FINALS v Di Wait to be called");
    await event.run({ type: "call", match: (await event.open())[0].id, table: 2 });
    await text(card(page)).toContain("TABLE 2");
    await button(page, "What do I need?").tap();
    await button(dialog(page), "Top 2").tap();
    await text(dialog(page)).toContain("A win makes sure of a place in the top 2.");
  });

  it("does it all by keyboard, and gives the focus back after a dialog", async () => {
    const event = await chessOpen();
    await event.advance();
    await event.playOpen();
    await event.advance();
    const page = await open(event.url);
    await live(page);
    await enter(button(page, "Find your name"));
    await page.keyboard.type("侯");
    await texts(dialog(page).locator("tbody th")).toEqual(["侯逸凡"]);
    await page.keyboard.press("Enter");
    await text(card(page).getByRole("heading")).toBe("侯逸凡");

    async function ask(opener, answer) {
      await enter(opener);
      await dialog(page).locator(answer).first().waitFor();
      await page.keyboard.press("Escape");
      await eventually(() => opener.evaluate((element) => element === document.activeElement)).toBe(true);
    }
    await ask(page.getByRole("button", { name: /^Board 2:/ }), ".reasons");
    await enter(button(page, "By name"));
    await ask(button(page, "Ben"), ".reasons");
    await enter(tab(page, "Standings"));
    await ask(button(page, "Ben"), ".comparison");
    await ask(button(page, "Chances of Ben"), ".chance");
    await enter(tab(page, "Crosstable"));
    await ask(button(page, "Ben"), "tbody tr");
  });
});
