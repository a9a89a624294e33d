import fc from "fast-check";
import { DrawsheetError } from "../../src/engine/errors.ts";

const PIECES = [...'0129 =+-wbUHZ.,#\n\t\0é"{[', "", "0000", "9999", "__proto__"];

/** The text after a few slips: characters overwritten or dropped, lines lost or repeated, the end cut off. */
function mutationsOf(text) {
  const slip = fc.tuple(fc.noBias(fc.nat(9)), fc.noBias(fc.nat(text.length)), fc.constantFrom(...PIECES));
  return fc.array(slip, { minLength: 1, maxLength: 3 }).map((slips) => slips.reduce(applySlip, text));
}

function applySlip(text, [kind, at, piece]) {
  const lines = text.split("\n");
  const line = at % lines.length;
  if (kind === 0) return text.slice(0, at);
  if (kind === 1) return lines.toSpliced(line, 1).join("\n");
  if (kind === 2) return lines.toSpliced(line, 0, lines[line]).join("\n");
  return text.slice(0, at) + piece + text.slice(at + (kind === 3 ? 1 : piece.length));
}

/** What a step makes of each mutation that it does not refuse. Any other error fails the test. */
export function survivors(text, runs, step) {
  return fc.sample(mutationsOf(text), { seed: 3, numRuns: runs }).flatMap((mutated) => {
    try {
      return [step(mutated)];
    } catch (error) {
      if (error instanceof DrawsheetError) return [];
      throw new Error(`${error}\n${mutated}`, { cause: error });
    }
  });
}
