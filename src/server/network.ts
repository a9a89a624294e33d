import type { Server as HttpServer } from "node:http";
import { createServer, type Server, type Socket } from "node:net";
import { networkInterfaces } from "node:os";
import type { Network } from "../api/types.ts";
import type { Store } from "../store/store.ts";
import { isLoopback } from "./guards.ts";

/** A hotspot may come up after the switch is thrown, and a laptop may move between networks. */
const RECHECK_INTERVAL = 5000;
/** Long enough to outlast a restart on the day; too short to follow the laptop into next week's café. */
const REMEMBERED_FOR = 12 * 3_600_000;
const OPEN_UNTIL = "network-open-until";
const PRIVATE_RANGES = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./];
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vbox|utun|tun|vEthernet)/i;

/** This machine's IPv4 addresses, with those that a phone in the hall is likeliest to reach first. */
export function localAddresses(interfaces = networkInterfaces()): string[] {
  const ranked = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === "IPv4" && !internal)
      .map(({ address }) => {
        const range = PRIVATE_RANGES.findIndex((pattern) => pattern.test(address));
        return { address, rank: (VIRTUAL_INTERFACE.test(name) ? 10 : 0) + (range < 0 ? 5 : range) };
      }),
  );
  return ranked.sort((a, b) => a.rank - b.rank).map(({ address }) => address);
}

export const originOf = (host: string, port: number): string =>
  `http://${host.includes(":") ? `[${host}]` : host}:${port}`;

export interface NetworkOptions {
  /** Where the server itself listens. */
  host: string;
  publicUrl?: URL;
  addresses?: () => string[];
}

/** The switch that lets the local network in. It adds listeners beside the loopback one, on the same port. */
export class LocalNetwork {
  private readonly http: HttpServer;
  private readonly store: Store;
  private readonly options: Required<Pick<NetworkOptions, "addresses">> & NetworkOptions;
  private readonly listeners = new Map<string, Server>();
  private readonly sockets = new Set<Socket>();
  private recheck: NodeJS.Timeout | undefined;

  constructor(http: HttpServer, store: Store, options: NetworkOptions) {
    this.http = http;
    this.store = store;
    this.options = { ...options, addresses: options.addresses ?? localAddresses };
  }

  get port(): number {
    const address = this.http.address();
    return typeof address === "object" && address ? address.port : 0;
  }

  state(): Network {
    const { host, publicUrl, addresses } = this.options;
    if (publicUrl) return { open: true, switchable: false, addresses: [publicUrl.origin] };
    const switchable = isLoopback(host);
    const listening = (address: string) => !switchable || this.listeners.get(address)?.listening;
    const hosts = switchable || host === "0.0.0.0" || host === "::" ? addresses().filter(listening) : [host];
    const open = !switchable || this.recheck !== undefined;
    return { open, switchable, addresses: hosts.map((address) => originOf(address, this.port)) };
  }

  /** Opens again after a restart on the same day. */
  async resume(): Promise<void> {
    const { db } = this.store;
    const until = await db
      .selectFrom("counters")
      .select("value")
      .where("name", "=", OPEN_UNTIL)
      .executeTakeFirst();
    if (this.state().switchable && until && until.value > Date.now()) await this.open();
  }

  async set(open: boolean): Promise<void> {
    if (open) await this.open();
    else this.close();
    // A PostgreSQL database may be shared by other machines, which must not open with this one.
    if (this.store.driver.kind !== "sqlite") return;
    const row = { name: OPEN_UNTIL, value: open ? Date.now() + REMEMBERED_FOR : 0 };
    const insert = this.store.db.insertInto("counters").values(row);
    await insert.onConflict((conflict) => conflict.column("name").doUpdateSet(row)).execute();
  }

  /** `cut` also ends the connections that are open. */
  close({ cut = true } = {}): void {
    clearInterval(this.recheck);
    this.recheck = undefined;
    for (const listener of this.listeners.values()) listener.close();
    this.listeners.clear();
    if (cut) for (const socket of this.sockets) socket.destroySoon();
  }

  private async open(): Promise<void> {
    this.recheck ??= setInterval(() => this.listenEverywhere(), RECHECK_INTERVAL).unref();
    await this.listenEverywhere();
  }

  private async listenEverywhere(): Promise<void> {
    const addresses = this.options.addresses();
    for (const [address, listener] of this.listeners) {
      if (addresses.includes(address)) continue;
      listener.close();
      this.listeners.delete(address);
    }
    await Promise.all(
      addresses.filter((address) => !this.listeners.has(address)).map((address) => this.listen(address)),
    );
  }

  private listen(address: string): Promise<unknown> {
    const listener = createServer({ allowHalfOpen: true, noDelay: true }, (socket) => {
      this.sockets.add(socket);
      socket.once("close", () => this.sockets.delete(socket));
      this.http.emit("connection", socket);
    });
    this.listeners.set(address, listener);
    return new Promise((resolve) => {
      // An address that cannot be had is left out of the list, and tried again later.
      listener.on("error", () => resolve(listener.listening || this.listeners.delete(address)));
      listener.once("close", () => resolve(null));
      listener.listen({ host: address, port: this.port, backlog: 4096 }, () => resolve(null));
    });
  }
}
