import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.ts";
import {
  confirm,
  createEvent,
  eventOn,
  numbered,
  press,
  saved,
  see,
  serverForSuite,
  upload,
} from "./support.ts";

describeInBrowser("Files at the desk", (open) => {
  const server = serverForSuite();

  it("previews an entry list, whose columns can be changed and whose duplicates can be left out", async () => {
    const page = await open(server.signInUrl);
    const rows = [
      "Name;Mystery;E-mail",
      "Jörg Müller;1500;j@example.org",
      "Zoë Adams;1900;z@example.org",
      "Jörg Müller;1400;m@example.org",
      "Åsa Berg;1700;a@example.org",
    ];
    await upload(page, "entries.csv", Buffer.from(rows.join("\r\n"), "latin1"));
    await press(page, "Set up a tournament");
    await see(page, "4 players read");
    await page.getByLabel("Mystery").selectOption("rating");
    await page.getByRole("checkbox", { name: /Row 4 · 1400/ }).uncheck();
    await see(page, "3 players read");
    await press(page, "Create tournament");

    const get = await eventOn(server, page);
    expect(await get("/entries")).toMatchObject([
      { name: "Zoë Adams", rating: 1900, details: { "E-mail": "z@example.org" } },
      { name: "Åsa Berg" },
      { name: "Jörg Müller", rating: 1500 },
    ]);
    expect(JSON.stringify(await get("/players"))).not.toContain("example.org");
  });

  it("refuses a table of results by its row, and carries on from a sound one", async () => {
    const page = await open(server.signInUrl);
    const table = (score) => `Round,Home,Away,Score\n1,Ants,Bees,2-1\n1,Cats,Dogs,${score}\n`;
    await upload(page, "league.csv", table("02-Jan"));
    await see(page, /Row 3/);
    expect(await page.getByRole("button", { name: "Open and carry on" }).isDisabled()).toBe(true);
    await confirm(page, "Cancel");

    await upload(page, "league.csv", table("0-0"));
    await page.getByLabel("Format").selectOption("round-robin");
    await see(page, "4 matches to play");
    await press(page, "Open and carry on");
    expect((await (await eventOn(server, page))("/standings"))[0].player.name).toBe("Ants");
  });

  it("saves every kind of file, and opens the event file and the TRF again", async () => {
    const event = await createEvent(server, {
      players: ["=1+1", "<b>", ...numbered(4)],
      stages: [
        { format: "dutch", rounds: 2 },
        { format: "single-elimination", size: 2 },
      ],
    });
    for (const _ of [1, 2]) {
      await event.run({ type: "advance" });
      await event.playOpen();
    }
    await event.run({ type: "advance" });
    const page = await open(event.desk("/export"));

    for (const table of ["Standings", "Pairings", "Results"]) {
      const csv = await saved(page, `${table}: CSV`);
      expect(csv.name).toMatch(/^Winter-Open.*\.csv$/i);
      expect(String(csv.bytes)).toContain("'=1+1");
      expect(String((await saved(page, `${table}: Excel`)).bytes)).toMatch(/^PK/);
    }
    expect(String((await saved(page, "Results page: HTML")).bytes)).toContain("&lt;b&gt;");
    expect(String((await saved(page, "Bracket: SVG")).bytes)).toContain("<svg");

    const points = (rows) => Object.fromEntries(rows.map((row) => [row.player.name, row.points]));
    for (const file of [
      await saved(page, "Event file: JSON"),
      await saved(page, "Chess rating report: TRF"),
    ]) {
      await page.goto(server.url);
      await upload(page, file.name, file.bytes);
      await see(page, "Winter Open, 6 players");
      await press(page, "Open and carry on");
      const copy = await eventOn(server, page);
      expect(points(await copy("/standings?stage=1"))).toEqual(points(await event.get("/standings?stage=1")));
    }
  });

  it("enters a round from a file", async () => {
    const event = await createEvent(server, {
      players: ["Ada", "Ben"],
      stages: [{ format: "round-robin" }],
    });
    await event.run({ type: "advance" });
    const page = await open(event.desk("/export"));
    await see(page, "Bring results in");
    await upload(page, "round.csv", "White,Black,Result\nben,ADA,1-0\n");
    await confirm(page, "Enter these results");
    expect((await event.get("")).champion.name).toBe("Ben");
  });
});
