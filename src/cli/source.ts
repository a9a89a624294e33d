import { isZip } from "../files/sheets/workbook.ts";
import { decodeText } from "../files/text.ts";
import { looksLikeTrf, readTrf } from "../files/trf/read.ts";
import type { Trf } from "../files/trf/types.ts";
import { readInput } from "./disk.ts";
import { warn } from "./output.ts";
import { inFile, type ReadingFlags } from "./reading.ts";

export type Source = { kind: "trf"; trf: Trf } | { kind: "table"; content: Uint8Array };

/** Opens a file of any kind. The kind is told from the content, never from the name. */
export async function openSource(path: string, { encoding }: ReadingFlags = {}): Promise<Source> {
  const content = readInput(path);
  return inFile(path, () => {
    const text = isZip(content) ? "" : decodeText(content, { encoding }).text;
    if (!looksLikeTrf(text)) return { kind: "table", content };
    const trf = readTrf(text);
    for (const warning of trf.warnings) warn(warning);
    return { kind: "trf", trf };
  });
}
