import { strToU8, zipSync } from "fflate";
import { readSheet as readWithPeer } from "read-excel-file/universal";
import { expect, it } from "vitest";
import { readEntries } from "../../src/files/entries/read.ts";
import { readResults } from "../../src/files/results/read.ts";
import { writeWorkbook } from "../../src/files/sheets/workbook.ts";

/** A workbook written out by hand, for what spreadsheets do and our own writer does not. */
function workbook(sheets: Record<string, string>, parts: Record<string, string | Uint8Array> = {}) {
  const names = Object.keys(sheets);
  const list = names.map(
    (name, at) => `<sheet name="${name}" ${name === "Old" ? 'state="hidden"' : ""} r:id="s${at}"/>`,
  );
  const links = names.map((_, at) => `<Relationship Id="s${at}" Target="/xl/sheet${at}.xml"/>`);
  const files = {
    "xl/workbook.xml": `<workbook><sheets>${list.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${links.join("")}</Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmt numFmtId="164" formatCode="000"/>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="16"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(
      names.map((name, at) => [`xl/sheet${at}.xml`, `<worksheet>${sheets[name]}</worksheet>`]),
    ),
    ...parts,
  };
  const entries = Object.entries(files).map(([path, data]) => [
    path,
    typeof data === "string" ? strToU8(data) : data,
  ]);
  return zipSync(Object.fromEntries(entries), { level: 1 });
}

const text = (value: string) => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
const row = (...cells: string[]) =>
  `<row>${cells.map((cell) => (cell[0] === "<" ? cell : text(cell))).join("")}</row>`;
const names = (bytes, options = {}) => readEntries(bytes, options).entries.map(({ name }) => name);

it("reads shared strings, formats and merged cells", () => {
  const strings = "<sst><si><r><t>A &amp; </t></r><r><t>B</t></r><rPh><t>ab</t></rPh></si></sst>";
  const rows = row("Group", "Name") + row("A", '<c t="s"><v>0</v></c>') + row('<c r="B3" s="1"><v>7</v></c>');
  const bytes = workbook({ List: `${rows}<mergeCell ref="A2:A3"/>` }, { "xl/sharedStrings.xml": strings });
  expect(readEntries(bytes).entries).toEqual([
    { row: 2, name: "A & B", group: "A" },
    { row: 3, name: "007", group: "A" },
  ]);
});

it("chooses the visible sheet that has the header, or the one it is told to", () => {
  const bytes = workbook({
    Old: row("Name") + row("Zed"),
    Notes: row("Doors at 7"),
    List: row("Name") + row("Ada"),
  });
  expect(names(bytes)).toEqual(["Ada"]);
  expect(names(bytes, { sheet: "old" })).toEqual(["Zed"]);
  expect(() => names(bytes, { sheet: "New" })).toThrow(/Old, Notes, List/);
});

it("flags a score that is stored as a date", () => {
  const bytes = workbook({
    Results: row("Home", "Away", "Result") + row("A", "B", '<c s="2"><v>46054</v></c>'),
  });
  expect(readResults(bytes).notices).toMatchObject([{ code: "score-became-date", row: 2 }]);
});

it("is not put off by a stray cell in the far corner", () => {
  const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  expect(names(workbook({ List: row("Name") + row("Ada") + stray }))).toEqual(["Ada"]);
});

it("refuses a workbook that unpacks past the limit, whatever size it declares", () => {
  const padding = Buffer.alloc(201 * 2 ** 20, "<a/>".padEnd(4096));
  const bytes = Buffer.from(workbook({ List: row("Name") }, { "xl/sharedStrings.xml": padding }));
  expect(() => names(bytes)).toThrow(/limit of 200 MB/);
  const size = Buffer.alloc(4);
  size.writeUInt32LE(201 * 2 ** 20);
  for (let at = bytes.indexOf(size); at >= 0; at = bytes.indexOf(size, at + 1)) bytes.writeUInt32LE(9, at);
  expect(() => names(bytes)).toThrow(/limit of 200 MB/);
});

it("refuses a workbook that is cut short, and other archives", () => {
  expect(() => names(workbook({ List: row("Name") }).subarray(0, 300))).toThrow(/damaged or cut short/);
  expect(() => names(zipSync({ "content.xml": strToU8("<a/>") }))).toThrow(/not an .xlsx/);
});

it("writes what another reader reads as text and numbers", async () => {
  const rows = [
    ["=1+1", 1.5],
    ["007", null],
    ["<b>&", -2],
  ];
  const bytes = await writeWorkbook([{ title: "Standings", header: ["name", "points"], rows }]);
  expect(await readWithPeer(new Blob([bytes]))).toEqual([["name", "points"], ...rows]);
});
