import { lazy } from "react";
import type { Listing } from "../../../api/types.ts";
import { keyFor, keys } from "../../client/keys.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Link, navigate, useTitle } from "../../client/router.tsx";
import { useStore } from "../../client/store.ts";
import {
  Badge,
  Button,
  counted,
  Empty,
  Icon,
  LinkButton,
  Loaded,
  Loading,
  Name,
  Notice,
  Pager,
  Search,
} from "../../ui/index.ts";
import { useAction } from "../commands/action.ts";
import { openDialog } from "../context.ts";
import { type ChosenFile, dropTarget, FileButton } from "../files/file-button.tsx";
import { createDemo } from "./demo.ts";
import { SignIn } from "./sign-in.tsx";

const OpenFile = lazy(() => import("./open-file.tsx"));
const openFile = (file: ChosenFile) => openDialog(<OpenFile file={file} />);

const PAGE = 30;
const STATUS = {
  registration: <Badge tone="info">Not started</Badge>,
  running: <Badge tone="accent">In play</Badge>,
  finished: <Badge>Finished</Badge>,
};

export function Home() {
  const held = useStore(keys);
  const admin = "admin" in held;
  const keyOf = Object.keys(held)
    .findLast((slot) => slot.startsWith("desk:"))
    ?.slice("desk:".length);
  const { query, search, pager } = usePaging(PAGE);
  const listing = useQuery("GET /api/tournaments", { query }, { keyOf });
  const none = listing.data?.length === 0 && !query.search && !listing.stale;
  useTitle();

  // Which page this is depends on the list, so nothing flashes up before it.
  if (!listing.data && !listing.error && !query.search) return <Loading />;
  if (none) return admin ? <Welcome /> : <SignIn />;
  return (
    <div className="stack narrow" {...(admin && dropTarget(openFile))}>
      <div className="row">
        <h1 className="line-text">Tournaments</h1>
        {admin && (
          <div className="row">
            <FileButton onFile={openFile}>Open a file</FileButton>
            <LinkButton to="/desk/new" variant="primary" icon="plus">
              New tournament
            </LinkButton>
          </div>
        )}
      </div>
      {(listing.total > 8 || search.value) && <Search label="Find a tournament" {...search} />}
      <Loaded query={listing}>
        {(rows) =>
          rows.length === 0 ? (
            <Empty icon="search" title="No tournament has that name" />
          ) : (
            <ul className="card flush plain events">
              {rows.map((row) => (
                <Event key={row.id} {...row} />
              ))}
            </ul>
          )
        }
      </Loaded>
      <Pager {...pager} total={listing.total} />
      {!admin && <SignIn />}
    </div>
  );
}

function Event({ id, name, status, players, champion, visibility, updatedAt }: Listing) {
  const day = new Date(updatedAt).toLocaleDateString(undefined, { dateStyle: "medium" });
  return (
    <li>
      <Link className="row" to={`/${keyFor(id) ? "desk" : "t"}/${id}`}>
        <span className="line-text">
          <strong>
            <Name>{name}</Name>
          </strong>
          <span className="small muted">
            {counted(players, "player")} · {day}
            {visibility !== "public" && ` · ${visibility}`}
          </span>
        </span>
        {champion && (
          <span className="small">
            <Icon name="trophy" /> <Name>{champion}</Name>
          </span>
        )}
        {STATUS[status]}
      </Link>
    </li>
  );
}

function Welcome() {
  const { busy, error, perform } = useAction();
  return (
    <div className="stack narrow" {...dropTarget(openFile)}>
      <section className="next-step welcome">
        <h1>From a list of names to a champion.</h1>
        <p>
          Swiss, round robin and knockout, for an office cup or a 10,000-player open. Everything stays on this
          computer, and needs no internet.
        </p>
        <div className="row">
          <LinkButton to="/desk/new" variant="primary" size="large" icon="plus">
            New tournament
          </LinkButton>
          <Button
            size="large"
            icon="play"
            busy={busy}
            onClick={() => perform(async () => navigate(`/desk/${await createDemo()}`))}
          >
            Try a demo event
          </Button>
        </div>
      </section>
      {error && <Notice tone="danger">{error}</Notice>}
      <section className="card row">
        <div className="line-text">
          <h2>Already under way?</h2>
          <span className="muted">Carry on from a Drawsheet file, a chess TRF or any table of results.</span>
        </div>
        <FileButton onFile={openFile}>Open a file</FileButton>
      </section>
    </div>
  );
}
