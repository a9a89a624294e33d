import { PING_INTERVAL } from "../api/live.ts";
import { DrawsheetError } from "../engine/errors.ts";
import { unknownTournament } from "../store/replica.ts";
import type { Store } from "../store/store.ts";
import type { Workers } from "./jobs/workers.ts";
import { Room } from "./room.ts";

const IDLE_TIME = 10 * 60_000;
/** How long a read waits for the database before it is answered from memory. */
const PATIENCE = 1500;

/** The tournaments that this node has in memory. All of it can be rebuilt from the store. */
export class Rooms {
  closed = false;
  private readonly store: Store;
  private readonly workers: Workers;
  private readonly rooms = new Map<string, Room>();
  private readonly loading = new Map<string, Promise<Room>>();
  private readonly patient = new WeakMap<Promise<void>, Promise<void>>();
  private readonly timers: NodeJS.Timeout[];
  private readonly stopWatching: () => void;

  constructor(store: Store, workers: Workers, idleTime = IDLE_TIME) {
    this.store = store;
    this.workers = workers;
    this.stopWatching = store.driver.watch((id) => this.wake(id));
    this.timers = [
      setInterval(() => this.evict(Date.now() - idleTime), idleTime / 4).unref(),
      setInterval(() => this.ping(), PING_INTERVAL).unref(),
    ];
  }

  get size(): number {
    return this.rooms.size;
  }

  get streams(): number {
    return [...this.rooms.values()].reduce((sum, room) => sum + room.audience.size, 0);
  }

  /** The room shows every write that any node acknowledged before the call, unless the database is down. */
  async enter(id: string): Promise<Room> {
    const room = this.rooms.get(id) ?? (await this.load(id));
    if (!room.replica.isCurrent) await this.refresh(room);
    if (room.replica.stale) {
      if (this.rooms.get(id) === room) this.rooms.delete(id);
      return this.enter(id);
    }
    room.lastUsed = Date.now();
    return room;
  }

  /** What `enter` would give, if that is known without asking the database. */
  current(id: string): Room | undefined {
    const room = this.rooms.get(id);
    if (!room?.replica.isCurrent || room.replica.stale) return undefined;
    room.lastUsed = Date.now();
    return room;
  }

  /** Looks for what another process, or a write beside the log, has changed. */
  wake(id: string | null): void {
    for (const room of id === null ? this.rooms.values() : [this.rooms.get(id)]) {
      if (room && room.audience.size > 0) room.replica.refresh().catch(() => {});
    }
  }

  /** Resolves once every command that is queued now has been committed or refused. */
  async settled(): Promise<void> {
    await Promise.all([...this.rooms.values()].map(({ replica }) => replica.settled()));
  }

  close(): void {
    this.closed = true;
    this.stopWatching();
    for (const timer of this.timers) clearInterval(timer);
    for (const room of this.rooms.values()) room.close();
  }

  private load(id: string): Promise<Room> {
    const open = async () => {
      const room = new Room((await this.store.load(id)) ?? unknownTournament(), this.store, this.workers);
      this.rooms.set(id, room);
      return room;
    };
    const loading = this.loading.get(id) ?? open().finally(() => this.loading.delete(id));
    this.loading.set(id, loading);
    return loading;
  }

  /** While the database is away, the hall is better served by the last known pairings than by an error. */
  private refresh(room: Room): Promise<void> {
    const refreshing = room.replica.refresh();
    const waiting =
      this.patient.get(refreshing) ??
      new Promise<void>((resolve, reject) => {
        const timer = setTimeout(resolve, PATIENCE);
        const isOutage = (error: unknown) =>
          error instanceof DrawsheetError && error.code.startsWith("storage-");
        refreshing
          .then(resolve, (error) => (isOutage(error) ? resolve() : reject(error)))
          .finally(() => clearTimeout(timer));
      });
    this.patient.set(refreshing, waiting);
    return waiting;
  }

  private evict(usedBefore: number): void {
    for (const room of this.rooms.values()) {
      if (room.audience.size > 0 || room.writing > 0) room.lastUsed = Date.now();
      if (room.lastUsed >= usedBefore) continue;
      room.close();
      this.rooms.delete(room.id);
    }
  }

  private ping(): void {
    for (const room of this.rooms.values()) room.audience.announce({ type: "ping", now: Date.now() });
  }
}
