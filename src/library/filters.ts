// A filter of the wrong type, such as the round "1", is refused: otherwise it would quietly match nothing.
import { z } from "zod";
import { validate } from "../engine/tournament/validate.ts";
import { MATCH_STATUSES } from "../engine/views/types.ts";

function filter<Shape extends z.ZodRawShape>(shape: Shape) {
  const schema = z.object(shape).partial();
  return (given: unknown): z.infer<typeof schema> => validate(schema, given, "The filter");
}

const table = { stage: z.int(), group: z.string() };

export const tableFilter = filter(table);
export const matchFilter = filter({
  ...table,
  round: z.int(),
  status: z.enum(MATCH_STATUSES),
  player: z.string(),
});
export const historyPage = filter({ limit: z.int().min(0), before: z.int() });
