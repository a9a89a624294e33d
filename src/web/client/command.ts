import type { Outcome } from "../../api/types.ts";
import type { Command } from "../../engine/tournament/commands.ts";
import { api, newToken } from "./api.ts";
import { channelOf, resultsOf } from "./live.ts";

/** Runs a command, and has the page's views show its effect without waiting for the stream. */
export async function sendCommand(
  id: string,
  command: Command,
  { token = newToken(), signal }: { token?: string; signal?: AbortSignal } = {},
): Promise<Outcome> {
  const outcome = await api("POST /api/tournaments/:id/commands", {
    params: { id },
    body: command,
    token,
    signal,
  });
  channelOf(id).announce({
    revision: outcome.revision,
    results: resultsOf(command.type, outcome.matches),
    own: true,
  });
  return outcome;
}
