import { refuse } from "../../engine/errors.ts";
import { roundsToHalve } from "../../engine/formats/format.ts";
import { LIMITS } from "../../engine/limits.ts";
import { bakuGroupSize, bakuVirtualPoints } from "../../engine/pairing/dutch/baku.ts";
import { fromMillipoints } from "../../engine/points.ts";
import type { Settings, StageOptions } from "../../engine/tournament/options.ts";
import { Tournament } from "../../library/tournament.ts";
import { Replay } from "./import-rounds.ts";
import { quoted } from "./lines.ts";
import { detailsOf, infoOf } from "./notes.ts";
import { isCurrentDutch } from "./pair.ts";
import { hasVirtualPoints, initialSideOf, namesBaku } from "./pairing.ts";
import { readTrf } from "./read.ts";
import { cycleLength, systemOf } from "./system.ts";
import { tiebreaksOf } from "./table.ts";
import { MAX_ROUNDS, type Trf } from "./types.ts";

/** The event in a TRF, ready to carry on: a Swiss by the Dutch system, or a round robin. */
export function importTrf(text: string): { tournament: Tournament; warnings: string[] } {
  const trf = readTrf(text);
  if (trf.players.length < 2)
    refuse("too-few-players", "A tournament needs two players, and this TRF has one.");
  const tiebreaks = tiebreaksOf(trf);
  const warnings = [...trf.warnings, ...tiebreaks.warnings];
  if (trf.players.some(({ entries }) => entries.some((entry) => entry && "WDL".includes(entry.result)))) {
    warnings.push(
      "Unrated games (W, D, L) were entered as ordinary ones, and will be exported as 1, = and 0.",
    );
  }
  const { system, cycles } = systemOf(trf);
  const stage = system === "swiss" ? swissStage(trf, warnings) : roundRobinStage(trf, cycles);
  const tournament = Tournament.create({
    name: trf.details.name?.slice(0, LIMITS.nameLength) ?? "Imported event",
    players: trf.players.map((player) => ({
      name: player.name,
      rating: player.rating,
      details: detailsOf(player),
    })),
    stages: [stage],
    // A late entrant then takes the pairing number that their rating gives (C.04.2).
    seeding: system === "swiss" && isInRatingOrder(trf) ? "rating" : "entry",
    rules: "fide-2026",
    points: trf.points,
    tiebreaks: tiebreaks.known,
    info: infoOf(trf),
  });
  const ids = tournament.players.map(({ id }) => id);
  const replay = new Replay(trf, tournament, warnings);
  if (system === "swiss") {
    const rounds = typeof stage.rounds === "number" ? stage.rounds : 0;
    tournament.execute({ type: "configure", settings: pairingSettings(trf, ids, rounds) });
    replay.swiss(rounds);
  } else {
    replay.roundRobin();
  }
  return { tournament, warnings };
}

const isInRatingOrder = ({ players }: Trf): boolean =>
  players[0].rating !== null &&
  players.every(({ rating }, index) => index === 0 || (rating ?? 0) <= (players[index - 1].rating ?? 0));

function swissStage(trf: Trf, warnings: string[]): StageOptions {
  const mentioned = trf.players.reduce(
    (most, { entries }) => Math.max(most, entries.findLastIndex((entry) => entry !== null) + 1),
    0,
  );
  const least = trf.pairedRounds === 0 ? roundsToHalve(trf.players.length) : 0;
  const rounds = trf.plannedRounds ?? Math.max(mentioned, least);
  if (trf.plannedRounds === null) {
    warnings.push(
      `The file does not say how many rounds are planned; taken as ${rounds}, which can be changed.`,
    );
  }
  const { systemCode = "FIDE_DUTCH" } = trf.details;
  if (!isCurrentDutch(systemCode) && rounds > trf.pairedRounds) {
    warnings.push(`The file names ${quoted(systemCode)}; further rounds follow the current Dutch system.`);
  }
  return {
    format: "dutch",
    rounds,
    initialColour: initialSideOf(trf) === 1 ? "black" : "white",
    ...(namesBaku(trf) && { acceleration: "baku" }),
  };
}

function roundRobinStage(trf: Trf, cycles: number): StageOptions {
  const rounds = trf.plannedRounds ?? Infinity;
  return { format: "round-robin", cycles, ...(rounds < cycles * cycleLength(trf) && { rounds }) };
}

function pairingSettings(
  trf: Trf,
  ids: readonly string[],
  rounds: number,
): Pick<Settings, "keepApart" | "virtualPoints"> {
  const keepApart = trf.forbidden.map(({ players, firstRound, lastRound }) => ({
    players: players.map((player) => ids[player]),
    ...(firstRound > 1 && { fromRound: firstRound }),
    ...(lastRound < MAX_ROUNDS && { toRound: Math.max(1, lastRound) }),
  }));
  return {
    ...(keepApart.length > 0 && { keepApart }),
    ...(hasVirtualPoints(trf) && !spellsOutBaku(trf, rounds) && { virtualPoints: virtualGrants(trf, ids) }),
  };
}

/** Such points are better kept as the rule, which also covers late entrants. */
function spellsOutBaku(trf: Trf, rounds: number): boolean {
  if (!namesBaku(trf)) return false;
  const due = bakuVirtualPoints(bakuGroupSize(trf.players.length), rounds, trf.points);
  return trf.players.every(({ virtualPoints }, player) =>
    Array.from({ length: rounds }).every(
      (_, round) => (virtualPoints[round] ?? 0) === due(player, round + 1),
    ),
  );
}

/** One grant for each round and value. A file of nothing but zeros keeps them: they override Baku. */
function virtualGrants(trf: Trf, ids: readonly string[]): Settings["virtualPoints"] {
  const grants = new Map<string, NonNullable<Settings["virtualPoints"]>[number]>();
  const anyPoints = trf.players.some(({ virtualPoints }) => virtualPoints.some((points) => points !== 0));
  trf.players.forEach(({ virtualPoints }, player) => {
    virtualPoints.forEach((points, index) => {
      if (points === 0 && anyPoints) return;
      const [key, round] = [`${index}/${points}`, index + 1];
      const grant = grants.get(key) ?? {
        players: [],
        fromRound: round,
        toRound: round,
        points: fromMillipoints(points),
      };
      grant.players.push(ids[player]);
      grants.set(key, grant);
    });
  });
  return [...grants.values()];
}
