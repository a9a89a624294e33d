export { type Compatible, maximumMatching } from "./cardinality.ts";
export { lexicographicUnits, NONE, WeightedGraph } from "./graph.ts";
export type { Solution } from "./solution.ts";
export { maximumWeightPerfectMatching } from "./weighted.ts";
