import { createHash } from "node:crypto";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { FastifyReply, FastifyRequest } from "fastify";

const WORTH_COMPRESSING = 1400;
const COMPRESSIBLE = /^text\/|json|javascript|svg/;

const ENCODERS = {
  br: (body: Buffer) => promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (body: Buffer) => promisify(gzip)(body),
};
type Encoding = keyof typeof ENCODERS;

/** A reply that is serialised once, compressed at most once for each encoding, and sent to any number. */
export class Payload {
  readonly body: Buffer;
  readonly headers: Record<string, string | number>;
  private readonly status: number;
  private readonly compressible: boolean;
  private readonly encoded: Partial<Record<Encoding, Promise<Buffer>>> = {};

  constructor(body: Buffer, type: string, headers: Record<string, string | number> = {}, status = 200) {
    this.body = body;
    this.status = status;
    this.compressible = body.length >= WORTH_COMPRESSING && COMPRESSIBLE.test(type);
    this.headers = { "content-type": type, "cache-control": "no-store", ...headers };
    if (this.compressible) this.headers.vary = "accept-encoding";
  }

  static json(value: unknown, headers?: Record<string, string | number>, status?: number): Payload {
    return new Payload(
      Buffer.from(JSON.stringify(value)),
      "application/json; charset=utf-8",
      headers,
      status,
    );
  }

  /** Lets a client keep it, and ask whether it still holds. */
  keepable(cacheControl = "private, no-cache"): this {
    const hash = createHash("sha1").update(this.body).digest("base64url");
    Object.assign(this.headers, { etag: `W/"${hash}"`, "cache-control": cacheControl });
    return this;
  }

  send({ headers }: FastifyRequest, reply: FastifyReply): void {
    reply.code(this.status).headers(this.headers);
    const encoding = this.compressible ? encodingFor(headers["accept-encoding"]) : undefined;
    if (this.headers.etag && headers["if-none-match"] === this.headers.etag) reply.code(304).send();
    else if (!encoding) reply.send(this.body);
    else {
      this.encoded[encoding] ??= ENCODERS[encoding](this.body);
      this.encoded[encoding].then(
        (body) => void reply.header("content-encoding", encoding).send(body),
        () => void reply.send(this.body),
      );
    }
  }
}

function encodingFor(accepted: string | string[] | undefined): Encoding | undefined {
  if (!accepted) return undefined;
  const offers = String(accepted)
    .split(",")
    .filter((offer) => !/;\s*q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.split(";")[0].trim());
  return (["br", "gzip"] as const).find((encoding) => offers.includes(encoding));
}
