import { refuse } from "../../engine/errors.ts";
import { LIMITS, requireWithin } from "../../engine/limits.ts";
import { splitLines } from "../text.ts";
import { decimal, type Line, quoted, refuseLine, wholeNumber } from "./lines.ts";
import { type TrfResult, tookPart } from "./results.ts";
import { MAX_ROUNDS, type Trf } from "./types.ts";

/** The least and the most that each key takes. A rate of N means one in N. */
const RANGES = {
  PlayersNumber: [2, Infinity],
  RoundsNumber: [1, Infinity],
  HighestRating: [0, 9999],
  LowestRating: [0, 9999],
  DrawPercentage: [0, 100],
  ForfeitRate: [1, Infinity],
  QuickgameRate: [1, Infinity],
  ZPBRate: [2, Infinity],
  HPBRate: [2, Infinity],
  FPBRate: [2, Infinity],
} as const;
type Key = keyof typeof RANGES;

export type GeneratorSettings = Partial<Record<Key, number>> & {
  /** The point values, restated as the TRF records that set them. */
  pointRecords: Line[];
  warnings: string[];
};

const OTHER_NAMES = new Map([
  ["RetiredRate", "ZPBRate"],
  ["HalfPointByeRate", "HPBRate"],
]);

const POINT_RECORDS = new Map([
  ["PointsForWin", "BBW "],
  ["PointsForDraw", "BBD "],
  ["PointsForLoss", "BBL "],
  ["PointsForZPB", "BBZ "],
  ["PointsForForfeitLoss", "BBF "],
  ["PointsForPAB", "BBU "],
  ..."WW BW WD BD WL BL ZPB HPB FPB PAB FW FL W D"
    .split(" ")
    .map((key) => [`${key}Points`, `XXS ${key}=`] as const),
]);

const WITHOUT_EFFECT = ["Groups", "Separator"];

const NAMES = [...Object.keys(RANGES), ...OTHER_NAMES.keys(), ...POINT_RECORDS.keys(), ...WITHOUT_EFFECT];

const isKey = (key: string): key is Key => Object.hasOwn(RANGES, key);

/** Reads the `Key=value` lines of bbpPairings and of JaVaFo. */
export function readGeneratorSettings(text: string): GeneratorSettings {
  const settings: GeneratorSettings = { pointRecords: [], warnings: [] };
  splitLines(text).forEach((line, index) => {
    const setting = line.split("#", 1)[0].trim();
    if (setting !== "") readSetting({ number: index + 1, text: setting }, settings);
  });
  requireWithin(settings.PlayersNumber ?? 0, LIMITS.trfEntrants, "players in a TRF");
  requireWithin(settings.RoundsNumber ?? 0, MAX_ROUNDS, "rounds in a TRF");
  if ((settings.LowestRating ?? 0) > (settings.HighestRating ?? Infinity)) {
    refuse("invalid-setting", "LowestRating is above HighestRating.");
  }
  return settings;
}

function readSetting({ number, text }: Line, settings: GeneratorSettings): void {
  const [written, ...rest] = text.split("=").map((part) => part.trim());
  const name =
    NAMES.find((known) => known.toLowerCase() === written.toLowerCase()) ??
    refuseLine("invalid-setting", number, `${quoted(written)} is not a setting of the generator.`);
  if (rest.length === 0) refuseLine("invalid-setting", number, `${name} needs "=" and a value.`);
  const [key, value] = [OTHER_NAMES.get(name) ?? name, rest.join("=").replace(/^(["'])(.*)\1$/, "$2")];
  const record = POINT_RECORDS.get(key);
  if (value === "") {
    settings.warnings.push(`Line ${number}: ${name} has no value, and was left out.`);
  } else if (record) {
    settings.pointRecords.push({ number, text: record + decimal(value, number, key) });
  } else if (isKey(key)) {
    const [amount, [least, most]] = [wholeNumber(value, number, written), RANGES[key]];
    if (amount < least) refuseLine("invalid-setting", number, `${written} should be at least ${least}.`);
    if (amount > most) refuseLine("invalid-setting", number, `${written} should be at most ${most}.`);
    settings[key] = amount;
  } else {
    settings.warnings.push(`Line ${number}: ${key} has no effect; ratings are spread evenly.`);
  }
}

/** The length and the rates that a model event shows. */
export function settingsOfModel(model: Trf): GeneratorSettings {
  const entries = model.players.flatMap((player) => player.entries.slice(0, model.pairedRounds));
  const count = (...results: TrfResult[]) =>
    entries.filter((entry) => entry && results.includes(entry.result)).length;
  const oneIn = (all: number, some: number) => (some === 0 ? Infinity : all / some);
  const games = count("1", "=", "0", "W", "D", "L");
  const rates = {
    DrawPercentage: (100 * count("=", "D")) / Math.max(1, games),
    ForfeitRate: oneIn(entries.filter(tookPart).length - count("U"), count("+", "-")),
    QuickgameRate: oneIn(games, count("W", "D", "L")),
    ZPBRate: oneIn(entries.length, count("Z")),
    HPBRate: oneIn(entries.length, count("H")),
    FPBRate: oneIn(entries.length, count("F")),
  };
  const RoundsNumber = model.plannedRounds ?? (model.pairedRounds || undefined);
  return { RoundsNumber, ...(games > 0 && rates), pointRecords: [], warnings: [] };
}
