export { bakuGroupSize, bakuVirtualPoints } from "./baku.ts";
export type { Colour, DutchInput, VirtualPoints } from "./input.ts";
export { pairDutch } from "./pair.ts";
export { DUTCH_REASONS } from "./reasons.ts";
