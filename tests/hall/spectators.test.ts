import { gzipSync } from "node:zlib";
import { expect, it } from "vitest";
import { AWKWARD_NAMES, describeInBrowser, PHONE } from "../support/browser.ts";
import { createEvent, FIELD, numbered } from "./events.ts";
import {
  audit,
  button,
  enter,
  eventually,
  live,
  overhear,
  PROJECTOR,
  serverForSuite,
  tab,
  text,
  texts,
} from "./pages.ts";

describeInBrowser("the public page and the big screen", (open) => {
  const server = serverForSuite();
  async function swiss(options = {}) {
    const event = await createEvent(server, {
      players: FIELD,
      stages: [{ format: "swiss", rounds: 3 }],
      ...options,
    });
    await event.advance();
    return event;
  }

  it.each(["the server restarts", "the network drops"])("catch up by themselves after %s", async (mishap) => {
    const event = await swiss();
    const pages = [await open(event.url, PHONE), await open(`${event.url}/screen?show=pairings`, PROJECTOR)];
    const onEach = (step) => Promise.all(pages.map(step));
    await onEach((page) => Promise.all([live(page), page.locator(".pairing").first().waitFor()]));

    const restarts = mishap === "the server restarts";
    if (restarts) await server.kill();
    else await onEach((page) => page.context().setOffline(true));
    await onEach((page) => text(page.locator(".connection")).toMatch(/reconnecting/i));
    await onEach(async (page) => expect(await page.locator(".pairing").count()).toBe(7));

    if (restarts) await server.restart();
    await event.playOpen();
    await event.advance();
    if (!restarts) await onEach((page) => page.context().setOffline(false));
    const [{ sides }] = await event.open();
    await onEach((page) => text(page.locator("header .eyebrow")).toMatch(/round 2 of 3 ?live/i));
    await onEach((page) =>
      texts(page.locator(".pairing").first().locator(".name")).toEqual(
        sides.map(({ player }) => player.name),
      ),
    );
  });

  it("never show a draft or a private column, even in the organiser's browser", async () => {
    const event = await swiss();
    await event.playOpen();
    await event.run({ type: "draft" });
    const drafted = (await event.get("/draft")).matches.map(({ id }) => JSON.stringify(id));
    expect(JSON.stringify(await event.get("/entries"))).toContain("private0@example.org");

    const page = await open(`${event.url}#key=${server.key}`);
    const heard = await overhear(page);
    await button(page, "Find your name").click();
    await button(page.getByRole("dialog"), "Ada").click();
    await text(page.locator(".my-card")).toContain("Your next pairing will appear here");
    for (const [path, content] of [
      ["/pairings", ".pairing"],
      ["/standings", "tbody tr"],
      ["/crosstable", "tbody tr"],
      ["/screen?show=pairings", ".pairing"],
      ["/screen?show=names", "tbody tr"],
      ["/print/pairings?round=2", "tbody tr"],
      ["/print/names?round=2", "tbody tr"],
      ["/print/slips?round=2", ".state:not(.loading)"],
    ]) {
      await page.goto(event.url + path);
      await page.locator(content).first().waitFor();
      expect(await page.content(), path).not.toMatch(/example\.org|Round 2|>R2</);
    }
    const replies = heard.bodies.join();
    expect(replies).toContain("Александра");
    for (const secret of ["example.org", ...drafted]) expect(replies).not.toContain(secret);

    await event.advance();
    await eventually(() => page.locator(".slip").count()).toBe(6);
  });

  it("close when the event is made private", async () => {
    const event = await swiss();
    const page = await open(event.url, PHONE);
    await live(page);
    await server.ok("PATCH", event.path, { visibility: "private" });
    await page.getByText("There is no tournament at this address").waitFor();
    expect(await page.content()).not.toContain("Ada");
    await audit(page, ".state");
  });

  it("load under 120 KB of compressed script, all from this server", async () => {
    const event = await swiss({
      selfReport: true,
      stages: [
        { format: "swiss", rounds: 3 },
        { format: "single-elimination", size: 4 },
      ],
    });
    const page = await open(await event.personalLink("Ada"), PHONE);
    await button(page, "Report the result").tap();
    await page.locator("dialog .choices").waitFor();
    await button(page, "Close").tap();
    for (const name of ["Standings", "Crosstable"]) {
      await tab(page, name).tap();
      await page.locator("tbody tr").first().waitFor();
    }
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map((entry) => entry.toJSON()),
    );
    expect(loaded.filter(({ name }) => !name.startsWith(`${server.url}/`))).toEqual([]);
    const scripts = loaded.filter(({ name }) => name.endsWith(".js"));
    expect(scripts.reduce((sum, script) => sum + script.encodedBodySize, 0)).toBeLessThan(120_000);
    // Over a hall's plain HTTP, browsers take gzip and nothing better.
    let bytes = 0;
    for (const { name } of scripts) bytes += gzipSync(await (await fetch(name)).text()).length;
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(120_000);
  });

  it("show every view of a Swiss into a knockout without a fault, with awkward names", {
    timeout: 600_000,
  }, async () => {
    const event = await createEvent(server, {
      name: AWKWARD_NAMES[1],
      players: FIELD.toReversed(),
      stages: [
        { format: "dutch", rounds: 2, rules: "fide-2026" },
        { format: "double-elimination", size: 12 },
      ],
    });
    const page = await open(event.url, { ...PROJECTOR });
    await audit(page, "tbody tr");
    await button(page, "Find your name").click();
    await audit(page, "dialog tbody tr");
    await button(page.getByRole("dialog"), AWKWARD_NAMES[1]).click();
    await event.advance();
    await event.playOpen();
    await event.advance();
    await event.run({ type: "clock", action: "start", minutes: 50 });
    await audit(page, ".my-card:has(.my-form):has(.my-table)");
    await button(page, /^Your matches/).click();
    await audit(page, "dialog tbody tr");
    await page.keyboard.press("Escape");
    await button(page, "By name").click();
    await audit(page, ".seats");
    await tab(page, "Standings").click();
    await audit(page, ".cut-line");
    expect(await page.locator("tbody th b").count()).toBe(0);
    await text(page.locator("tbody")).toContain("<b>Bobby</b> & 'Tables'");
    await tab(page, "Crosstable").click();
    await audit(page, ".crosstable");
    await page.goto(`${event.url}/screen`);
    for (const [show, content] of [
      ["Pairings", ".pairing"],
      ["Pairings by name", ".seats"],
      ["Standings", ".standings"],
      ["Round clock", ".still .round-clock"],
    ]) {
      await page.getByLabel("Show").selectOption(show);
      await page.getByLabel("Show").focus();
      await audit(page, content);
    }

    await event.playOpen();
    await event.advance();
    await event.playOpen();
    await page.getByLabel("Show").selectOption("Bracket");
    await audit(page, ".bracket-match");
    await page.goto(`${event.url}/bracket`);
    await audit(page, ".bracket-match.on-path");
    while ((await event.open()).length > 0) await event.playOpen();
    await page.goto(event.url);
    await audit(page, ".champion");
  });

  it("show groups with their cut, the mini-table behind a place, and the confidence", async () => {
    const event = await createEvent(server, { preset: "world-cup", players: FIELD.slice(5) });
    await event.advance();
    // In each group the top seed loses all, and the other three beat each other in a ring.
    const rows = await event.get("/standings?stage=1");
    const place = (id) => rows.findIndex(({ player }) => player.id === id) % 4;
    const commands = (await event.open()).map(({ id, sides }) => {
      const [home, away] = sides.map(({ player }) => place(player.id));
      const goals = (own, other) => (own > 0 && (other === 0 || other === (own % 3) + 1) ? own : 0);
      return { type: "report", match: id, result: { score: [goals(home, away), goals(away, home)] } };
    });
    await event.run({ type: "batch", commands });
    const page = await open(event.url);
    await texts(page.locator(".group-name")).toEqual(["Group A", "Group B"]);
    await text(page.locator(".cut-note")).toBe("The top 2 of each group go on.");
    await eventually(() => page.locator("tr.through").count()).toBe(4);
    await page.getByText("Confidence 100%").waitFor();
    await audit(page, ".standings");
    await page.locator("tbody .row-link").first().click();
    await text(page.getByRole("dialog")).toContain("Among these 3 only");
    await audit(page, "dialog .sum");
    await page.keyboard.press("Escape");
    await tab(page, "Pairings").click();
    await page.getByLabel("Group", { exact: true }).selectOption("Group B");
    await texts(page.locator(".pairing-notes")).toEqual(["Group B", "Group B"]);
  });

  it("show the race of the best thirds before it is settled", async () => {
    const event = await createEvent(server, { preset: "world-cup", players: numbered(12) });
    await event.advance();
    // The better seed wins, by most in group A, whose third therefore has the worst goal difference.
    const commands = (await event.open()).map(({ id, group, sides }) => {
      const [home, away] = sides.map(({ player }) => Number(player.name.slice(7)));
      const goals = { A: 3, B: 2, C: 1 }[group];
      return { type: "report", match: id, result: { score: home < away ? [goals, 0] : [0, goals] } };
    });
    await event.run({ type: "batch", commands });
    const page = await open(event.url, PHONE);
    const race = page.getByRole("region", { name: "Placed 3rd, best first" });
    await texts(race.locator("td.rank")).toEqual(["C", "B", "A"]);
    const through = await race.locator(".through th").allInnerTexts();
    expect(through.length).toBe(2);
    await race.getByRole("button").last().tap();
    await text(page.getByRole("dialog")).toContain("Among the 3 who are 3rd in their groups");
    await event.advance();
    const qualified = (await event.get("/standings?stage=2")).map(({ player }) => player.name);
    expect(qualified).toEqual(expect.arrayContaining(through.map((name) => name.trim())));
  });

  it("scroll the big screen through everyone, and then on to the next panel", async () => {
    const event = await swiss({ players: numbered(40) });
    const page = await open(`${event.url}/screen?seconds=3600`, PROJECTOR);
    const sheet = page.locator(".reel-sheet:not([inert])");
    const next = () => enter(button(page, "Next"));
    const tables = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => String(from + at));
    await texts(sheet.locator(".pairing-table")).toEqual(tables(1, 12));
    await next();
    await texts(sheet.locator(".pairing-table")).toEqual(tables(13, 20));
    await eventually(
      async () => (await sheet.boundingBox()).y - (await page.locator(".reel").boundingBox()).y,
    ).toBeCloseTo(0, -0.5);
    await next();
    await texts(sheet.locator("tbody th")).toEqual(numbered(24));

    await page.goto(`${event.url}/screen?seconds=1`);
    await text(page.locator(".screen-title")).toBe("Pairings by name 2 / 2");
    await event.playOpen();
    await text(page.locator(".screen-title h2")).toBe("Standings");
  });

  it("put the called matches and the queue on the big screen", async () => {
    const event = await swiss({
      players: numbered(8),
      tables: 2,
      stages: [{ format: "double-elimination" }],
    });
    await event.run({ type: "call", match: (await event.open())[0].id, table: 2 });
    const page = await open(`${event.url}/screen?seconds=3600`, PROJECTOR);
    const sheet = page.locator(".reel-sheet:not([inert])");
    await text(sheet).toMatch(/^Called to a table 2 Player 1 v Player 8/);
    await enter(button(page, "Next"));
    await texts(sheet.locator(".pairing-table")).toEqual(["#2", "#3", "#4"]);
    await audit(page, ".pairing");
  });
});
