import type { ReasonTexts } from "../round.ts";

export const DUTCH_REASONS: ReasonTexts = {};
