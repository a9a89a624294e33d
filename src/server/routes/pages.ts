// The built web app. It holds no data: a private tournament's page is the same empty shell as any other.
import { readFile, stat } from "node:fs/promises";
import { extname, join } from "node:path";
import { refuse } from "../../engine/errors.ts";
import { Payload } from "../payload.ts";
import { route } from "../route.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".ico": "image/x-icon",
  ".woff2": "font/woff2",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
};
/** No separator and no leading dot, so a name cannot leave its folder. */
const PLAIN_NAME = /^[\w-][\w.-]*$/;
/** An asset's name holds a hash of its content. */
const FOREVER = "public, max-age=31536000, immutable";

const files = new Map<string, { modified: number; payload: Payload }>();

async function builtFile(folder: string, name: string, cacheControl = "no-cache"): Promise<Payload> {
  const [path, type] = [join(folder, name), TYPES[extname(name)]];
  const found = PLAIN_NAME.test(name) && type ? await stat(path).catch(() => null) : null;
  if (!found?.isFile()) refuse("not-found", "There is no such page or file.");
  const known = files.get(path);
  if (known?.modified === found.mtimeMs) return known.payload;
  const payload = new Payload(await readFile(path), type).keepable(cacheControl);
  files.set(path, { modified: found.mtimeMs, payload });
  return payload;
}

const page = (path: string, file: string) =>
  route(`GET ${path}`, {
    who: "anyone",
    summary: file,
    reply: "text/html",
    handle: ({ pages }) => builtFile(pages, file),
  });

export const PAGE_ROUTES = [
  ...["/", "/desk", "/desk/*"].map((path) => page(path, "index.html")),
  ...["/t/:id", "/t/:id/*", "/ratings", "/ratings/*"].map((path) => page(path, "hall.html")),
  route("GET /assets/:file", {
    who: "anyone",
    summary: "Scripts and styles",
    reply: "*/*",
    handle: ({ pages, params }) => builtFile(join(pages, "assets"), params.file, FOREVER),
  }),
  route("GET /:file", {
    who: "anyone",
    summary: "Icons",
    reply: "*/*",
    handle: ({ pages, params }) => builtFile(pages, params.file),
  }),
];
