import { type KeyboardEvent, useState } from "react";
import type { Entry } from "../../../engine/views/types.ts";
import { api } from "../../client/api.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import {
  Badge,
  Button,
  Checkbox,
  counted,
  Empty,
  Loaded,
  Menu,
  Name,
  Pager,
  Search,
  Segments,
  Table,
} from "../../ui/index.ts";
import { groupName } from "../../views/stages.tsx";
import { complain } from "../commands/action.ts";
import { execute, review, run } from "../commands/review.tsx";
import { openDialog, useDesk } from "../context.ts";
import { useReorder } from "../reorder.tsx";
import { AddPlayers } from "./add-players.tsx";
import { BYE_LABELS } from "./bye-dialog.tsx";
import { playerActions } from "./player-actions.tsx";
import { EditPlayer } from "./player-dialogs.tsx";
import { SeedingMenu, useSeeding } from "./seeding.tsx";

const PAGE = 50;
const PRESENCE = [
  [undefined, "All"],
  [false, "Not here"],
  [true, "Here"],
] as const;

/** The field: check-in and seeding before the start, and everything that happens to a player after it. */
export function Roster() {
  const { id, params, overview } = useDesk();
  const before = overview.status === "registration";
  const checking = before && overview.checkIn;
  const [presence, setPresence] = useState<boolean>();
  const checkedIn = checking ? presence : undefined;
  const { query, search, pager } = usePaging(PAGE, String(checkedIn));
  const entries = useQuery("GET /api/tournaments/:id/entries", { params, query: { ...query, checkedIn } });

  /** At the door: type part of a name, Enter, next. */
  async function checkInTheOnlyMatch(event: KeyboardEvent) {
    if (event.key !== "Enter" || !checking || !query.search) return;
    search.onChange("");
    const found = await api("GET /api/tournaments/:id/entries", {
      params,
      query: { search: query.search, limit: 2 },
    });
    if (found.length === 1) await execute(id, { type: "check-in", players: [found[0].id] });
    else search.onChange(query.search);
  }

  return (
    <section className="card flush" aria-label="Players">
      <div className="card-head row">
        <Search
          label={checking ? "Name, then Enter to check in" : "Find a player"}
          {...search}
          onKeyDown={(event) => checkInTheOnlyMatch(event).catch(complain)}
        />
        <span className="grow" />
        {before && <SeedingMenu />}
        {before && <CheckInMenu />}
        <Button icon="plus" onClick={() => openDialog(<AddPlayers />)}>
          {before ? "Add" : "Late entry"}
        </Button>
      </div>
      {checking && (
        <div className="card-head row spread">
          <Segments label="Show" options={PRESENCE} value={presence} onChange={setPresence} />
          <Attendance />
        </div>
      )}
      <Loaded query={entries}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon="users" title={overview.players === 0 ? "No players yet" : "Nobody matches"}>
              {overview.players === 0 && "Paste a list of names, or bring a spreadsheet."}
            </Empty>
          ) : (
            <Rows
              entries={rows}
              revision={entries.revision}
              offset={query.offset}
              movable={before && !query.search && checkedIn === undefined}
            />
          )
        }
      </Loaded>
      <Pager {...pager} total={entries.total} />
    </section>
  );
}

function Attendance() {
  const { params, overview } = useDesk();
  const { total } = useQuery("GET /api/tournaments/:id/entries", {
    params,
    query: { checkedIn: true, limit: 1 },
  });
  return (
    <span className="muted">
      <strong>{total.toLocaleString("en")}</strong> of {counted(overview.players, "player")} here
    </span>
  );
}

function CheckInMenu() {
  const { id, params, overview } = useDesk();
  const { checkIn } = overview;
  const absent = async () =>
    (await api("GET /api/tournaments/:id/entries", { params, query: { checkedIn: false } })).map(
      ({ id }) => id,
    );
  const remove = (players: string[]) =>
    review(
      { type: "batch", commands: players.map((player) => ({ type: "remove-player", player })) },
      { title: `Remove ${counted(players.length, "absent player")}?`, action: "Remove", destructive: true },
    );
  return (
    <Menu
      label="Check-in"
      icon="check"
      items={[
        {
          label: checkIn ? "Turn check-in off" : "Start checking players in",
          onSelect: () => run(id, { type: "configure", settings: { checkIn: !checkIn } }),
        },
        checkIn && {
          label: "Check everyone in",
          onSelect: () => absent().then((players) => run(id, { type: "check-in", players }), complain),
        },
        checkIn && {
          label: "Remove those not here",
          destructive: true,
          onSelect: () => absent().then(remove, complain),
        },
      ]}
    >
      Check-in
    </Menu>
  );
}

function Rows(props: { entries: Entry[]; revision: number; offset: number; movable: boolean }) {
  const { id, overview } = useDesk();
  const { entries, move } = useSeeding(props.entries, props.offset, props.revision);
  const { row, handle } = useReorder(entries.length, move);
  const checking = overview.status === "registration" && overview.checkIn;
  const rated = entries.some(({ rating }) => rating !== undefined);
  return (
    <Table label="Entries" className="roster">
      <thead>
        <tr>
          <th className="num">Seed</th>
          {checking && <th className="num">Here</th>}
          <th>Name</th>
          {rated && <th className="num wide-only">Rating</th>}
          <th className="num">
            <span className="visually-hidden">Actions</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {entries.map((entry, index) => (
          <tr key={entry.id} {...row(index)}>
            <td className="num muted">
              <span className="seed">
                {props.movable && <Button {...handle(index, entry.name)} />}
                {entry.seed}
              </span>
            </td>
            {checking && (
              <td>
                <Checkbox
                  hideLabel
                  label={`${entry.name} is here`}
                  checked={entry.checkedIn}
                  onChange={(present) => run(id, { type: "check-in", players: [entry.id], present })}
                />
              </td>
            )}
            <td>
              <div className="row">
                <button
                  type="button"
                  className="text-button"
                  onClick={() => openDialog(<EditPlayer entry={entry} />)}
                >
                  <Name>{entry.name}</Name>
                </button>
                <Marks entry={entry} />
              </div>
            </td>
            {rated && <td className="num muted wide-only">{entry.rating}</td>}
            <td className="num">
              <Menu label={`Actions for ${entry.name}`} size="small" items={playerActions(overview, entry)} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}

function Marks({ entry }: { entry: Entry }) {
  const { club, status, group, table, computer, byes, replaced } = entry;
  return (
    <>
      {club && <span className="small muted name">{club}</span>}
      {group && <span className="small muted name">{groupName(group)}</span>}
      {replaced.length > 0 && <span className="small muted name">for {replaced.at(-1)?.name}</span>}
      {status === "withdrawn" && <Badge tone="warn">Withdrawn</Badge>}
      {status === "disqualified" && <Badge tone="danger">Disqualified</Badge>}
      {table !== null && <Badge>Table {table}</Badge>}
      {computer && <Badge tone="info">Computer</Badge>}
      {byes.map(({ stage, round, kind }) => (
        <Badge key={`${stage}.${round}`}>
          Round {round}: {BYE_LABELS[kind].toLowerCase()}
        </Badge>
      ))}
    </>
  );
}
