export const classes = (...names: (string | false | null | undefined)[]) => names.filter(Boolean).join(" ");

/** "1 player", "1,200 players". */
export const counted = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
