/** Control characters and direction overrides, with which a name could rewrite the terminal. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** One line of text that is safe to show on a terminal. */
export const harmless = (text: string): string =>
  text.replace(UNSAFE, (char) => (/\s/.test(char) ? " " : "\ufffd"));

const harmlessLines = (text: string): string => text.split("\n").map(harmless).join("\n");

/** Text for people, on standard output. */
export function print(text: string): void {
  process.stdout.write(`${harmlessLines(text)}\n`);
}

/** Progress and confirmations, on standard error. */
export function note(text: string): void {
  process.stderr.write(`${harmlessLines(text)}\n`);
}

export function warn(text: string): void {
  note(`Warning: ${text}`);
}

/** A file's content, on standard output: exact in a pipe, and made harmless on a terminal. */
export function printData(data: string | Uint8Array): void {
  const onScreen = typeof data === "string" && process.stdout.isTTY;
  process.stdout.write(onScreen ? harmlessLines(data.replaceAll("\r\n", "\n")) : data);
}

export function printJson(value: unknown): void {
  printData(`${JSON.stringify(value, null, 2)}\n`);
}
