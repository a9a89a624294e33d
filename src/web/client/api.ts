import {
  type BodyOf,
  IDEMPOTENCY_HEADER,
  type ParamsOf,
  type QueryOf,
  REVISION_HEADER,
  type ReplyOf,
  type RouteName,
  TOTAL_HEADER,
  WARNINGS_HEADER,
} from "../../api/routes.ts";
import type { Refusal } from "../../api/types.ts";
import { forgetKey, keyFor } from "./keys.ts";

/** A refusal from the server, or with status 0 the lack of any answer. */
export class ApiError extends Error {
  readonly status: number;
  readonly code: string;
  readonly details: Record<string, unknown>;

  constructor(status: number, { code, message, details = {} }: Refusal) {
    super(message);
    this.status = status;
    this.code = code;
    this.details = details;
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 502;
  }
}

const UNREACHABLE = { code: "unreachable", message: "The server cannot be reached. Check the connection." };

export interface Target<Name extends RouteName> {
  params?: ParamsOf<Name>;
  query?: QueryOf<Name>;
}

export interface Call<Name extends RouteName> extends Target<Name> {
  body?: BodyOf<Name>;
  /** From `newToken()`. A write sent again with the same one is applied once. */
  token?: string;
  /** In place of the key that this browser keeps. */
  key?: string | null;
  /** The tournament whose key to send, where the route names none. */
  keyOf?: string;
  signal?: AbortSignal;
}

export interface Reply<Data> {
  data: Data;
  total: number;
  revision: number;
}

/** `crypto.randomUUID` is missing on plain HTTP, which is what a hall's network has. */
export const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function tournamentOf({ params }: { params?: Record<string, string> }): string | undefined {
  return params?.id;
}

export function addressOf<Name extends RouteName>(route: Name, call: Call<Name>): string {
  const params: Record<string, string> = call.params ?? {};
  const path = route.split(" ")[1].replace(/:(\w+)/g, (_, name) => encodeURIComponent(params[name]));
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(call.query ?? {})) {
    if (value !== undefined && value !== null && value !== "") query.set(name, String(value));
  }
  return String(query) ? `${path}?${query}` : path;
}

function encode(body: unknown): [BodyInit, string] {
  if (body instanceof Uint8Array) return [new Uint8Array(body), "application/octet-stream"];
  return typeof body === "string" ? [body, "text/plain"] : [JSON.stringify(body), "application/json"];
}

function unreachable(): never {
  throw new ApiError(0, UNREACHABLE);
}

async function send<Name extends RouteName>(route: Name, call: Call<Name>): Promise<Response> {
  const key = call.key === undefined ? keyFor(tournamentOf(call) ?? call.keyOf) : call.key;
  const [body, type] = call.body === undefined ? [] : encode(call.body);
  const headers = new Headers();
  if (key) headers.set("authorization", `Bearer ${key}`);
  if (type) headers.set("content-type", type);
  if (call.token) headers.set(IDEMPOTENCY_HEADER, call.token);
  const init = { method: route.split(" ")[0], headers, body, signal: call.signal };
  const response = await fetch(addressOf(route, call), init).catch(unreachable);
  if (response.ok) return response;
  if (response.status === 401 && key && call.key === undefined) {
    forgetKey(key);
    return send(route, call);
  }
  throw new ApiError(response.status, await response.json().catch(() => UNREACHABLE));
}

const warningsIn = ({ headers }: Response): string[] =>
  JSON.parse(decodeURIComponent(headers.get(WARNINGS_HEADER) ?? "[]"));

export async function request<Name extends RouteName>(
  route: Name,
  call: Call<Name> = {},
): Promise<Reply<ReplyOf<Name>> & { warnings: string[] }> {
  const response = await send(route, call);
  return {
    data: response.status === 204 ? null : await response.json().catch(unreachable),
    total: Number(response.headers.get(TOTAL_HEADER)),
    revision: Number(response.headers.get(REVISION_HEADER)),
    warnings: warningsIn(response),
  };
}

export async function api<Name extends RouteName>(
  route: Name,
  call: Call<Name> = {},
): Promise<ReplyOf<Name>> {
  return (await request(route, call)).data;
}

/** A plain link cannot carry the key, so a file is fetched and then saved. Resolves to what it could not hold. */
export async function download<Name extends RouteName>(route: Name, call: Call<Name>): Promise<string[]> {
  const response = await send(route, call);
  const disposition = response.headers.get("content-disposition") ?? "";
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const link = document.createElement("a");
  link.download = encoded ? decodeURIComponent(encoded) : (/filename="(.+?)"/.exec(disposition)?.[1] ?? "");
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return warningsIn(response);
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
