import { useQuery } from "../../client/query.ts";
import { Button, Name } from "../../ui/index.ts";
import { sideName } from "../../views/words.ts";
import { useDesk } from "../context.ts";
import { openMatch } from "./match-dialog.tsx";
import { TableChip } from "./match-list.tsx";
import { report, resultText } from "./report.ts";

/** Results that players have reported and their opponents have not confirmed. */
export function Claims() {
  const { id, params, overview } = useDesk();
  const { data, total } = useQuery(
    "GET /api/tournaments/:id/claims",
    overview.selfReport ? { params, query: { limit: 20 } } : null,
  );
  if (!data?.length) return null;
  return (
    <section className="card stack tight">
      <h2>Reported by players ({total})</h2>
      <ul className="plain lines">
        {data.map(({ match, player, result }) => (
          <li key={`${match.id} ${player.id}`} className="row">
            <TableChip match={match} />
            <p className="line-text">
              <Name>{sideName(match.sides[0])}</Name> <strong>{resultText(match, result)}</strong>{" "}
              <Name>{sideName(match.sides[1])}</Name>
              <span className="small muted">
                says <Name>{player.name}</Name>
              </span>
            </p>
            <Button size="small" onClick={() => openMatch(match)}>
              Change
            </Button>
            <Button
              size="small"
              variant="primary"
              onClick={(event) => event.detail <= 1 && report(id, match, result)}
            >
              Confirm
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
