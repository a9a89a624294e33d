import { expect, it } from "vitest";
import { AWKWARD_NAMES, describeInBrowser } from "../support/browser.ts";
import { createEvent } from "./events.ts";
import { audit, button, enter, serverForSuite, tab, text, texts } from "./pages.ts";

describeInBrowser("the ratings pages", (open) => {
  const server = serverForSuite();

  it("rank players across events, chart one, and follow a correction", async () => {
    const page = await open(`${server.url}/ratings`);
    await page.getByText("Nobody has a rated game yet").waitFor();

    const rival = AWKWARD_NAMES[1];
    async function duel(name) {
      const event = await createEvent(server, {
        name,
        players: ["Ada", rival],
        stages: [{ format: "single-elimination" }],
      });
      await event.advance();
      await event.playOpen();
      return event;
    }
    await duel("Autumn duel");
    const winter = await duel("Winter duel");
    await page.goto(winter.url);
    await tab(page, "Ratings").click();
    // From 1000 with K = 20: 10 for the first win, and 9.4 for the second.
    await texts(page.locator("tbody tr")).toEqual(["1 Ada 1019 +9 2 2 0 0", `2 ${rival} 981 −9 2 0 0 2`]);
    await audit(page, "tbody tr");

    await page.getByLabel("K factor").fill("40");
    await enter(button(page, "Rate again"));
    await text(page.locator("tbody tr").first()).toBe("1 Ada 1038 +18 2 2 0 0");

    await page.getByLabel("Search the ratings").fill("ada");
    await texts(page.locator("tbody th")).toEqual(["Ada"]);
    await enter(tab(page, "Ada"));
    await page.getByRole("img", { name: /from 1000 to 1038/ }).waitFor();
    await texts(page.getByRole("region", { name: "Events" }).getByRole("link")).toEqual([
      "Winter duel",
      "Autumn duel",
    ]);
    const record = page.getByRole("region", { name: "Head to head" }).locator("tbody tr");
    await texts(record).toEqual([`${rival} 2 0 0`]);
    await audit(page, ".rating-chart");

    await enter(button(page, "Glicko-2"));
    await text(page.locator(".rating-now")).toMatch(/^1\d{3} ± \d+ · 1st$/);
    expect(await page.locator(".rating-chart").innerHTML()).not.toContain("NaN");

    const [final] = await winter.get("/matches");
    await winter.run({ type: "correct", match: final.id, result: { score: [0, 1] } });
    await tab(page, rival).click();
    await texts(record).toEqual(["Ada 1 0 1"]);
    await audit(page, ".rating-chart");
  });
});
