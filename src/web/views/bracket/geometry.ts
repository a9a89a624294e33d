import type { BracketLayout } from "../../../engine/views/bracket-layout.ts";

/** In pixels, before zooming. */
export const BOX = { width: 216, height: 58 };
const PITCH = { column: 256, row: 74 };
/** The winner's own column, after the last round. */
export const CROWN = { gap: 20, width: 132 };
const MARGIN = 20;
const CORNER = 8;

export type Direction = "up" | "down" | "left" | "right";

export const placeOf = ({ column, row }: { column: number; row: number }) => ({
  left: MARGIN + column * PITCH.column,
  top: MARGIN + row * PITCH.row,
});

export function sizeOf(layout: BracketLayout) {
  const { left, top } = placeOf({ column: layout.columns - 1, row: layout.rows - 1 });
  const crown = layout.decider === null ? 0 : CROWN.gap + CROWN.width;
  return { width: left + BOX.width + crown + MARGIN, height: top + BOX.height + MARGIN };
}

/** An elbow with rounded corners, from the middle of one box's right edge to the middle of the next one's left. */
export function linkPath(layout: BracketLayout, link: BracketLayout["links"][number]): string {
  const [from, to] = [placeOf(layout.boxes[link.from]), placeOf(layout.boxes[link.to])];
  const [startY, endY] = [from.top + BOX.height / 2, to.top + BOX.height / 2];
  const start = `M${from.left + BOX.width} ${startY}`;
  if (startY === endY) return `${start}H${to.left}`;
  const bend = to.left - (PITCH.column - BOX.width) / 2;
  const turn = Math.sign(endY - startY) * CORNER;
  const first = `H${bend - CORNER}Q${bend} ${startY} ${bend} ${startY + turn}`;
  return `${start}${first}V${endY - turn}Q${bend} ${endY} ${bend + CORNER} ${endY}H${to.left}`;
}

/** The box that an arrow key leads to: along the tree sideways, and otherwise the nearest that way. */
export function neighbour(layout: BracketLayout, index: number, direction: Direction): number {
  const link = layout.links.find(({ from, to }) => (direction === "right" ? from : to) === index);
  if (link && direction === "right") return link.to;
  if (link && direction === "left") return link.from;

  const here = layout.boxes[index];
  const column = here.column + { up: 0, down: 0, left: -1, right: 1 }[direction];
  let [nearest, least] = [index, Number.POSITIVE_INFINITY];
  layout.boxes.forEach((box, other) => {
    const drop = box.row - here.row;
    const distance = direction === "up" ? -drop : direction === "down" ? drop : Math.abs(drop) + 1;
    if (box.column === column && distance > 0 && distance < least) [nearest, least] = [other, distance];
  });
  return nearest;
}
