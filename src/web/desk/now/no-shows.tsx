import type { StageSummary } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Button, Name, Notice } from "../../ui/index.ts";
import { review } from "../commands/review.tsx";
import { useDesk } from "../context.ts";

/** Finding them takes the whole round and the whole field. */
const LARGEST_FIELD = 2000;

/** Whoever forfeited the last Swiss round and would be paired again, leaving someone else without a game. */
export function NoShows({ stage }: { stage: StageSummary }) {
  const { params, overview } = useDesk();
  const round = useQuery(
    "GET /api/tournaments/:id/matches",
    stage.currentRound > 0 && overview.players <= LARGEST_FIELD
      ? { params, query: { stage: stage.number, round: stage.currentRound } }
      : null,
  );
  const forfeited = new Set(
    round.data?.flatMap(({ result }) => (result && "forfeit" in result ? result.forfeit : [])),
  );
  const field = useQuery("GET /api/tournaments/:id/players", forfeited.size > 0 ? { params } : null);
  const absent = field.data?.filter(({ id, status }) => status === "active" && forfeited.has(id)) ?? [];
  if (absent.length === 0) return null;

  const reason = `absent from round ${stage.currentRound}`;
  const withdraw = () =>
    review(
      { type: "batch", commands: absent.map(({ id }) => ({ type: "withdraw", player: id, reason })) },
      { title: "Withdraw the no-shows?", action: "Withdraw", destructive: true },
    );
  return (
    <Notice tone="warn" action={<Button onClick={withdraw}>Withdraw them</Button>}>
      <strong>Forfeited round {stage.currentRound}, and will be paired again: </strong>
      <Name>{absent.map(({ name }) => name).join(", ")}</Name>
    </Notice>
  );
}
