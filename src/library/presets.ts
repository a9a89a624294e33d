import { refuse } from "../engine/errors.ts";
import type { Settings, StageOptions } from "../engine/tournament/options.ts";

export interface Preset {
  name: string;
  label: string;
  description: string;
  /** The settings for a field of this size. */
  options(fieldSize: number): Omit<Settings, "name" | "randomSeed">;
}

const TIC_TAC_TOE = {
  bestOf: 5,
  series: { playAll: true, level: "first-win" },
  game: "tic-tac-toe",
} as const satisfies Partial<StageOptions>;

/** As many groups as give about this many players each. */
const groupsOf = (perGroup: number, fieldSize: number): number =>
  Math.max(1, Math.round(fieldSize / perGroup));

/** The smallest bracket that takes the best two of every group. Best thirds fill it where there are enough. */
function cupSize(groups: number, fieldSize: number): number {
  const full = 2 ** Math.ceil(Math.log2(2 * groups));
  return full <= Math.min(3 * groups, fieldSize) ? full : 2 * groups;
}

export const PRESETS: readonly Preset[] = [
  {
    name: "league",
    label: "League",
    description: "Everyone plays everyone at home and away, with three points for a win.",
    options: () => ({
      rules: "premier-league",
      stages: [{ format: "round-robin", name: "League", cycles: 2 }],
    }),
  },
  {
    name: "world-cup",
    label: "World Cup-style cup",
    description: "Groups of about four, then a knockout with a third-place match.",
    options(fieldSize) {
      const groups = groupsOf(4, fieldSize);
      return {
        rules: "fifa-2026",
        stages: [
          { format: "round-robin", name: "Group stage", groups },
          {
            format: "single-elimination",
            name: "Knockout",
            size: cupSize(groups, fieldSize),
            thirdPlace: true,
          },
        ],
      };
    },
  },
  {
    name: "swiss-top-8",
    label: "Swiss into top 8",
    description: "Best-of-three Swiss rounds with card-game tie-breaks, then a knockout of the best eight.",
    options: () => ({
      rules: "magic",
      stages: [
        { format: "swiss", name: "Swiss", bestOf: 3, order: "random", sides: false },
        { format: "single-elimination", name: "Top 8", size: 8, bestOf: 3, byes: false },
      ],
    }),
  },
  {
    name: "pools-double-elimination",
    label: "Pools into double elimination",
    description: "Round-robin pools of about four; the best two of each go into a double elimination.",
    options: (fieldSize) => ({
      tiebreaks: ["DE", "GD", "GAMES"],
      stages: [
        {
          format: "round-robin",
          name: "Pools",
          groups: groupsOf(4, fieldSize),
          bestOf: 3,
          keepClubsApart: true,
        },
        {
          format: "double-elimination",
          name: "Bracket",
          qualifiers: { perGroup: 2 },
          bestOf: 3,
          bestOfByRound: [{ bracket: "final", round: -1, bestOf: 5 }],
        },
      ],
    }),
  },
  {
    name: "chess-open",
    label: "Chess open",
    description: "FIDE Dutch pairing and FIDE tie-breaks, seeded by rating.",
    options: () => ({ rules: "fide-2026", seeding: "rating", stages: [{ format: "dutch" }] }),
  },
  {
    name: "tic-tac-toe-cup",
    label: "Tic-tac-toe cup",
    description: "A league of five-game matches played on the board here, then semi-finals and a final.",
    options: () => ({
      uniqueNames: true,
      points: { win: 5, draw: 0, loss: 0 },
      tiebreaks: ["DE", "GD", "TPN"],
      stages: [
        { format: "round-robin", name: "League", ...TIC_TAC_TOE },
        {
          format: "single-elimination",
          name: "Finals",
          size: 4,
          byes: false,
          placement: "adjacent",
          ...TIC_TAC_TOE,
        },
      ],
    }),
  },
];

export function findPreset(name: string): Preset {
  const known = PRESETS.map((preset) => preset.name).join(", ");
  return (
    PRESETS.find((preset) => preset.name === name) ??
    refuse("unknown-preset", `There is no preset ${JSON.stringify(name)}. Choose from ${known}.`)
  );
}
