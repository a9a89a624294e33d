import { useRef, useState } from "react";
import type { Player } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Button, counted, Name, Search } from "../../ui/index.ts";
import { FormDialog } from "../commands/form-dialog.tsx";
import { execute } from "../commands/review.tsx";
import { useDesk } from "../context.ts";

const OFFERED = 60;

/** A whole round by hand, for when no legal pairing exists. Players meet in the order they are chosen. */
export function PairByHand() {
  const { id, params } = useDesk();
  const [chosen, setChosen] = useState<Player[]>([]);
  const [search, setSearch] = useState("");
  const { data = [], stale } = useQuery(
    "GET /api/tournaments/:id/players",
    { params, query: { search: search.trim() } },
    { live: false },
  );
  const field = useRef<HTMLInputElement>(null);
  /** The pressed button goes, and would take the focus with it. */
  function change(players: Player[]) {
    setChosen(players);
    setSearch("");
    field.current?.focus({ preventScroll: true });
  }
  const taken = new Set(chosen.map((player) => player.id));
  const free = data.filter((player) => player.status === "active" && !taken.has(player.id));
  const tables = chosen.flatMap((_, index) => (index % 2 === 0 ? [chosen.slice(index, index + 2)] : []));
  const ids = tables.map((table) => table.map((player) => player.id));
  const pairs = ids.filter(({ length }) => length === 2);
  const byes = ids.filter(({ length }) => length === 1).flat();

  return (
    <FormDialog
      title="Pair the round by hand"
      action={`Draft ${counted(pairs.length, "table")}`}
      wide
      disabled={pairs.length === 0}
      onSubmit={() => execute(id, { type: "pair-by-hand", pairs, byes })}
    >
      <p className="muted">
        Choose players two by two; the first of each has White or is at home. One left over has the bye, and
        anyone not chosen sits the round out.
      </p>
      <Search
        ref={field}
        label="Find a player"
        value={search}
        onChange={setSearch}
        onKeyDown={(event) => {
          if (event.key !== "Enter") return;
          // Enter picks the one player found, and never drafts half a round.
          event.preventDefault();
          if (!stale && free.length === 1) change([...chosen, free[0]]);
        }}
      />
      <div className="row">
        {free.slice(0, OFFERED).map((player) => (
          <Button key={player.id} size="small" onClick={() => change([...chosen, player])}>
            <Name>{player.name}</Name>
          </Button>
        ))}
      </div>
      <ol className="plain lines">
        {tables.map(([first, second], table) => (
          <li key={first.id} className="row">
            <span className="table-chip">{table + 1}</span>
            <span className="grow">
              <Name>{first.name}</Name>{" "}
              {second ? (
                <>
                  v <Name>{second.name}</Name>
                </>
              ) : (
                "has the bye"
              )}
            </span>
            <Button
              size="small"
              variant="quiet"
              icon="close"
              aria-label={`Remove table ${table + 1}`}
              onClick={() => change(chosen.toSpliced(table * 2, 2))}
            />
          </li>
        ))}
      </ol>
    </FormDialog>
  );
}
