import type { ReactNode } from "react";
import type { Query, usePaging } from "../client/query.ts";
import { Empty, Loaded, Pager } from "../ui/index.ts";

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
  return (
    <>
      <Loaded query={query}>{(data) => (query.total > 0 ? children(data) : nothing)}</Loaded>
      <Pager {...paging.pager} total={query.total} />
    </>
  );
}
