import type { Trf } from "./types.ts";

export interface TrfSystem {
  system: "swiss" | "round-robin";
  /** How often each pair is due to meet in a round robin. */
  cycles: number;
}

const ROUND_ROBIN = /round[\s_-]*robin|all[\s-]*play[\s-]*all|berger|rundenturnier|toutes[\s-]*rondes/i;
const SWISS = /swiss|dutch|dubov|burstein|schweizer|suisse|suizo/i;

/** Swiss or round robin: by record 192, else by 092, else by the games themselves. */
export function systemOf(trf: Trf): TrfSystem {
  const rounds = trf.plannedRounds ?? trf.pairedRounds;
  const cycles = Math.max(1, Math.ceil(rounds / cycleLength(trf)));
  const { systemCode = "", kind = "" } = trf.details;
  const stated = [systemCode, kind].find((text) => ROUND_ROBIN.test(text) || SWISS.test(text));
  const roundRobin = stated ? ROUND_ROBIN.test(stated) : allHaveMet(trf) || followsBergerTable(trf);
  return roundRobin ? { system: "round-robin", cycles } : { system: "swiss", cycles: 1 };
}

/** An odd field needs one round more, as everybody rests once. */
export const cycleLength = ({ players }: Trf): number =>
  Math.max(1, players.length - 1 + (players.length % 2));

function allHaveMet(trf: Trf): boolean {
  const cycles = trf.pairedRounds / cycleLength(trf);
  if (cycles === 0 || !Number.isInteger(cycles)) return false;
  return trf.players.every(({ entries }) => {
    const meetings = new Map<number, number>();
    for (const entry of entries) {
      if (entry?.opponent != null) meetings.set(entry.opponent, (meetings.get(entry.opponent) ?? 0) + 1);
    }
    return meetings.size === trf.players.length - 1 && [...meetings.values()].every((n) => n === cycles);
  });
}

/** In a Berger table, the indexes of each pair add up to the round's, except against the last number. */
function followsBergerTable(trf: Trf): boolean {
  const length = cycleLength(trf);
  if (trf.pairedRounds === 0 || length < 3) return false;
  return trf.players.slice(0, length).every(({ entries }, index) =>
    entries.slice(0, trf.pairedRounds).every((entry, round) => {
      const opponent = entry?.opponent ?? length;
      return (index + (opponent === length ? index : opponent)) % length === round % length;
    }),
  );
}
