import { type ReactNode, useRef } from "react";
import type { Query, usePaging } from "../client/query.ts";
import { Empty, Loaded, Pager } from "../ui/index.ts";
import "./rows.css";

interface ListingProps<Data> {
  query: Query<Data>;
  paging: ReturnType<typeof usePaging>;
  /** What to say when the list is empty and nobody has searched. */
  empty: string;
  children: (data: Data) => ReactNode;
}

/** One page of a searchable list, with its loading, empty and error states and the way to the other pages. */
export function Listing<Data>({ query, paging, empty, children }: ListingProps<Data>) {
  const nothing = paging.query.search ? (
    <Empty icon="search" title="Nobody by that name" />
  ) : (
    <Empty title={empty} />
  );
  const list = useRef<HTMLDivElement>(null);
  function turnTo(offset: number): void {
    paging.pager.onChange(offset);
    if (list.current && list.current.getBoundingClientRect().top < 0) list.current.scrollIntoView();
  }
  return (
    <>
      <div ref={list} className="stack listing">
        <Loaded query={query}>{(data) => (query.total > 0 ? children(data) : nothing)}</Loaded>
      </div>
      <Pager {...paging.pager} onChange={turnTo} total={query.total} />
    </>
  );
}
