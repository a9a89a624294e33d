import type { Command } from "../../engine/tournament/commands.ts";
import { messageOf } from "../client/api.ts";
import { sendCommand } from "../client/command.ts";
import { toast } from "../ui/index.ts";

/** Resolves to whether the command was taken; a refusal is shown. */
export function attempt(id: string, command: Command): Promise<boolean> {
  return sendCommand(id, command).then(
    () => true,
    (error) => {
      toast(messageOf(error), { tone: "danger" });
      return false;
    },
  );
}
