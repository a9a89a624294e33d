/** Text that is already markup. Only `markup` makes it, so nothing else gets into a page unescaped. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

type Part = string | number | false | null | Markup | readonly Part[];

function render(part: Part): string {
  if (part === false || part === null) return "";
  if (part instanceof Markup) return part.text;
  if (typeof part === "object") return part.map(render).join("");
  return (
    String(part)
      // XML has no way to write these.
      .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
      .replace(/[&<>"']/g, (char) => ENTITIES[char])
  );
}

const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};

/** A template for HTML and SVG in which every value is escaped. */
export function markup(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.reduce((text, string, index) => text + render(parts[index - 1]) + string));
}
