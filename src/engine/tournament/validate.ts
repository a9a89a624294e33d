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

/** Checks input from outside, and refuses it with a sentence that names the place. */
export function validate<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  subject: string,
): z.infer<Schema> {
  const checked = schema.safeParse(value);
  if (checked.success) return checked.data;
  const { path, message } = innermost(checked.error.issues[0], []);
  const field = path.findLast((key) => typeof key === "string");
  const code = message.includes("past the limit")
    ? "limit-exceeded"
    : (CODES[String(field)] ?? "invalid-input");
  const place = path.length > 0 ? `${subject}: ${pathText(path)}` : subject;
  // Our own messages continue the sentence; zod's start a new one.
  const cause = /^[a-z]/.test(message)
    ? ` ${message}`
    : ` is not valid (${message.replace(/^Invalid input: /, "")})`;
  return refuse(code, `${place}${cause}.`, { path: pathText(path) });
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
