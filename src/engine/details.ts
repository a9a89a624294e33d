// An entry's details keep the headers that its list gave them, so a known fact is found by pattern.

export const BIRTH_DATE = /^(birth(date|day|year)|dateofbirth|born|dob)$/;

/** `header` is tried on lower-case letters alone. */
export const detailIn = (details: Record<string, string> | undefined, header: RegExp): string | undefined =>
  Object.entries(details ?? {}).find(([key]) => header.test(key.toLowerCase().replace(/[^a-z]/g, "")))?.[1];
