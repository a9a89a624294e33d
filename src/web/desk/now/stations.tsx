import type { Match } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Badge, Button, Name } from "../../ui/index.ts";
import { roundName, sideName } from "../../views/words.ts";
import { run } from "../commands/review.tsx";
import { useDesk } from "../context.ts";

const SHOWN = 4;

/** Asks for nothing in an event that has tables enough for everyone. */
export function useQueue() {
  const { params, overview } = useDesk();
  return useQuery(
    "GET /api/tournaments/:id/queue",
    overview.tables ? { params, query: { limit: 64 } } : null,
  );
}

/** The queue of matches to call to free tables or stations. */
export function Stations() {
  const { id, overview } = useDesk();
  const { data } = useQueue();
  if (!data) return null;
  const { next, freeTables } = data;
  const call = ({ id }: Match) => ({ type: "call" as const, match: id });
  const callable = next.slice(0, freeTables.length);

  return (
    <section className="card stack tight stations" aria-label="Call next">
      <div className="row spread">
        <h2>Call next</h2>
        <Badge tone={freeTables.length > 0 ? "accent" : "neutral"}>
          {freeTables.length} of {overview.tables} free
        </Badge>
      </div>
      {next.length === 0 && <p className="muted">No match is waiting to be called.</p>}
      <ol className="plain lines">
        {next.slice(0, SHOWN).map((match) => (
          <li key={match.id} className="row">
            <p className="line-text">
              <Name>{sideName(match.sides[0])}</Name> v <Name>{sideName(match.sides[1])}</Name>
              <span className="small muted">
                {roundName(overview.stages[match.stage - 1]?.rounds ?? [], match)}
              </span>
            </p>
            <Button
              size="small"
              aria-label={`Call ${match.sides.map(sideName).join(" v ")}`}
              disabled={freeTables.length === 0}
              onClick={(event) => event.detail <= 1 && run(id, call(match))}
            >
              Call
            </Button>
          </li>
        ))}
      </ol>
      {callable.length > 1 && (
        <Button variant="primary" onClick={() => run(id, { type: "batch", commands: callable.map(call) })}>
          Call the next {callable.length}
        </Button>
      )}
    </section>
  );
}
