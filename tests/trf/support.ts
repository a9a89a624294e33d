import { pairDutch } from "../../src/engine/pairing/dutch/index.ts";
import { RandomEvent } from "../../src/files/trf/generate.ts";
import { readGeneratorSettings } from "../../src/files/trf/generator-settings.ts";
import { pairingInputOf } from "../../src/files/trf/pairing.ts";

/** A record 001. Rounds are given like "2 w 1" and "0000 - H", and "" leaves one blank. */
export function line(rank, total, rounds = [], { name = `Player ${rank}`, rating = "" } = {}) {
  const start = `001 ${String(rank).padStart(4)}      ${name.padEnd(33)} ${String(rating).padStart(4)}`;
  const points = (typeof total === "number" ? total.toFixed(1) : total).padStart(4);
  return `${start.padEnd(80)}${points}     ${rounds.map((round) => round.padStart(10)).join("")}`;
}

export const file = (...lines) => `${lines.flat().join("\n")}\n`;

/** Five players after two rounds. */
export const CLUB = [
  line(1, 1.5, ["3 w 1", "2 b ="], { name: "Ångström, Åsa", rating: 2100 }),
  line(2, 1.5, ["4 b 1", "1 w ="], { name: "Bell, Ben", rating: 2000 }),
  line(3, 1, ["1 b 0", "5 w 1"], { name: "Cruz, Cy", rating: 1900 }),
  line(4, 1, ["2 w 0", "0000 - U"], { name: "Dahl, Di" }),
  line(5, 1, ["0000 - U", "3 b 0"], { name: "Ek, Eve" }),
];

export const field = (size) => Array.from({ length: size }, (_, index) => line(index + 1, 0));

/** A generated event with every kind of result and bye, stopped after `played` rounds. */
export function randomTrf(
  seed,
  { players = 14, rounds = 5, played = rounds, baku = false, config = "" } = {},
) {
  const settings = readGeneratorSettings(
    `PlayersNumber=${players}\nRoundsNumber=${rounds}\nForfeitRate=8\nZPBRate=12\nHPBRate=15\nFPBRate=30\n${config}`,
  );
  const event = new RandomEvent({ seed: String(seed), settings, baku });
  while (event.trf.pairedRounds < played) {
    event.requestByes();
    event.play(pairDutch(pairingInputOf(event.trf)));
  }
  if (played < rounds) event.requestByes();
  return event.trf;
}

export function refusal(step) {
  try {
    step();
  } catch (error) {
    return error;
  }
  throw new Error("It was not refused.");
}
