import fc from "fast-check";

const PIECES = [
  '"',
  ",",
  ";",
  "\t",
  "\n",
  "\r",
  "-",
  "0",
  "9",
  "99999999",
  "1e99",
  "#",
  "[",
  "{",
  "}",
  "<",
  "null",
  "__proto__",
  "é",
];

export const mutations = fc.array(
  fc.record({
    at: fc.noBias(fc.nat(1e6)),
    remove: fc.nat(6),
    insert: fc.oneof(
      fc.constantFrom("", ...PIECES).map((piece) => Buffer.from(piece)),
      fc.uint8Array({ maxLength: 2 }),
    ),
  }),
  { minLength: 1, maxLength: 4 },
);

export function mutate(sample: Uint8Array, edits): Uint8Array {
  return edits.reduce((bytes, { at, remove, insert }) => {
    const start = at % (bytes.length + 1);
    return Buffer.concat([bytes.subarray(0, start), insert, bytes.subarray(start + remove)]);
  }, sample);
}
