import type { Match } from "../../../engine/views/types.ts";
import { api } from "../../client/api.ts";
import { sendCommand } from "../../client/command.ts";

const NAMES = `Amara Okafor, Björn Lindqvist, Chen Wei, Dalia Haddad, Emeka Obi, Farah Qureshi, Giulia Conti,
Hana Sato, Ivan Petrov, Jonas Weber, Kavya Nair, Lucía Romero, Mateus Silva, Noor Jansen, Oisín Byrne, Priya Shah`;
const CLUBS = ["Riverside", "Old Town", "Harbour", "University"];

/** Mostly the favourite, with some draws and an upset or two. */
function likelyResult({ id, sides, table, round }: Match) {
  const luck = ((table ?? 0) * 3 + round) % 7;
  const favouriteFirst = (sides[0].player?.rating ?? 0) > (sides[1].player?.rating ?? 0);
  const first = luck === 0 ? 0.5 : Number(favouriteFirst !== (luck === 4));
  return { type: "report" as const, match: id, result: { score: [first, 1 - first] } };
}

/** An event of invented players, half-way through its third round. Resolves to its id. */
export async function createDemo(): Promise<string> {
  const players = NAMES.split(/,\s+/).map((name, index) => ({
    name,
    rating: 2150 - ((index * 7) % 16) * 43,
    club: CLUBS[index % CLUBS.length],
  }));
  const { id } = await api("POST /api/tournaments", {
    body: {
      name: "Demo: Winter Rapid",
      players,
      seeding: "rating",
      rules: "fide-2026",
      stages: [
        { format: "swiss", name: "Swiss", rounds: 4, sides: true },
        { format: "single-elimination", name: "Top four", size: 4 },
      ],
    },
  });
  for (const unplayed of [0, 0, 7]) {
    await sendCommand(id, { type: "advance" });
    const matches = await api("GET /api/tournaments/:id/matches", { params: { id }, query: { open: true } });
    for (const match of matches.slice(unplayed)) await sendCommand(id, likelyResult(match));
  }
  return id;
}
