// Settings as the command line writes them: `best-of=3`, `series.play-all=true`, `swiss,rounds=5`.
import { InvalidArgumentError } from "commander";
import { refuse } from "../engine/errors.ts";
import { stageOptions } from "../engine/tournament/options.ts";
import { parseJson } from "../files/text.ts";
import { kebabCase, listValue, pointsValue, settingsValue } from "./arguments.ts";

export type Loose = Record<string, unknown>;

export const isLoose = (value: unknown): value is Loose =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const STAGE_OPTIONS = Object.keys(stageOptions.shape);

function settingValue(path: string, text: string): unknown {
  if (path === "tiebreaks") return listValue(text);
  if (path === "points") return pointsValue(text);
  if (path === "name" || path.startsWith("info.")) return text;
  return /^(true|false|null|-?(0|[1-9]\d*)(\.\d+)?|[[{].*)$/s.test(text) ? parseJson(text) : text;
}

/** A copy with these settings put in. An empty value takes a setting out. The library checks what comes of it. */
export function withSettings(target: Loose, settings: Record<string, string>): Loose {
  const put = (into: unknown, [key, ...rest]: string[], value: unknown): Loose => {
    const own = isLoose(into) ? into : {};
    return { ...own, [key]: rest.length > 0 ? put(own[key], rest, value) : value };
  };
  return Object.entries(settings).reduce(
    (result, [path, text]) =>
      put(result, path.split(".", 4), text === "" ? undefined : settingValue(path, text)),
    target,
  );
}

/** A format, and after it any of a stage's options. */
export function stageValue(text: string): Loose {
  const [format, ...options] = text.split(",");
  if (format.includes("=")) throw new InvalidArgumentError("Start with the format, as in swiss,rounds=5.");
  const settings = options.length > 0 ? settingsValue(options.join(",")) : {};
  requireKnown(settings, STAGE_OPTIONS);
  return withSettings({ format }, settings);
}

export const stagesValue = (text: string, earlier: Loose[] = []): Loose[] => [...earlier, stageValue(text)];

export function requireKnown(settings: Record<string, string>, known: readonly string[]): void {
  const unknown = Object.keys(settings).find((path) => !known.includes(path.split(".")[0]));
  if (unknown === undefined) return;
  refuse(
    "unknown-setting",
    `There is no setting "${kebabCase(unknown)}". Choose from ${known.map(kebabCase).join(", ")}.`,
  );
}

export const defined = (values: Loose): Loose =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined));
