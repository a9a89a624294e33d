import { decodeText, type FileContent } from "./text.ts";
import { looksLikeTrf } from "./trf/read.ts";

const SAMPLE = 65_536;
const EVENT_KEYS = /"format"\s*:\s*"drawsheet"|"checksum"\s*:|"log"\s*:\s*\[/;

/** Tells an event file and a TRF from a plain list or table, by the content and never by a file's name. */
export function kindOf(content: FileContent, encoding?: string): "event" | "trf" | "table" {
  const sample = content.slice(0, SAMPLE);
  const start = (typeof sample === "string" ? sample : new TextDecoder().decode(sample)).replaceAll("\0", "");
  if (/^[\ufeff\ufffd\s]*\{/.test(start) && EVENT_KEYS.test(start)) return "event";
  const isWorkbook = start.startsWith("PK\x03\x04") || (sample[0] === 0xd0 && sample[1] === 0xcf);
  return !isWorkbook && looksLikeTrf(decodeText(content, { encoding }).text) ? "trf" : "table";
}
