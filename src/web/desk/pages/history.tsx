import type { HistoryEntry } from "../../../engine/views/types.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Link } from "../../client/router.tsx";
import { Badge, Name, Search } from "../../ui/index.ts";
import { Listing } from "../../views/listing.tsx";
import { useDesk } from "../context.ts";

const BY_HAND = ["swap", "force-pair", "give-bye", "re-pair", "pair-by-hand"];

function timeOf(at: number): string {
  const moment = new Date(at);
  const today = moment.toDateString() === new Date().toDateString();
  return moment.toLocaleString(undefined, {
    hour: "2-digit",
    minute: "2-digit",
    ...(!today && { day: "numeric", month: "short" }),
  });
}

function Lines({ entries, brief }: { entries: HistoryEntry[]; brief?: boolean }) {
  return (
    <ol className="plain lines">
      {entries.map(({ revision, at, by, command, text, undone }) => (
        <li key={revision} className="row">
          <p className="line-text">
            <span className={brief ? "brief" : undefined}>
              {undone ? <s className="name muted">{text}</s> : <Name>{text}</Name>}
            </span>
            <span className="small muted name">
              {timeOf(at)}
              {by && ` · ${by}`}
            </span>
          </p>
          {undone && <Badge>Undone</Badge>}
          {BY_HAND.includes(command) && <Badge tone="info">By hand</Badge>}
          {command === "correct" && <Badge tone="warn">Correction</Badge>}
        </li>
      ))}
    </ol>
  );
}

export function HistoryPage() {
  const paging = usePaging(50);
  const history = useQuery("GET /api/tournaments/:id/history", {
    params: useDesk().params,
    query: paging.query,
  });
  return (
    <div className="stack narrow">
      <Search label="Search the history" {...paging.search} />
      <Listing query={history} paging={paging} empty="Nothing has happened yet">
        {(entries) => (
          <div className="card">
            <Lines entries={entries} />
          </div>
        )}
      </Listing>
    </div>
  );
}

export function RecentChanges() {
  const { id, params } = useDesk();
  const { data } = useQuery("GET /api/tournaments/:id/history", { params, query: { limit: 4 } });
  if (!data?.length) return null;
  return (
    <section className="card stack tight recent">
      <div className="row spread">
        <h2>Latest</h2>
        <Link className="small" to={`/desk/${id}/history`}>
          All history
        </Link>
      </div>
      <Lines entries={data} brief />
    </section>
  );
}
