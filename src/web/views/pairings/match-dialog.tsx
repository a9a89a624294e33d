import type { Overview } from "../../../api/types.ts";
import type { Match } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Dialog, Loaded, Notice } from "../../ui/index.ts";
import { roundName } from "../words.ts";
import { PairingList } from "./pairing-list.tsx";

/** A match, and why it was paired so. */
export function MatchDialog({
  event,
  match,
  onClose,
}: {
  event: Overview;
  match: Match;
  onClose: () => void;
}) {
  const target = { params: { id: event.id, matchId: match.id } };
  const latest = useQuery("GET /api/tournaments/:id/matches/:matchId", target).data ?? match;
  const explanation = useQuery("GET /api/tournaments/:id/matches/:matchId/explanation", target);
  const stage = event.stages[match.stage - 1];
  return (
    <Dialog title={match.bye ? "Why this bye?" : "Why this opponent?"} onClose={onClose}>
      <div className="stack tight">
        <p className="eyebrow">{roundName(stage.rounds, match)}</p>
        <div className="card flush">
          <PairingList stage={stage} matches={[latest]} />
        </div>
      </div>
      {latest.manual && <Notice tone="warn">The organiser made or changed this pairing by hand.</Notice>}
      <Loaded query={explanation}>
        {({ reasons, text, algorithm }) => (
          <>
            <ul className="reasons">
              {[...new Set(reasons.length > 0 ? reasons.map((reason) => reason.text) : [text])].map(
                (reason) => (
                  <li key={reason}>{reason}</li>
                ),
              )}
            </ul>
            {algorithm && <p className="small muted">Recorded when the pair was made ({algorithm}).</p>}
          </>
        )}
      </Loaded>
    </Dialog>
  );
}
