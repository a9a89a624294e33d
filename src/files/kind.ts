import { decodeText, type FileContent } from "./text.ts";
import { looksLikeTrf } from "./trf/read.ts";

const SAMPLE = 65_536;
const EVENT_KEYS = /"format"\s*:\s*"drawsheet"|"checksum"\s*:|"log"\s*:\s*\[/;

/** The first characters of a file, near enough in any encoding to tell its kind. */
export function startOf(content: FileContent): string {
  const sample = content.slice(0, SAMPLE);
  return (typeof sample === "string" ? sample : new TextDecoder().decode(sample)).replaceAll("\0", "");
}

export function isEventFile(content: FileContent): boolean {
  const start = startOf(content);
  return /^[\ufeff\ufffd\s]*((```|\/\/).*\s+)?\{/.test(start) && EVENT_KEYS.test(start);
}

/** Tells an event file and a TRF from a plain list or table, by the content and never by a file's name. */
export function kindOf(content: FileContent, encoding?: string): "event" | "trf" | "table" {
  if (isEventFile(content)) return "event";
  const isWorkbook =
    startOf(content).startsWith("PK\x03\x04") || (content[0] === 0xd0 && content[1] === 0xcf);
  return !isWorkbook && looksLikeTrf(decodeText(content, { encoding }).text) ? "trf" : "table";
}
