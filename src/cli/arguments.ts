// Parsers for the values of flags. What they reject is a usage error.
import { type Command, InvalidArgumentError } from "commander";
import { parseNumber } from "../files/numbers.ts";

export function numberValue(text: string): number {
  const value = /^-?\d+\.\d+$/.test(text) ? Number(text) : parseNumber(text);
  if (value === null) throw new InvalidArgumentError("It must be a number.");
  return value;
}

export function integerValue(text: string): number {
  if (!/^-?\d{1,15}$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

export function countValue(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError("It must be a whole number from 1 up.");
  return Number(text);
}

export const listValue = (text: string): string[] => text.split(/[,\s]+/).filter((item) => item !== "");

/** Gathers `a=1,b=2` from one use of a flag or from several. */
export function settingsValue(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const settings = text.split(/,(?=[\w.-]+=)/).map((setting) => {
    const [, name, value] = /^([\w.-]+)=(.*)$/s.exec(setting) ?? [];
    if (name === undefined) throw new InvalidArgumentError("Write it as NAME=VALUE.");
    return [camelCase(name), value];
  });
  return { ...earlier, ...Object.fromEntries(settings) };
}

const camelCase = (name: string): string => name.replace(/[-_](.)/g, (_, letter) => letter.toUpperCase());
export const kebabCase = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

export function pointsValue(text: string): { win: number; draw: number; loss: number; bye?: number } {
  const values = listValue(text).map(numberValue);
  if (values.length < 3 || values.length > 4) {
    throw new InvalidArgumentError("Give the points for a win, a draw and a loss, such as 3,1,0.");
  }
  const [win, draw, loss, bye] = values;
  return { win, draw, loss, ...(bye !== undefined && { bye }) };
}

export interface RuleFlags {
  rules?: string;
  points?: ReturnType<typeof pointsValue>;
  tiebreaks?: string[];
}

export function addRuleFlags(command: Command): Command {
  return command
    .option("--rules <name>", "a rule set, such as fifa-2026, uefa, magic or fide-2026")
    .option(
      "--points <w,d,l>",
      "points for a win, a draw and a loss; a fourth number is for a bye",
      pointsValue,
    )
    .option("--tiebreaks <a,b>", "tie-break codes in order, such as BH/C1,BH,SB", listValue);
}

/** The rule flags that were given, and no other flag. */
export const ruleOptions = ({ rules, points, tiebreaks }: RuleFlags): RuleFlags => ({
  ...(rules !== undefined && { rules }),
  ...(points && { points }),
  ...(tiebreaks && { tiebreaks }),
});

export function addExamples(command: Command, ...lines: string[]): Command {
  const examples = lines.map((line) => `  drawsheet ${command.name()} ${line}`);
  return command.addHelpText("after", `\nExample${lines.length > 1 ? "s" : ""}:\n${examples.join("\n")}`);
}
