import { z } from "zod";
import { validate } from "../../engine/tournament/validate.ts";
import { parseJson } from "../../files/text.ts";
import { UPLOAD } from "../dispatch.ts";
import { yesOrNo } from "../paging.ts";
import { route } from "../route.ts";

const column = z.union([z.int().min(0), z.string(), z.null()]);
const readerOptions = z.strictObject({
  columns: z.record(z.string(), column).optional(),
  header: z.boolean().optional(),
  encoding: z.string().optional(),
  sheet: z.string().optional(),
});

const readQuery = z.object({
  options: z
    .string()
    .default("{}")
    .describe("The reader's options as JSON: columns, header, encoding, sheet."),
});
const resultsQuery = readQuery.extend({ accept: yesOrNo.describe("Take doubtful rows as they were read.") });
function uploadOf({ query, body }: { query: z.infer<typeof resultsQuery>; body: Buffer }) {
  const options = validate(readerOptions, parseJson(query.options), "The options");
  return { content: body, options, accept: query.accept };
}

export const FILE_ROUTES = [
  route("POST /api/previews/entries", {
    who: "organiser",
    summary: "Read an entry list: the columns chosen, the entrants, likely duplicates and notices",
    query: readQuery,
    body: UPLOAD,
    reply: "application/json",
    handle: (call) => call.workers.files.run("readEntries", uploadOf(call)),
  }),

  route("POST /api/previews/results", {
    who: "organiser",
    summary: "Read a table of results: the columns chosen, the rows and notices",
    query: readQuery,
    body: UPLOAD,
    reply: "application/json",
    handle: (call) => call.workers.files.run("readResults", uploadOf(call)),
  }),
];
