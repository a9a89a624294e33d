import type { NewTournament } from "../../../api/routes.ts";
import { DrawsheetError } from "../../../engine/errors.ts";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { Tournament } from "../../../library/tournament.ts";

const LARGEST_TREE = 256;

export interface Outline {
  stages?: StageSummary[];
  /** The first knockout, drawn. */
  tree?: { stage: StageSummary; matches: Match[] };
  refusal?: string;
}

/** Tries the set-up on the engine, in the page, to say what it comes to. */
export function outlineOf(options: NewTournament): Outline {
  try {
    const { stages } = Tournament.create(options).summary();
    const knockout = stages.find((stage) => stage.knockout && stage.groups.length <= 1);
    return { stages, tree: knockout && treeOf(knockout, options) };
  } catch (error) {
    if (error instanceof DrawsheetError) return { refusal: error.message };
    throw error;
  }
}

function treeOf(stage: StageSummary, { name, players, seeding }: NewTournament): Outline["tree"] {
  if (stage.entrants < 2 || stage.entrants > LARGEST_TREE) return undefined;
  const { format, thirdPlace, grandFinal, placement, byes } = stage.options;
  const { slots } = stage.options;
  if (slots) {
    const names = slots.map((slot) => slot ?? "Bye");
    return treeOf(
      {
        ...stage,
        number: 1,
        entrants: names.length,
        options: { format, thirdPlace, grandFinal, placement: "adjacent" },
      },
      { name, players: names },
    );
  }
  const known = stage.number === 1 && seeding !== "random" && placement !== "random";
  const trial = Tournament.create({
    name,
    players: known ? players : Array.from({ length: stage.entrants }, (_, index) => `Seed ${index + 1}`),
    seeding: known ? seeding : undefined,
    stages: [
      { format, thirdPlace, grandFinal, byes, placement: placement === "adjacent" ? placement : undefined },
    ],
  });
  trial.advance();
  return { stage, matches: trial.matches() };
}
