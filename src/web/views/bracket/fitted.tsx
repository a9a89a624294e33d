import { layOutBracket } from "../../../engine/views/bracket-layout.ts";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { BracketDrawing } from "./drawing.tsx";
import { sizeOf } from "./geometry.ts";

/** A small bracket is enlarged no more than this. */
const MOST_ENLARGED = 1.8;

/** A bracket scaled to fill the box that it is put in, on a screen or on paper. */
export function FittedBracket({ matches, stage }: { matches: readonly Match[]; stage: StageSummary }) {
  const layout = layOutBracket(matches);
  const { width, height } = sizeOf(layout);
  return (
    <svg
      className="fitted-bracket"
      viewBox={`0 0 ${width} ${height}`}
      style={{ maxWidth: width * MOST_ENLARGED }}
      role="presentation"
    >
      <foreignObject width={width} height={height}>
        <BracketDrawing layout={layout} stage={stage} scale={1} />
      </foreignObject>
    </svg>
  );
}
