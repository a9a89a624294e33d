import { z } from "zod";
import { UPLOAD } from "./dispatch.ts";
import type { Route } from "./route.ts";
import { refusal } from "./schemas.ts";

const WHO = {
  anyone: "Needs no key, unless the tournament is private.",
  player: "Needs a player's, scorer's or organiser's key for this tournament, or the admin key.",
  scorer: "Needs a scorer's or organiser's key for this tournament, or the admin key.",
  organiser: "Needs an organiser's key, or the admin key.",
  admin: "Needs the admin key.",
};

const dropSafeIntegerBounds = ({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }) => {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
};

/** OpenAPI 3.1, from the route table. */
export function openApiDocument(routes: readonly Route[]): object {
  const components: Record<string, unknown> = {};

  /** Named schemas are gathered into the components, and referred to. */
  function jsonSchema(schema: z.ZodType, io: "input" | "output" = "input") {
    const settings = { io, unrepresentable: "any", override: dropSafeIntegerBounds } as const;
    const text = JSON.stringify(z.toJSONSchema(z.object({ schema }), settings));
    const { properties, $defs } = JSON.parse(text.replaceAll('"#/$defs/', '"#/components/schemas/'));
    Object.assign(components, $defs);
    return properties.schema;
  }

  function content(schema: z.ZodType | string) {
    if (typeof schema === "string") return { [schema]: {} };
    if (schema === UPLOAD) return { "application/octet-stream": {} };
    return { "application/json": { schema: jsonSchema(schema) } };
  }

  function parameters({ path, query, once }: Route) {
    const schema = { type: "string" };
    return [
      ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ name, in: "path", required: true, schema })),
      ...Object.entries(query?.shape ?? {}).map(([name, field]) => ({
        name,
        in: "query",
        required: !field.safeParse(undefined).success,
        schema: jsonSchema(field, "output"),
      })),
      ...(once ? [{ name: "Idempotency-Key", in: "header", required: false, schema }] : []),
    ];
  }

  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes.filter(({ reply }) => reply !== "text/html" && reply !== "*/*")) {
    const { who, summary, body, reply, status = 200 } = route;
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] ??= {};
    paths[path][route.method.toLowerCase()] = {
      summary,
      description: WHO[who],
      security: who === "anyone" ? [{}, { key: [] }] : [{ key: [] }],
      parameters: parameters(route),
      requestBody: body && { required: !body.safeParse({}).success, content: content(body) },
      responses: {
        [status]: { description: "Done.", content: reply === null ? undefined : content(reply) },
        default: { $ref: "#/components/responses/Refusal" },
      },
    };
  }

  const responses = { Refusal: { description: "Refused. Nothing has changed.", content: content(refusal) } };
  return {
    openapi: "3.1.0",
    info: { title: "Drawsheet", version: "1", license: { name: "MIT", identifier: "MIT" } },
    paths,
    components: {
      securitySchemes: { key: { type: "http", scheme: "bearer" } },
      responses,
      schemas: components,
    },
  };
}
