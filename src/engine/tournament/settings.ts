import { refuse } from "../errors.ts";
import { FORMATS } from "../formats/index.ts";
import type { Game } from "../game.ts";
import { type RuleOptions, resolveRules, type TableRules } from "../standings/index.ts";
import type { Settings, StageOptions } from "./options.ts";
import { checkSlots } from "./slot-layout.ts";
import type { Plugins } from "./state.ts";

/** A stage's own choices, over the tournament's. A stage that names a rule set starts afresh from it. */
export function ruleOptionsOf(settings: Settings, stage: StageOptions): RuleOptions {
  const shared: RuleOptions = stage.rules === undefined ? settings : { elo: settings.elo };
  return {
    rules: stage.rules ?? shared.rules ?? FORMATS[stage.format].defaultRules,
    points: { ...shared.points, ...stage.points },
    tiebreaks: stage.tiebreaks ?? shared.tiebreaks,
    elo: stage.elo || shared.elo ? { ...shared.elo, ...stage.elo } : undefined,
  };
}

export function rulesFor(settings: Settings, stage: StageOptions, plugins: Plugins): TableRules {
  const options = ruleOptionsOf(settings, stage);
  const rules = resolveRules(
    options,
    FORMATS[stage.format].system === "swiss" ? "swiss" : "round-robin",
    plugins.tiebreaks,
  );
  // Where wins qualify, 3-0 must stand above 3-2, whatever the opposition.
  const recordFirst = stage.winsToQualify !== undefined && options.tiebreaks === undefined;
  return recordFirst ? { ...rules, tiebreaks: ["LOSSES", ...rules.tiebreaks] } : rules;
}

export function findGame({ games }: Plugins, name: string): Game {
  const known = games.map((game) => game.name).join(", ");
  return (
    games.find((game) => game.name === name) ??
    refuse("unknown-game", `There is no game ${JSON.stringify(name)}. Choose from ${known}.`)
  );
}

/** Refuses options that contradict each other. */
export function checkSettings(settings: Settings, plugins: Plugins): void {
  settings.stages.forEach((stage, index) => {
    const objection = objectionTo(stage, index);
    if (objection) refuse("invalid-stage", `Stage ${index + 1} ${objection}.`);
    if (stage.game !== undefined) findGame(plugins, stage.game);
    checkSlots(stage);
  });
}

function objectionTo(stage: StageOptions, index: number): string | null {
  const { format, plate, size, qualifiers, slots, groups = 1 } = stage;
  if (plate && index === 0) return "cannot be a plate: there is no stage for it to run beside";
  if (size && qualifiers) return "has both a size and qualifiers per group; give one";
  if (size && size < 2 * groups) return `has ${size} players, too few for ${groups} groups`;
  if (slots && (FORMATS[format].system !== "knockout" || groups > 1))
    return "has a slot layout, which only a single bracket can have";
  if (stage.bestThirds && !slots) return "has a best-thirds table but no slot layout";
  if (stage.freeResults && format !== "swiss") return 'has free results, which need the format "swiss"';
  if (stage.acceleration && stage.rounds === "open") return "is accelerated, which needs a number of rounds";
  return null;
}
