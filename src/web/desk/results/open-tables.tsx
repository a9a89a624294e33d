import { useState } from "react";
import { usePaging, useQuery } from "../../client/query.ts";
import { Empty, Loaded, Pager } from "../../ui/index.ts";
import { sideName } from "../../views/words.ts";
import { useDesk } from "../context.ts";
import { MatchList } from "./match-list.tsx";
import { parseEntry, QuickEntry } from "./quick-entry.tsx";

const PAGE = 100;

/** The tables still playing, under the field that scores them. */
export function OpenTables() {
  const { params } = useDesk();
  const [text, setText] = useState("");
  const search = parseEntry(text) ? "" : text.trim();
  const { query, pager } = usePaging(PAGE);
  const open = useQuery("GET /api/tournaments/:id/matches", { params, query: { ...query, open: true } });
  const searched = useQuery(
    "GET /api/tournaments/:id/matches",
    search ? { params, query: { open: true, search, limit: PAGE } } : null,
  );

  const known = open.data ?? [];
  const named = () =>
    known.filter(({ sides }) =>
      sides.some((side) => sideName(side).toLowerCase().includes(search.toLowerCase())),
    );
  const found = search ? (!searched.stale && searched.data) || named() : null;
  const shown = found ?? known;

  return (
    <section className="card flush" aria-label="Tables still playing">
      <QuickEntry text={text} onChange={setText} known={known} found={found?.[0]} />
      <Loaded query={open}>
        {() => (
          <>
            <MatchList label="Open matches" matches={shown} />
            {found?.length === 0 && <Empty icon="search" title={`No open match for “${search}”`} />}
            {!search && open.total === 0 && <Empty icon="check" title="Every result is in" />}
          </>
        )}
      </Loaded>
      {!search && <Pager {...pager} total={open.total} />}
    </section>
  );
}
