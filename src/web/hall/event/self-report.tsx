import { lazy, Suspense, useState } from "react";
import type { Overview, PlayerView } from "../../../api/types.ts";
import type { Result } from "../../../engine/tournament/options.ts";
import type { Match } from "../../../engine/views/types.ts";
import { Button, Dialog, Loading, Name, Notice } from "../../ui/index.ts";
import { attempt } from "../../views/attempt.ts";
import { scoreLine, sideOf } from "../../views/words.ts";

const ResultForm = lazy(async () => ({
  default: (await import("../../desk/results/result-form.tsx")).ResultForm,
}));

/** A reported result as this player would say it, so that nobody confirms one backwards. */
function inOwnWords(match: Match, result: Result, playerId: string): string {
  if ("forfeit" in result) {
    if (result.forfeit.length === 2) return "you both forfeited";
    return result.forfeit.includes(playerId) ? "you lost by forfeit" : "you won by forfeit";
  }
  const side = sideOf(match, playerId);
  const lead = (pair: readonly number[] = [0, 0]) => pair[side] - pair[1 - side];
  const awarded = result.winner === undefined ? 0 : result.winner === playerId ? 1 : -1;
  const margin = lead(result.score) || lead(result.shootout) || awarded;
  return `you ${margin > 0 ? "won" : margin < 0 ? "lost" : "drew"} ${scoreLine({ ...match, result }, side)}`;
}

/** A player reports their result, or confirms the opponent's report. It counts once both say the same. */
export function SelfReport({ event, view, match }: { event: Overview; view: PlayerView; match: Match }) {
  const [reporting, setReporting] = useState<string>();
  const { claim, player } = view;
  const open = () => setReporting(match.id);
  async function report(result: Result): Promise<void> {
    if (await attempt(event.id, { type: "claim", match: match.id, player: player.id, result }))
      setReporting(undefined);
  }
  return (
    <div className="self-report">
      {!claim && (
        <Button variant="primary" onClick={open}>
          Report the result
        </Button>
      )}
      {claim?.player.id === player.id && (
        <Notice icon="clock" action={<Button onClick={open}>Change</Button>}>
          You reported that <strong>{inOwnWords(match, claim.result, player.id)}</strong>. It counts once your
          opponent or a scorer confirms it.
        </Notice>
      )}
      {claim && claim.player.id !== player.id && (
        <Notice
          tone="warn"
          action={
            <>
              <Button variant="primary" onClick={() => report(claim.result)}>
                Confirm
              </Button>
              <Button onClick={open}>That is wrong</Button>
            </>
          }
        >
          <Name>{claim.player.name}</Name> reports that{" "}
          <strong>{inOwnWords(match, claim.result, player.id)}</strong>.
        </Notice>
      )}
      {reporting === match.id && (
        <Dialog title="Report the result" onClose={() => setReporting(undefined)}>
          <Suspense fallback={<Loading />}>
            <ResultForm match={match} stage={event.stages[match.stage - 1]} onSubmit={report} />
          </Suspense>
        </Dialog>
      )}
    </div>
  );
}
