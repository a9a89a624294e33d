// Where a tournament keeps what only a TRF has fields for: in its `info`, and in each entry's `details`.
import { BIRTH_DATE, detailIn } from "../../engine/details.ts";
import { standardDate } from "./dates.ts";
import type { Trf, TrfPerson } from "./types.ts";

type Notes = Record<string, string>;

const EVENT_FIELDS = [
  "city",
  "federation",
  "startDate",
  "endDate",
  "chiefArbiter",
  "timeControl",
  "timeControlCode",
] as const;

/** Each field, with the headers that an entry list is likely to give it. */
const PERSON_FIELDS = [
  ["title", /^(fide)?title$/],
  ["federation", /^(fed|federation)$/],
  ["fideId", /^fide(id|no|number)$/],
  ["birthDate", BIRTH_DATE],
] as const;

const LONGEST_NOTE = 2000;

function notesOf(values: readonly (readonly [string, string | undefined])[]): Notes {
  return Object.fromEntries(
    values.flatMap(([key, value]) => (value ? [[key, value.slice(0, LONGEST_NOTE)]] : [])),
  );
}

export function infoOf({ details, deputyArbiters, roundDates }: Trf): Notes {
  return notesOf([
    ...EVENT_FIELDS.map((key) => [key, details[key]] as const),
    ["deputyArbiters", deputyArbiters.join("; ")],
    ["roundDates", roundDates.join("; ")],
  ]);
}

export function eventFromInfo(info: Notes): Pick<Trf, "details" | "deputyArbiters" | "roundDates"> {
  const details: Trf["details"] = {};
  for (const key of EVENT_FIELDS) {
    if (info[key]) details[key] = (key.endsWith("Date") && standardDate(info[key])) || info[key];
  }
  const listed = (text: string | undefined) => text?.split(";").map((item) => item.trim()) ?? [];
  return { details, deputyArbiters: listed(info.deputyArbiters), roundDates: listed(info.roundDates) };
}

export const detailsOf = (person: TrfPerson): Notes =>
  notesOf([["sex", person.sex], ...PERSON_FIELDS.map(([key]) => [key, person[key]] as const)]);

export function personFromDetails(details: Notes): Partial<TrfPerson> {
  const person: Partial<TrfPerson> = {};
  for (const [key, header] of PERSON_FIELDS) {
    const value = detailIn(details, header);
    if (value) person[key] = (key === "birthDate" && standardDate(value)) || value;
  }
  const sex = detailIn(details, /^(sex|gender)$/) ?? "";
  if (/^[mwf]/i.test(sex)) person.sex = /^m/i.test(sex) ? "m" : "w";
  return person;
}
