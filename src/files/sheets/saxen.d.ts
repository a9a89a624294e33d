// The part of saxen that is used here; the package ships no types.
declare module "saxen" {
  type Decode = (text: string) => string;

  export class Parser {
    on(
      event: "openTag",
      hook: (name: string, attributes: () => Record<string, string | undefined>, decode: Decode) => void,
    ): this;
    on(event: "closeTag" | "text", hook: (value: string, decode: Decode) => void): this;
    on(event: "cdata", hook: (value: string) => void): this;
    write(chunk: string): this;
    end(): unknown;
  }
}
