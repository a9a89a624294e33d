import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { AWKWARD_NAMES, describeInBrowser, LAPTOP, PHONE } from "../support/browser.ts";
import { createEvent } from "./events.ts";
import { audit, button, enter, eventually, PROJECTOR, serverForSuite, tabTo, text, texts } from "./pages.ts";

// Cells in reading order, from 1.
const X_WINS = [1, 4, 2, 5, 3];
const O_WINS = [1, 4, 2, 5, 9, 6];
const DRAWN = [1, 2, 3, 5, 4, 6, 8, 7, 9];

const cell = (page: Page, number: number) => page.locator(".tic-tac-toe > button").nth(number - 1);
const HANDS = {
  mouse: (page, number) => cell(page, number).click(),
  touch: (page, number) => cell(page, number).tap(),
  keyboard: (page, number) => page.keyboard.press(String(number)),
};

/** Waits until this page may move after `made` moves. "Next game" goes by itself, so it is pressed in the page. */
const turnAfter = (page: Page, made: number) =>
  page.waitForFunction((free) => {
    for (const next of document.querySelectorAll<HTMLElement>(".series-after button"))
      if (next.textContent === "Next game") next.click();
    return document.querySelectorAll('.tic-tac-toe [aria-disabled="false"]').length === free;
  }, 9 - made);

/** `pages` are those of whoever opens the set and of the other; they swap X each game. */
async function playGames(pages: Page[], games: number[][], hand) {
  for (const [game, cells] of games.entries()) {
    for (const [made, number] of cells.entries()) {
      const page = pages[(game + made) % pages.length];
      await turnAfter(page, made);
      await hand(page, number);
    }
  }
}

const seats = (page: Page) => page.locator(".seat .name");
const onX = (page: Page) => page.locator(".seat:has(.cross) .name").innerText();
const tableRows = (page: Page) => page.getByRole("region", { name: "Table" }).locator("tbody tr:has(th)");

