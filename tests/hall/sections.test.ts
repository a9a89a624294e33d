import { describe, expect, it } from "vitest";
import { layOutBracket } from "../../src/engine/views/bracket-layout.ts";
import { Tournament } from "../../src/library/tournament.ts";
import { neighbour } from "../../src/web/views/bracket/geometry.ts";
import { bracketCuts, stageSheets } from "../../src/web/views/bracket/sections.ts";

function draw(format, size) {
  const players = Array.from({ length: size }, (_, seed) => `Player ${seed + 1}`);
  const cup = Tournament.create({
    name: "Cup",
    players,
    stages: [{ format, thirdPlace: format === "single-elimination" || undefined }],
  });
  cup.advance();
  return { matches: cup.matches(), stage: cup.summary().stages[0] };
}

describe.each(["single-elimination", "double-elimination"])("the parts of a %s", (format) => {
  it.each([2, 3, 13, 33, 128, 130, 1000])(
    "hold every match of %i entrants, with no two boxes on top of each other",
    (size) => {
      const { matches, stage } = draw(format, size);
      for (const parts of [stageSheets(stage, matches, 8), bracketCuts(matches, stage.rounds, 64)]) {
        expect(new Set(parts.flatMap((part) => part.matches)).size).toBe(matches.length);
        expect(new Set(parts.map((part) => part.name)).size).toBe(parts.length);
        for (const part of parts) {
          const { boxes } = layOutBracket(part.matches);
          expect(boxes.length).toBe(part.matches.length);
          expect(boxes.length).toBeLessThan(6 * 64);
          const clashes = boxes.filter((box) =>
            boxes.some(
              (other) => other !== box && other.column === box.column && Math.abs(other.row - box.row) < 1,
            ),
          );
          expect(clashes).toEqual([]);
        }
      }
    },
  );

  it.each([2, 5, 32])("let the arrow keys reach every match of %i entrants", (size) => {
    const layout = layOutBracket(draw(format, size).matches);
    const reached = new Set([0]);
    for (const box of reached) {
      for (const direction of ["up", "down", "left", "right"] as const)
        reached.add(neighbour(layout, box, direction));
    }
    expect(reached.size).toBe(layout.boxes.length);
  });
});
