import { type DutchFacts, opposite, STRENGTHS } from "./facts.ts";
import type { Colour, DutchInput } from "./input.ts";

export type ColourRule = "wishes" | "stronger" | "wider" | "history" | "rank" | "initial";

export interface ColourChoice {
  /** The colour of the higher-ranked player. */
  colour: Colour;
  rule: ColourRule;
}

/** Allocates colours by the first step of 5.2 that decides. */
export function chooseColour(higher: DutchFacts, lower: DutchFacts, initial: Colour): ColourChoice {
  if (higher.wants === null) {
    if (lower.wants === null) return { colour: initial, rule: "initial" }; // 5.2.5
    return { colour: opposite(lower.wants), rule: "wishes" };
  }
  const { wants } = higher;
  if (wants !== lower.wants) return { colour: wants, rule: "wishes" }; // 5.2.1

  const toWhoeverLeads = (lead: number) => (lead > 0 ? wants : opposite(wants));
  const stronger = STRENGTHS.indexOf(higher.strength) - STRENGTHS.indexOf(lower.strength);
  if (stronger !== 0) return { colour: toWhoeverLeads(stronger), rule: "stronger" }; // 5.2.2
  const wider = Math.abs(higher.colourDifference) - Math.abs(lower.colourDifference);
  if (higher.strength === "absolute" && wider !== 0) return { colour: toWhoeverLeads(wider), rule: "wider" };

  const had = colourWhenLastDifferent(higher.colours, lower.colours);
  if (had !== null) return { colour: opposite(had), rule: "history" }; // 5.2.3
  return { colour: wants, rule: "rank" }; // 5.2.4
}

function colourWhenLastDifferent(own: readonly Colour[], others: readonly Colour[]): Colour | null {
  for (let back = 1; back <= Math.min(own.length, others.length); back++) {
    if (own[own.length - back] !== others[others.length - back]) return own[own.length - back];
  }
  return null;
}

/** Each player's colour under 5.2.5. It alternates down the list of those who have taken part in a pairing. */
export function initialColours({ players, initialColour }: DutchInput): Colour[] {
  let colour = opposite(initialColour);
  return players.map(({ present, card }) => {
    const counted = present || card.some((entry) => entry.opponent !== null || entry.kind === "pairing-bye");
    if (counted) colour = opposite(colour);
    return colour;
  });
}
