const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/**
 * A date as `YYYY/MM/DD`, from the ways that programs write one, or `null` where it would take a
 * guess: in `10.09.13` nothing says which end is the year.
 */
export function standardDate(text: string): string | null {
  const parts = text.toLowerCase().match(/\d+|[a-z]+/g) ?? [];
  const yearAt = parts.findIndex((part) => /^\d{4}$/.test(part));
  if (parts.length !== 3 || (yearAt !== 0 && yearAt !== 2)) return null;
  // The part beside the year is the month, unless it cannot be one or the other part is a month's name.
  let [month, day] = [parts[1], parts[2 - yearAt]];
  if (/[a-z]/.test(day) || Number(month) > 12) [month, day] = [day, month];
  const monthNumber = Number(month) || MONTHS.indexOf(month.slice(0, 3)) + 1;
  if (!(monthNumber >= 1 && monthNumber <= 12 && Number(day) >= 1 && Number(day) <= 31)) return null;
  return [parts[yearAt], monthNumber, Number(day)].map((part) => String(part).padStart(2, "0")).join("/");
}
