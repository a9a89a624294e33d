import { expect, it } from "vitest";
import { describeInBrowser, PHONE } from "../support/browser.ts";
import {
  choose,
  confirm,
  createEvent,
  entryField,
  eventually,
  namesIn,
  numbered,
  press,
  see,
  serverForSuite,
} from "./support.ts";

const THIRTEEN = "Ada Ben Cyrus Dina Eve Femi Gus Hana Ivo Jun Kit Lola Milo".split(" ");

describeInBrowser("An event day", (open) => {
  const server = serverForSuite();

  it("takes 13 pasted names through a Swiss and a top four, across a restart, followed live", async () => {
    const desk = await open(server.signInUrl);
    await desk.getByRole("link", { name: "New tournament" }).click();
    expect(desk.url()).not.toContain("key=");
    await desk.getByLabel("Name of the event").fill("Friday Swiss");
    await desk
      .getByLabel("Names, one a line")
      .fill(THIRTEEN.map((name, index) => `${index + 1}. ${name}`).join("\n"));
    await see(desk, "13 players · 4 rounds · 24 matches");
    await press(desk, "Add a stage");
    await see(desk, "4 players · 2 rounds · 3 matches");
    await press(desk, "Create tournament");
    await see(desk, "Start with 13 players");

    const id = desk.url().split("/").at(-1);
    const read = (path) => server.ok("GET", `/api/tournaments/${id}${path}`);
    const hall = await open(`${server.url}/t/${id}`);

    for (const round of [1, 2, 3, 4]) {
      await press(desk, `Pair round ${round}`);
      await press(desk, "Publish the round");
      await see(desk, "6 matches to play");
      await see(hall, `Round ${round} of 4`);
      await entryField(desk).pressSequentially("1a2b3d");
      await see(desk, "3 matches to play");
      if (round === 3) {
        const before = await read("/matches");
        await server.kill();
        await see(desk, "No connection");
        await server.restart();
        expect(await read("/matches")).toEqual(before);
      }
      await entryField(desk).pressSequentially("4a5a6b");
    }

    await press(desk, "Open the next stage");
    await see(desk, "3 matches to play");
    await entryField(desk).pressSequentially("1a2a");
    await see(desk, "1 match to play");
    await desk.getByRole("button", { name: /^0–1/ }).click();

    await desk.getByRole("region", { name: "Champion" }).waitFor();
    const matches = await read("/matches?status=done");
    expect(matches.filter(({ bye }) => !bye)).toHaveLength(27);
    for (const page of [desk, hall]) {
      await eventually(() => page.getByRole("region", { name: "Champion" }).textContent()).toContain(
        namesIn(matches.at(-1))[1],
      );
    }
  });

  it("keeps an organiser, two scorers and a phone in step through a conflict, an outage and a correction", async () => {
    const event = await createEvent(server, {
      players: numbered(8),
      stages: [{ format: "swiss", rounds: 4 }],
      selfReport: true,
    });
    await event.run({ type: "advance" });
    const firstRound = await event.get("/matches");
    const resultAt = async (table) => (await event.get(`/matches?round=1&table=${table}`))[0].result;
    const player = firstRound[3].sides[0].player;

    const desk = await open(event.desk());
    const ann = await open(await event.link({ role: "scorer", label: "Ann" }));
    const bob = await open(await event.link({ role: "scorer", label: "Bob" }), PHONE);
    const phone = await open(await event.link({ role: "player", player: player.id }), PHONE);
    await see(phone, namesIn(firstRound[3])[1]);
    expect(await ann.getByRole("link", { name: "Settings" }).count()).toBe(0);

    // Bob has table 1 open when Ann's result arrives, and says otherwise.
    await bob.getByRole("button", { name: /^Open: Player 1 / }).click();
    await entryField(ann).pressSequentially("1a");
    await see(bob, "Recorded");
    await press(bob, /^0–1/);
    await see(bob, "A different result is already in");
    expect(await resultAt(1)).toEqual({ score: [1, 0] });
    await confirm(bob, "Keep it");
    expect(await resultAt(1)).toEqual({ score: [1, 0] });

    // Bob loses his signal. What he enters outlives a reload, and even a reply that is lost on the way back.
    await bob.context().setOffline(true);
    await entryField(bob).pressSequentially("2b3d");
    await see(bob, "2 results unsent");
    await bob.route("**/commands", async (route) => route.abort());
    await bob.context().setOffline(false);
    bob.on("dialog", (warning) => warning.accept());
    await bob.reload();
    await see(bob, "2 results unsent");
    expect(await resultAt(2)).toBeNull();
    await bob.route("**/commands", (route) => route.fetch().then(() => route.abort()));
    await eventually(() => resultAt(2)).toEqual({ score: [0, 1] });
    await bob.unrouteAll({ behavior: "ignoreErrors" });
    await see(desk, "1 match to play");
    await bob.getByText("unsent").waitFor({ state: "detached" });
    expect((await event.get("/history")).filter(({ by }) => by === "Bob")).toHaveLength(2);

    // The player reports the last table, and a scorer confirms it.
    await press(phone, /Report/);
    await press(phone, /^1–0/);
    await press(ann, "Confirm");

    await choose(desk, "Other steps", "Pair and publish at once");
    await see(ann, "4 results to come");
    await Promise.all([entryField(ann).pressSequentially("1a2a"), entryField(bob).pressSequentially("3b4b")]);
    await press(desk, "Pair round 3");
    await press(desk, "Publish the round");
    await see(phone, "Round 3");

    // Table 1 of round 1 was the wrong way round after all.
    const pairedSince = async () => (await event.get("/matches")).slice(4).map(namesIn);
    const pointsOf = async (name) => (await event.get(`/standings?search=${name}`))[0].points;
    const [pairings, points] = [await pairedSince(), await pointsOf("Player 1")];
    await desk.getByRole("link", { name: "Matches" }).click();
    await desk.getByLabel("Round", { exact: true }).selectOption("1");
    await desk.getByRole("button", { name: new RegExp(namesIn(firstRound[0]).join(" against ")) }).click();
    await press(desk, /^0–1/);
    await see(desk, /\dnd|\dst|\drd|\dth/);
    expect(await resultAt(1)).toEqual({ score: [1, 0] });
    await confirm(desk, "Correct the result");
    expect(await pointsOf("Player 1")).toBe(points - 1);
    expect(await pairedSince()).toEqual(pairings);

    await press(desk, "Undo");
    await eventually(() => pointsOf("Player 1")).toBe(points);
  });
});
