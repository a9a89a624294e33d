import { useLive } from "../client/live.ts";

/** Says whether what is on the page is up to date. */
export function Connection({ id, running }: { id: string; running: boolean }) {
  const { connection, pairingSince } = useLive(id);
  const lost = connection === "lost";
  const words = lost
    ? "Reconnecting…"
    : pairingSince !== null
      ? "Pairing…"
      : running && connection === "live" && "Live";
  return (
    <span className={lost ? "connection lost" : "connection"} role="status">
      {words}
    </span>
  );
}
