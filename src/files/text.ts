import { refuse } from "../engine/errors.ts";
import { LIMITS } from "../engine/limits.ts";

/** A file's bytes, or text that was pasted. */
export type FileContent = Uint8Array | string;

export interface DecodeOptions {
  /** A WHATWG label such as `windows-1250`. By default it is detected. */
  encoding?: string;
  /** In bytes. By default the limit for anything but an event file. */
  limit?: number;
}

/** Refuses a file past its limit, and names the limit. */
export function requireFileSize(bytes: number, limit: number = LIMITS.fileBytes, what = "The file"): void {
  if (bytes <= limit) return;
  refuse("limit-exceeded", `${what} is larger than the limit of ${limit / 2 ** 20} MB.`, { limit });
}

/** Reads UTF-8 or UTF-16, with or without a byte-order mark, and otherwise Windows-1252. */
export function decodeText(
  content: FileContent,
  options: DecodeOptions = {},
): { text: string; encoding: string } {
  requireFileSize(content.length, options.limit);
  if (typeof content === "string") return { text: withoutMarks(content), encoding: "utf-8" };
  const known = options.encoding ?? detectUtf16(content);
  const { text, encoding } = known
    ? { text: decode(content, known), encoding: known }
    : decodeBytewise(content);
  if (text.includes("\0") || text.startsWith("%PDF-")) {
    refuse("not-text", "This is not a text file. Export it from its program as CSV, .xlsx or TRF.");
  }
  return { text: withoutMarks(text), encoding };
}

/** Splits at Unix, Windows and old Mac line ends. */
export const splitLines = (text: string): string[] => text.split(/\r?\r?\n|\r/);

/** `JSON.parse` with the nesting limit, and a refusal in place of a syntax error. */
export function parseJson(text: string): unknown {
  requireShallow(text);
  try {
    return JSON.parse(text);
  } catch (error) {
    const position = faultPosition(String(error), text);
    const place = position < 0 ? "" : ` at line ${splitLines(text.slice(0, position)).length}`;
    return refuse("invalid-json", `The JSON is damaged or cut short${place}.`);
  }
}

/** V8 gives either a position, or ten characters from each side of the fault. */
function faultPosition(message: string, text: string): number {
  const [, position, excerpt] =
    /position (\d+)|, \.{3}"(.*)"(?:\.{3})? is not valid JSON$/s.exec(message) ?? [];
  if (position) return Number(position);
  return excerpt && text.includes(excerpt) ? text.indexOf(excerpt) + 10 : -1;
}

const LONGEST_TYPED = 2 ** 20;
const STRING_OR_COMMENT = /("(?:[^"\\]|\\.)*"?)|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|```\w*/g;
const STRING_OR_LAST_COMMA = /("(?:[^"\\]|\\.)*"?)|,(?=\s*[\]}])/g;

/** For JSON that is typed or pasted, which may have comments, a chat's fence, and a comma before ] or }. */
export function parseTypedJson(text: string): unknown {
  if (text.length > LONGEST_TYPED) return parseJson(text);
  const keepStrings = (found: string, string?: string) => string ?? found.replace(/./g, " ");
  return parseJson(text.replace(STRING_OR_COMMENT, keepStrings).replace(STRING_OR_LAST_COMMA, keepStrings));
}

function detectUtf16(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // Unmarked UTF-16 shows by the zero half of each digit, space, separator and line end.
  const zeros = [0, 0];
  bytes.subarray(0, 2000).forEach((byte, index) => {
    if (byte === 0) zeros[index % 2]++;
  });
  if (zeros[1] > 8 * zeros[0] + 1) return "utf-16le";
  return zeros[0] > 8 * zeros[1] + 1 ? "utf-16be" : null;
}

function decodeBytewise(bytes: Uint8Array): { text: string; encoding: string } {
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes), encoding: "utf-8" };
  } catch {
    return bytes[0] === 0xef && bytes[1] === 0xbb
      ? refuse("bad-encoding", "The file is marked as UTF-8 but holds other bytes. Save it again as UTF-8.")
      : { text: decode(bytes, "windows-1252"), encoding: "windows-1252" };
  }
}

function decode(bytes: Uint8Array, encoding: string): string {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    if (decoder.encoding !== "windows-1252") return decoder.decode(bytes);
    // Streaming avoids Node's Latin-1 shortcut, which garbles Š, ž and €.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch (error) {
    return error instanceof RangeError
      ? refuse("unknown-encoding", `There is no encoding called "${encoding}". Try windows-1250 or utf-8.`)
      : refuse("bad-encoding", `The file is not valid ${encoding}. Save it again as UTF-8.`);
  }
}

/** Drops byte-order marks, and the end-of-file mark that DOS programs write. */
function withoutMarks(text: string): string {
  const unmarked = text.replace(/^\ufeff+/, "");
  return unmarked.endsWith("\x1a") ? unmarked.slice(0, -1) : unmarked;
}

export function requireShallow(json: string): void {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < json.length; index++) {
    const char = json[index];
    if (char === '"') quoted = !quoted;
    else if (quoted) index += char === "\\" ? 1 : 0;
    else if (char === "]" || char === "}") depth--;
    else if ((char === "[" || char === "{") && ++depth > LIMITS.jsonDepth) {
      const limit = LIMITS.jsonDepth;
      refuse("limit-exceeded", `The JSON is nested deeper than the limit of ${limit} levels.`, { limit });
    }
  }
}
