import type { Command } from "commander";
import { addExamples, countValue } from "../arguments.ts";
import { lookAt } from "../source.ts";
import { addOutputFlags, type OutputFlags, show } from "../tables.ts";

export function define(command: Command): void {
  command
    .summary("list every change")
    .description("Lists what was done to an event, oldest first, in this computer's time zone.")
    .argument("<event>", "the event file")
    .option("--last <n>", "only the latest n", countValue);
  addOutputFlags(command).action(showHistory);
  addExamples(command, "cup.json --last 10");
}

const localTime = (at: number) =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toJSON()?.slice(0, 19).replace("T", " ") ?? null;

async function showHistory(path: string, flags: OutputFlags & { last?: number }): Promise<void> {
  const tournament = await lookAt(path);
  const entries = tournament.history({ limit: flags.last ?? tournament.revision }).toReversed();
  show(flags, entries, () => ({
    title: "History",
    header: ["revision", "time", "by", "change"],
    rows: entries.map(({ revision, at, by, text, undone }) => [
      revision,
      localTime(at),
      by,
      undone ? `(undone) ${text}` : text,
    ]),
  }));
}
