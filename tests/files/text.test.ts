import { describe, expect, it } from "vitest";
import { decodeText, parseJson, splitLines } from "../../src/files/text.ts";

const text = "Šárka;ž €\r\nJörg;1";
const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
const refusal = (code: string) => expect.objectContaining({ code });

describe("decodeText", () => {
  it.each([
    ["utf-8", Buffer.from(text)],
    ["utf-8", Buffer.from(`\ufeff\ufeff${text}\x1a`)],
    ["utf-16le", utf16],
    ["utf-16le", utf16.subarray(2)],
    ["utf-16be", Buffer.from(utf16).swap16()],
    ["utf-16be", Buffer.from(utf16.subarray(2)).swap16()],
    ["windows-1252", Buffer.from("\x8a\xe1rka;\x9e \x80\r\nJ\xf6rg;1", "latin1")],
  ])("detects %s", (encoding, bytes) => {
    expect(decodeText(bytes)).toEqual({ text, encoding });
  });

  it("takes a named encoding", () => {
    expect(decodeText(Uint8Array.of(0xa3, 0xb9, 0x6b, 0x61), { encoding: "windows-1250" }).text).toBe("Łąka");
    expect(() => decodeText(utf16, { encoding: "klingon" })).toThrow(refusal("unknown-encoding"));
  });

  it("refuses binary, cut and oversized files", () => {
    expect(() => decodeText(Uint8Array.of(1, 0, 0, 0, 9, 9))).toThrow(refusal("not-text"));
    expect(() => decodeText(utf16.subarray(0, 9))).toThrow(refusal("bad-encoding"));
    expect(() => decodeText(new Uint8Array(20 * 2 ** 20 + 1))).toThrow(/limit of 20 MB/);
  });
});

it("splits at any line end", () => {
  expect(splitLines("a\nb\r\nc\rd\r\r\ne")).toEqual(["a", "b", "c", "d", "e"]);
});

it("parses JSON up to 32 levels, not counting brackets in strings", () => {
  const nested = (depth: number) => `${"[".repeat(depth)}"\\"[[["${"]".repeat(depth)}`;
  expect(parseJson(nested(32))).toBeInstanceOf(Array);
  expect(() => parseJson(nested(33))).toThrow(/limit of 32 levels/);
  expect(() => parseJson('{\n"a": 1,\n}')).toThrow(/line 3/);
});
