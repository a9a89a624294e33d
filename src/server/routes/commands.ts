import { z } from "zod";
import { type Command, commandSchema } from "../../engine/tournament/commands.ts";
import { result, tournamentSettings } from "../../engine/tournament/options.ts";
import { logOf } from "../../library/tournament.ts";
import { holder, requireCommand } from "../access.ts";
import { type Call, route } from "../route.ts";
import * as schemas from "../schemas.ts";

const command = schemas.named("Command", commandSchema);
for (const option of commandSchema.options) schemas.named(`Command.${option.shape.type.value}`, option);

export function execute(
  { room, grant, once }: Omit<Call<"/api/tournaments/:id">, "params">,
  command: Command,
) {
  return room.execute(command, holder(grant), once());
}

export const COMMAND_ROUTES = [
  route("POST /api/tournaments/:id/advance", {
    who: "organiser",
    summary: "Start the event, pair the next round or open the next stage",
    body: z.strictObject({ lots: tournamentSettings.shape.lots }),
    reply: schemas.outcome,
    once: true,
    handle: (call) => execute(call, { type: "advance", ...call.body }),
  }),

  route("PUT /api/tournaments/:id/matches/:matchId/result", {
    who: "scorer",
    summary: "Report a result. The same again changes nothing; a different one is refused with 409",
    body: result,
    reply: schemas.outcome,
    once: true,
    handle: (call) => execute(call, { type: "report", match: call.params.matchId, result: call.body }),
  }),

  route("POST /api/tournaments/:id/commands", {
    who: "player",
    summary: "Run any command. Players may only claim and move, and scorers only enter results",
    body: command,
    reply: schemas.outcome,
    once: true,
    handle: (call) => execute(call, call.body),
  }),

  route("POST /api/tournaments/:id/preview", {
    who: "scorer",
    summary: "What a command would change",
    body: command,
    reply: schemas.preview,
    handle({ room, workers, grant, body }) {
      requireCommand(holder(grant), body, room.replica);
      const lane = logOf(room.tournament).pairs(body) ? workers.pairing : workers.files;
      return lane.run("preview", body, { on: room.replica });
    },
  }),
];
