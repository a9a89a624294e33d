import type { Overview, PublicEntry } from "../../../api/types.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Badge, classes, Dialog, Name, Search, Table } from "../../ui/index.ts";
import { Listing } from "../../views/listing.tsx";
import { RowLink } from "../../views/row-link.tsx";
import type { EventProps } from "../../views/stages.tsx";

interface EntryTableProps {
  entries: readonly PublicEntry[];
  checkIn?: boolean;
  highlight?: string | null;
  onSelect?: (id: string) => void;
}

/** The number and the club tell two of one name apart. */
export function EntryTable({ entries, checkIn, highlight, onSelect }: EntryTableProps) {
  const rated = entries.some(({ rating }) => rating !== undefined);
  return (
    <Table label="Players" className="rows">
      <thead>
        <tr>
          <th className="num">No.</th>
          <th>Name</th>
          {rated && <th className="num">Rating</th>}
        </tr>
      </thead>
      <tbody>
        {entries.map(({ id, seed, name, club, rating, checkedIn }) => (
          <tr key={id} className={classes(id === highlight && "mine")}>
            <td className="num muted">{seed}</td>
            <th scope="row">
              <RowLink onSelect={onSelect && (() => onSelect(id))}>{name}</RowLink>{" "}
              {club && (
                <span className="club">
                  <Name>{club}</Name>
                </span>
              )}{" "}
              {checkIn && checkedIn && <Badge tone="accent">Checked in</Badge>}
            </th>
            {rated && <td className="num muted">{rating}</td>}
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

/** Who has entered, before play begins. */
export function Entrants({ event, highlight }: EventProps) {
  const paging = usePaging(50);
  const entries = useQuery("GET /api/tournaments/:id/players", {
    params: { id: event.id },
    query: paging.query,
  });
  return (
    <>
      <div className="row toolbar">
        <p className="muted">The pairings appear here as soon as play begins.</p>
        <Search label="Search the players" {...paging.search} />
      </div>
      <Listing query={entries} paging={paging} empty="Nobody has entered yet">
        {(data) => (
          <div className="card flush">
            <EntryTable entries={data} checkIn={event.checkIn} highlight={highlight} />
          </div>
        )}
      </Listing>
    </>
  );
}

export function FindName(props: { event: Overview; onChoose: (id: string) => void; onClose: () => void }) {
  const paging = usePaging(8);
  const entries = useQuery(
    "GET /api/tournaments/:id/players",
    { params: { id: props.event.id }, query: paging.query },
    { live: false },
  );
  function choose(id: string): void {
    props.onChoose(id);
    props.onClose();
  }
  function chooseTheOnly(): void {
    if (entries.data?.length === 1 && !entries.stale) choose(entries.data[0].id);
  }
  return (
    <Dialog title="Find your name" onClose={props.onClose} onSubmit={chooseTheOnly}>
      <div className="stack find-name">
        <Search label="Your name or club" {...paging.search} />
        <p className="small muted">
          This device will remember it, and show your table and place as they change.
        </p>
        <Listing query={entries} paging={paging} empty="Nobody has entered yet">
          {(data) => <EntryTable entries={data} onSelect={choose} />}
        </Listing>
      </div>
    </Dialog>
  );
}