describeInBrowser("the tic-tac-toe cup", (open) => {
  const server = serverForSuite();
  const createCup = (players) =>
    createEvent(server, { name: "Office Cup", preset: "tic-tac-toe-cup", players });

  it("is played by five on one screen to its champion, and reset", { timeout: 900_000 }, async () => {
    const order = ["Ada", "Ben", "Cy", "Di", "Eve"];
    const cup = await createCup(order.toReversed());
    const page = await open(`${cup.url}#key=${server.key}`, {
      ...LAPTOP,
      hasTouch: true,
      reducedMotion: "reduce",
    });
    await button(page, "Start play").click();

    async function playMatch(winnerOf, hand = HANDS.keyboard) {
      await turnAfter(page, 0);
      const pair = (await seats(page).allInnerTexts()).sort();
      const winner = winnerOf(pair);
      const first = (await onX(page)) === winner ? X_WINS : O_WINS;
      await playGames([page], [first, X_WINS, X_WINS, X_WINS, X_WINS], hand);
      await text(page.locator(".announcement")).toBe(`${winner} wins the match 3–2`);
      return pair.join(" v ");
    }
    const nextMatch = () => button(page, "Next match").press("Enter");

    const league = [await playMatch(([better]) => better, HANDS.mouse)];
    await text(tableRows(page).first()).toBe(`1 ${league[0].split(" ")[0]} 1 1 0 +1 5`);
    const board = await page.locator(".tic-tac-toe").boundingBox();
    expect(board.height).toBeCloseTo(board.width, 0);
    while (league.length < 10) {
      await nextMatch();
      league.push(await playMatch(([better]) => better, league.length === 1 ? HANDS.touch : HANDS.keyboard));
    }
    expect(league.toSorted()).toEqual(
      order.flatMap((a, at) => order.slice(at + 1).map((b) => `${a} v ${b}`)),
    );
    await texts(tableRows(page)).toEqual([
      "1 Ada Semi-finalist 4 4 0 +4 20",
      "2 Ben Semi-finalist 4 3 1 +2 15",
      "3 Cy Semi-finalist 4 2 2 0 10",
      "4 Di Semi-finalist 4 1 3 −2 5",
      "5 Eve 4 0 4 −4 0",
    ]);

    await nextMatch();
    expect(await playMatch(() => "Ben")).toBe("Ada v Ben");
    await nextMatch();
    expect(await playMatch(() => "Cy")).toBe("Cy v Di");
    await texts(
      page.locator("tr", { has: page.getByText("Finalist", { exact: true }) }).locator(".row-link"),
    ).toEqual(["Ben", "Cy"]);
    expect(await page.locator(".champion").count()).toBe(0);
    await nextMatch();
    expect(await playMatch(() => "Cy")).toBe("Ben v Cy");
    await text(page.locator(".champion-name")).toBe("Cy");
    await text(tableRows(page).nth(2)).toBe("3 Cy Champion 4 2 2 0 10");
    await audit(page, ".champion");

    await button(page, "Reset the cup").click();
    await button(page, "Reset").click();
    await button(page, "Start play").click();
    await texts(tableRows(page)).toEqual(order.toReversed().map((name, at) => `${at + 1} ${name} 0 0 0 0 0`));
    await turnAfter(page, 0);
    await text(page.locator(".series-score")).toContain("0–0");
    expect(await page.getByText(/champion|finalist|wins/i).count()).toBe(0);

    await button(page, "Reset the cup").click();
    await button(page, "New players").click();
    await page.getByLabel("Names").fill(AWKWARD_NAMES.slice(0, 2).join("\n"));
    await audit(page, "dialog");
    await button(page, "Reset").click();
    await button(page, "Start play").click();
    await texts(tableRows(page).locator("th")).toEqual(AWKWARD_NAMES.slice(0, 2));
    await audit(page, ".tic-tac-toe");
  });

  it("is played on two phones, each on its own turn, while others watch", { timeout: 600_000 }, async () => {
    const cup = await createCup(["Ada", "Ben"]);
    await cup.advance();
    const phones = {
      Ada: await open(await cup.personalLink("Ada"), PHONE),
      Ben: await open(await cup.personalLink("Ben"), PHONE),
    };
    const spectator = await open(cup.url);
    const opener = await onX(spectator);
    const other = opener === "Ada" ? "Ben" : "Ada";
    await text(phones[opener].locator(".announcement")).toBe("Your move");
    for (const page of [phones[other], spectator]) {
      await text(page.locator(".announcement")).toBe(`${opener} to move`);
      expect(await page.locator('.tic-tac-toe [aria-disabled="false"]').count()).toBe(0);
    }

    await playGames([phones[opener], phones[other]], Array(5).fill(DRAWN), HANDS.touch);
    await text(spectator.locator(".series")).toContain("Set 2");
    await phones[other].locator(".seat.to-move", { hasText: other }).waitFor();

    // The other has X in the new set, and loses it 2–2 by losing its opening game.
    const second = [phones[other], phones[opener]];
    await playGames(second, [O_WINS], HANDS.touch);
    await text(spectator.locator(".series-score")).toMatch(/1–0|0–1/);
    await texts(spectator.locator(".pairing-side", { hasText: opener })).toEqual([`${opener} 1`]);
    await playGames(second.toReversed(), [O_WINS, X_WINS, X_WINS, DRAWN], HANDS.touch);
    await text(phones[other].locator(".announcement")).toBe(`${opener} wins the match 2–2`);
    await text(phones[other].locator(".series-after")).toContain("the first game won decides: game 1.");

    // With two players the league leads straight to a final, and the spectator is taken there.
    await text(spectator.locator(".series h2")).toBe("FINAL");
    await text(tableRows(spectator).first()).toBe(`1 ${opener} Finalist 1 1 0 0 5`);
  });

  it("has every move checked by the server", async () => {
    const cup = await createCup(["Ada", "Ben", "Cy"]);
    await cup.advance();
    const [match] = await cup.open();
    const board = () => cup.get(`/matches/${match.id}/board`);
    const { toMove: x } = await board();
    const o = match.sides.find(({ player }) => player.id !== x).player.id;
    const keys = await server.ok("POST", `${cup.path}/player-links`, {});
    async function move(holder, player, number, turn?) {
      const key = keys.find((link) => link.player === holder)?.key ?? null;
      const command = { type: "move", match: match.id, player, move: number, turn };
      return (await server.api("POST", `${cup.path}/commands`, command, { key })).body.code ?? "taken";
    }
    expect(await move(null, x, 4)).toBe("key-required");
    expect(await move(o, x, 4)).toBe("forbidden");
    expect(await move(o, o, 4)).toBe("not-your-turn");
    expect(await move(x, x, 9)).toBe("illegal-move");
    expect(await move(x, x, 4)).toBe("taken");
    expect(await move(o, o, 4)).toBe("illegal-move");
    expect(await move(o, o, 0, 0)).toBe("stale-match");
    expect((await board()).moves).toEqual([4]);
  });

  it("lets one person play the computers by arrow keys, with the board on the big screen", async () => {
    const cup = await createCup([
      "Ada",
      { name: "Deep", computer: "perfect" },
      { name: "Dice", computer: "random" },
    ]);
    await cup.advance();
    const page = await open(`${cup.url}#key=${server.key}`);
    // The two computers need nobody.
    await text(tableRows(page).first()).toMatch(/^1 Deep 1 1 0 \+\d 5$/);
    const screen = await open(`${cup.url}/screen?show=board`, PROJECTOR);
    await page.locator('.tic-tac-toe [aria-disabled="false"]').first().waitFor();
    await text(page.locator(".scoreboard")).toContain("Computer");

    await tabTo(cell(page, 5));
    const marks = (on: Page) => on.locator(".tic-tac-toe .mark").count();
    const before = await marks(page);
    const [key, number] = (await cell(page, 2).locator(".mark").count()) ? ["ArrowDown", 8] : ["ArrowUp", 2];
    await page.keyboard.press(key);
    await page.keyboard.press("Enter");
    await cell(page, number).locator(".mark").waitFor();
    await eventually(() => marks(page)).toBe(before + 2);
    await eventually(() => marks(screen)).toBe(before + 2);
    await audit(screen, ".tic-tac-toe");

    // Ada takes the first free cell, to the end of the cup.
    while ((await page.locator(".champion").count()) === 0) {
      const next = '.champion, .tic-tac-toe [aria-disabled="false"], .series-after button';
      await page.waitForFunction((choices) => {
        const found = document.querySelector<HTMLElement>(choices);
        found?.click();
        return found;
      }, next);
    }
    await text(page.locator(".champion-name")).toBe("Deep");
    const deep = await cup.playerId("Deep");
    const games = (await cup.get(`/matches?player=${deep}`)).flatMap((played) => played.games);
    expect(games.length).toBeGreaterThanOrEqual(15);
    expect(games.filter(({ winner }) => winner !== null && winner !== deep)).toEqual([]);

    await enter(page.getByRole("button", { name: /^Game 1:/ }));
    await text(page.locator(".announcement")).toMatch(/(wins game 1|Game 1 is drawn)$/);
  });

  it("separates three level players without a play-off, and says how", async () => {
    const cup = await createCup(["Ada", "Ben", "Cy"]);
    await cup.advance();
    const wins = { "Ada Ben": ["Ada", 3], "Ben Cy": ["Ben", 5], "Ada Cy": ["Cy", 3] };
    for (const { id, sides } of await cup.open()) {
      const names = sides.map(({ player }) => player.name);
      const [winner, games] = wins[names.toSorted().join(" ")];
      const score = names.map((name) => (name === winner ? games : 5 - games));
      await cup.run({ type: "report", match: id, result: { score } });
    }
    const page = await open(`${cup.url}#key=${server.key}`);
    await texts(tableRows(page)).toEqual(["1 Ben 2 1 1 +4 5", "2 Ada 2 1 1 0 5", "3 Cy 2 1 1 −4 5"]);
    await button(page, "Ben").click();
    await text(page.getByRole("dialog")).toMatch(/Ahead of Ada .*decides: 4 against 0/);
    await page.keyboard.press("Escape");
    await button(page, "Open the next stage").click();
    await text(page.locator(".pairings")).toMatch(/Ben .*Ada .*Final/);
  });
});
