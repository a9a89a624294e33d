import { useMemo, useState } from "react";
import { usePaging, useQuery } from "../../client/query.ts";
import { Empty, Loaded, Pager } from "../../ui/index.ts";
import { sideName } from "../../views/words.ts";
import { useDesk } from "../context.ts";
import { useQueue } from "../now/stations.tsx";
import { findEntry, parseEntry } from "./entry.ts";
import { MatchList } from "./match-list.tsx";
import { QuickEntry } from "./quick-entry.tsx";

const PAGE = 100;

/** The tables still playing, under the field that scores them. */
export function OpenTables() {
  const { params, overview } = useDesk();
  const [text, setText] = useState("");
  const entry = parseEntry(text);
  const search = entry ? "" : text.trim();
  const { query, pager } = usePaging(PAGE);
  const open = useQuery("GET /api/tournaments/:id/matches", { params, query: { ...query, open: true } });
  const searched = useQuery(
    "GET /api/tournaments/:id/matches",
    search ? { params, query: { open: true, search, limit: PAGE } } : null,
  );

  const called = useQueue().data?.playing;
  const known = useMemo(() => {
    if (!called) return open.data ?? [];
    const onTables = called.toSorted((a, b) => (a.table ?? 0) - (b.table ?? 0));
    const listed = new Set(called.map((match) => match.id));
    return [...onTables, ...(open.data ?? []).filter((match) => !listed.has(match.id))];
  }, [called, open.data]);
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
            <MatchList
              label="Open matches"
              matches={shown}
              pointed={entry ? findEntry(entry, overview, known)?.id : undefined}
            />
            {found?.length === 0 && <Empty icon="search" title={`No open match for “${search}”`} />}
            {!search && open.total === 0 && <Empty icon="check" title="Every result is in" />}
          </>
        )}
      </Loaded>
      {!search && <Pager {...pager} total={open.total} />}
    </section>
  );
}
