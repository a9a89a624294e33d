import type { z } from "zod";
import { refuse } from "../errors.ts";

type Issue = z.core.$ZodIssue;

/** The refusal's code, by the field that is wrong. */
const CODES: Record<string, string> = {
  format: "unknown-format",
  score: "invalid-score",
  shootout: "invalid-score",
  drawnGames: "invalid-score",
};

const KINDS: Record<string, string> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "an object",
  record: "an object",
};

const UNITS: Record<string, [one: string, many: string]> = {
  string: ["character", "characters"],
  array: ["item", "items"],
};

function bound(origin: string, relation: string, limit: number | bigint): string {
  const unit = UNITS[origin]?.[limit === 1 ? 0 : 1];
  const amount = `${relation} ${limit.toLocaleString("en")}`;
  return unit ? `must have ${amount} ${unit}` : `must be ${amount}`;
}

const oneOf = (values: readonly unknown[]): string => `must be one of ${values.join(", ")}`;

/** Ends a sentence that begins with the field's name, where the schema has no words of its own. */
function complaint(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case "invalid_type":
      return issue.input === undefined ? "is missing" : `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case "too_small":
      return bound(issue.origin, issue.inclusive ? "at least" : "more than", issue.minimum);
    case "too_big":
      return bound(issue.origin, issue.inclusive ? "at most" : "less than", issue.maximum);
    case "invalid_value":
      return oneOf(issue.values);
    case "unrecognized_keys":
      return `has no field ${JSON.stringify(issue.keys[0].slice(0, 60))}`;
    case "invalid_union":
      return "options" in issue && Array.isArray(issue.options) ? oneOf(issue.options) : "is not valid";
    default:
      return "is not valid";
  }
}

/** Checks input from outside, and refuses it with a sentence that names the place. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  subject: string,
): z.infer<Schema> {
  const checked = schema.safeParse(value);
  if (checked.success) return checked.data;
  // Options slow every parse down, so only a failure is parsed again for its wording.
  const { error = checked.error } = schema.safeParse(value, { error: complaint });
  const { path, message } = innermost(error.issues[0], []);
  const field = path.findLast((key) => typeof key === "string");
  const code = message.includes("past the limit")
    ? "limit-exceeded"
    : (CODES[String(field)] ?? "invalid-input");
  const place = pathText(path);
  const whole = subject.startsWith("Cannot") ? `${subject}: the input` : subject;
  return refuse(code, `${place ? `${subject}: ${place}` : whole} ${message}.`, { path: place });
}

/** Of a union's alternatives, the one that the input came closest to has the useful complaint. */
function innermost(issue: Issue, prefix: PropertyKey[]): { path: PropertyKey[]; message: string } {
  const path = [...prefix, ...issue.path];
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return { path, message: issue.message };
  const distance = (issues: Issue[]) =>
    issues.reduce(
      (sum, { code, path }) =>
        sum + (path.length > 0 || code === "too_big" ? 1 : code === "invalid_type" ? 100 : 10),
      0,
    );
  const closest = issue.errors.reduce((best, issues) => (distance(issues) < distance(best) ? issues : best));
  return innermost(closest[0], path);
}

const pathText = (path: readonly PropertyKey[]): string =>
  path
    .map((key, index) => (typeof key === "number" ? `[${key}]` : `${index > 0 ? "." : ""}${String(key)}`))
    .join("");
