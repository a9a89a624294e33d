import fc from "fast-check";

const PARTS = [
  "=1+1",
  "<b>",
  "-2",
  "+",
  "@",
  "'",
  '"',
  ",",
  ";",
  "|",
  "&amp;",
  "007",
  "Ö",
  "李",
  "🔥",
  "_x0041_",
  "x y",
];

/** Names that a spreadsheet, a page or a parser could take for something else. */
export const awkwardName = fc
  .tuple(
    fc.array(fc.constantFrom(...PARTS), { maxLength: 3 }),
    fc.constantFrom("a", "B", "7"),
    fc.constantFrom("", ...PARTS),
  )
  .map((parts) => parts.flat().join(""));
