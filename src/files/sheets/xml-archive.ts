import { Inflate, Unzip, UnzipPassThrough, unzipSync } from "fflate";
import { Parser } from "saxen";
import { LIMITS } from "../../engine/limits.ts";
import { requireFileSize } from "../text.ts";
import { LONGEST_CELL, refuseLongCell } from "./types.ts";

/** A zip archive's XML files stay packed until they are read, so that a refusal need not wait for the rest. */
export interface XmlArchive {
  /** By their path in lower case. */
  files: Map<string, { deflated: boolean; pieces: Uint8Array[] }>;
  /** The sizes that an archive declares may be false, so the bytes that come out are counted too. */
  unpackedBytes: number;
}

class KeepDeflated extends UnzipPassThrough {
  static override compression = 8;
}

/** Deflate packs about a thousand to one at best, so one slice never unpacks to much. */
const SLICE = 8192;

/** The parser would go over a longer stretch without a tag again for each piece. */
const LONGEST_RUN = 32 * LONGEST_CELL;

const requireUnpackedSize = (bytes: number) =>
  requireFileSize(bytes, LIMITS.unpackedWorkbookBytes, "Unpacked, the workbook");

export function openArchive(bytes: Uint8Array): XmlArchive {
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

  const files: XmlArchive["files"] = new Map();
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/i.test(file.name)) return;
    const pieces: Uint8Array[] = [];
    const deflated = file.compression === KeepDeflated.compression;
    files.set(file.name.replaceAll("\\", "/").toLowerCase(), { deflated, pieces });
    file.ondata = (error, piece) => {
      if (error) throw error;
      pieces.push(piece);
    };
    file.start();
  });
  unzip.register(KeepDeflated);
  for (let start = 0; start < bytes.length; start += SLICE) {
    unzip.push(bytes.subarray(start, start + SLICE), start + SLICE >= bytes.length);
  }
  return { files, unpackedBytes: 0 };
}

export interface XmlVisitor {
  open(tag: string, attribute: (name: string) => string | undefined): void;
  /** `text` is what stood between the last opening tag and this closing one. */
  close?(tag: string, text: string): void;
}

const localName = (name: string) => name.slice(name.indexOf(":") + 1);

/** Walks one file of the archive, if it is there, without ever holding it as one string. Prefixes are ignored. */
export function visitXml(archive: XmlArchive, path: string, visitor: XmlVisitor): void {
  const file = archive.files.get(path.toLowerCase());
  if (!file) return;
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
  const parse = (piece: Uint8Array) => {
    archive.unpackedBytes += piece.length;
    requireUnpackedSize(archive.unpackedBytes);
    if (bytesSinceTag > LONGEST_RUN) refuseLongCell();
    bytesSinceTag += piece.length;
    parser.write(decoder.decode(piece, { stream: true }));
  };
  const inflate = new Inflate(parse);
  for (const [index, piece] of file.pieces.entries()) {
    if (file.deflated) inflate.push(piece, index === file.pieces.length - 1);
    else parse(piece);
  }
  parser.end();
}
