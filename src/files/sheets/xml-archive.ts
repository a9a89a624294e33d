import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { Parser } from "saxen";
import { LIMITS } from "../../engine/limits.ts";
import { requireFileSize } from "../text.ts";
import { LONGEST_CELL, refuseLongCell } from "./types.ts";

/** The XML files of a zip archive, by their path in lower case, each in the pieces that it unpacked to. */
export type XmlArchive = Map<string, Uint8Array[]>;

/** Deflate packs about a thousand to one at best, so one slice never unpacks to much. */
const SLICE = 8192;

/** The parser would go over a longer stretch without a tag again for each piece. */
const LONGEST_RUN = 32 * LONGEST_CELL;

const requireUnpackedSize = (bytes: number) =>
  requireFileSize(bytes, LIMITS.unpackedWorkbookBytes, "Unpacked, the workbook");

/** Checks the sizes that the archive declares, and then, as they may be false, the bytes that come out. */
export function unpackXml(bytes: Uint8Array): XmlArchive {
  let declared = 0;
  let entries = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      declared += originalSize;
      requireUnpackedSize(declared);
      if (++entries > 65_535) throw new Error("too many entries");
      return false;
    },
  });

  const archive: XmlArchive = new Map();
  let unpacked = 0;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/i.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    archive.set(file.name.replaceAll("\\", "/").toLowerCase(), pieces);
    file.ondata = (error, piece) => {
      if (error) throw error;
      unpacked += piece.length;
      requireUnpackedSize(unpacked);
      pieces.push(piece);
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += SLICE) {
    unzip.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
  }
  return archive;
}

export interface XmlVisitor {
  open(tag: string, attribute: (name: string) => string | undefined): void;
  /** `text` is what stood between the last opening tag and this closing one. */
  close?(tag: string, text: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** Walks one file of the archive, if it is there, without ever holding it as one string. Prefixes are ignored. */
export function visitXml(archive: XmlArchive, path: string, visitor: XmlVisitor): void {
  const pieces = archive.get(path.toLowerCase());
  if (!pieces) return;
  let text = "";
  let bytesSinceTag = 0;
  const parser = new Parser()
    .on("openTag", (tag, readAttributes, decode) => {
      text = "";
      bytesSinceTag = 0;
      visitor.open(localName(tag), (name) => {
        const attributes = readAttributes();
        const value =
          attributes[name] ?? Object.entries(attributes).find(([key]) => localName(key) === name)?.[1];
        return value && decode(value);
      });
    })
    .on("text", (value, decode) => {
      text += decode(value);
    })
    .on("cdata", (value) => {
      text += value;
    })
    .on("closeTag", (tag) => visitor.close?.(localName(tag), text));
  const decoder = new TextDecoder();
  for (const piece of pieces) {
    if (bytesSinceTag > LONGEST_RUN) refuseLongCell();
    bytesSinceTag += piece.length;
    parser.write(decoder.decode(piece, { stream: true }));
  }
  parser.end();
}
