import { z } from "zod";
import { WARNINGS_HEADER } from "../../api/routes.ts";
import { LIMITS } from "../../engine/limits.ts";
import { validate } from "../../engine/tournament/validate.ts";
import type { ExportOptions } from "../../files/export/index.ts";
import { EXPORT_TABLES } from "../../files/export/kinds.ts";
import { parseJson } from "../../files/text.ts";
import { createOptions } from "../../library/create.ts";
import { UPLOAD } from "../dispatch.ts";
import { wholeNumber, yesOrNo } from "../paging.ts";
import { Payload } from "../payload.ts";
import { type Call, route } from "../route.ts";
import * as schemas from "../schemas.ts";
import { execute } from "./commands.ts";

/** Proxies refuse long headers. */
const MOST_WARNING_BYTES = 2000;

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
const openQuery = resultsQuery.extend({
  settings: z.string().default("{}").describe("For a table of results: the tournament's options, as JSON."),
});

function uploadOf({ query, body }: { query: z.infer<typeof resultsQuery>; body: Buffer }) {
  const options = validate(readerOptions, parseJson(query.options), "The options");
  return { content: body, options, accept: query.accept };
}

function wholeEventOf(call: { query: z.infer<typeof openQuery>; body: Buffer }) {
  const settings = validate(createOptions.partial(), parseJson(call.query.settings), "The settings");
  return { ...uploadOf(call), settings };
}

function attachment(name: string, extension: string): string {
  const words = name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["tournament"];
  const file = `${[...words.join("-")].slice(0, 60).join("")}.${extension}`;
  return `attachment; filename="${file.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encodeURIComponent(file)}`;
}

function warningsHeader(warnings: readonly string[]): Record<string, string> {
  const shown = warnings.slice(0, 10).map((warning) => warning.slice(0, 300));
  const encoded = () => encodeURIComponent(JSON.stringify(shown));
  while (shown.length > 1 && encoded().length > MOST_WARNING_BYTES) shown.pop();
  return shown.length > 0 ? { [WARNINGS_HEADER]: encoded() } : {};
}

async function exported(
  { room, workers }: Pick<Call<"/api/tournaments/:id">, "room" | "workers">,
  options: ExportOptions,
): Promise<Payload> {
  const { content, type, extension, warnings } = await workers.files.run("export", options, {
    on: room.replica,
  });
  const { name } = room.tournament;
  const title = options.group ? `${name.slice(0, 40)} ${options.group}` : name;
  const headers = { "content-disposition": attachment(title, extension) };
  return new Payload(Buffer.from(content), type, { ...headers, ...warningsHeader(warnings) });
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

  route("POST /api/previews/tournament", {
    who: "admin",
    summary: "What an import of this file would make",
    query: openQuery,
    body: UPLOAD,
    bodyLimit: LIMITS.eventFileBytes,
    reply: schemas.summary,
    async handle(call) {
      const { summary, warnings } = await call.workers.files.run("previewImport", wholeEventOf(call));
      return Payload.json(summary, warningsHeader(warnings));
    },
  }),

  route("POST /api/imports", {
    who: "admin",
    summary: "Create a tournament from an event file, a TRF or a table of results",
    query: openQuery.extend({
      visibility: schemas.sharing.shape.visibility.optional(),
      hideChances: yesOrNo,
    }),
    body: UPLOAD,
    bodyLimit: LIMITS.eventFileBytes,
    reply: schemas.overview,
    status: 201,
    once: true,
    async handle(call) {
      const { store, rooms, workers, query, once } = call;
      const packed = await workers.files.run("import", wholeEventOf(call));
      const { visibility, hideChances } = query;
      const id = await store.insert(packed, { visibility, hideChances, request: once() });
      return (await rooms.enter(id)).overview();
    },
  }),

  route("POST /api/tournaments/:id/results", {
    who: "organiser",
    summary: "Enter a table of results, all or nothing",
    query: resultsQuery,
    body: UPLOAD,
    reply: schemas.outcome,
    once: true,
    async handle(call) {
      const batch = await call.workers.files.run("resultCommands", uploadOf(call), { on: call.room.replica });
      return execute(call, batch);
    },
  }),

  route("GET /api/tournaments/:id/export", {
    who: "anyone",
    summary: "What the public page shows, as a spreadsheet, a web page or a picture of the bracket",
    query: z.object({
      to: z.enum(["csv", "xlsx", "html", "svg"]),
      what: z.enum(EXPORT_TABLES).optional(),
      stage: wholeNumber(1),
      round: wholeNumber(1),
    }),
    reply: "application/octet-stream",
    shared: true,
    handle(call) {
      call.chargeJob();
      return exported(call, call.query);
    },
  }),

  route("GET /api/tournaments/:id/file", {
    who: "organiser",
    summary: "The event file or a TRF. Both hold private details",
    query: z.object({
      to: z.enum(["json", "trf"]).default("json"),
      stage: wholeNumber(1),
      group: z.string().optional(),
    }),
    reply: "application/octet-stream",
    handle: (call) => exported(call, call.query),
  }),
];
