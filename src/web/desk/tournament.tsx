import { type ComponentType, lazy } from "react";
import { useLive } from "../client/live.ts";
import { useQuery } from "../client/query.ts";
import { Link, navigate, useTitle } from "../client/router.tsx";
import { useIdentity } from "../client/sign-in.ts";
import { Badge, Empty, Icon, type IconName, LinkButton, Loaded, Menu, Name } from "../ui/index.ts";
import { UndoButton } from "./commands/undo.tsx";
import { DeskContext, useDesk } from "./context.ts";
import { SignIn } from "./home/sign-in.tsx";
import { Now } from "./now/now.tsx";
import { ExportPage } from "./pages/export.tsx";
import { HistoryPage } from "./pages/history.tsx";
import { Scoring } from "./pages/scoring.tsx";
import { MatchesPage, PlayersPage, StandingsPage } from "./pages/views.tsx";

import { OutboxNotices } from "./results/questions.tsx";
import { SharePage } from "./share/share.tsx";
import { Shell } from "./shell.tsx";

interface Page {
  path: string;
  label: string;
  icon: IconName;
  View: ComponentType;
}

const MATCHES: Page = { path: "matches", label: "Matches", icon: "bracket", View: MatchesPage };
const HISTORY: Page = { path: "history", label: "History", icon: "history", View: HistoryPage };

const SCORER_PAGES: Page[] = [{ path: "", label: "Results", icon: "edit", View: Scoring }, MATCHES, HISTORY];

const ORGANISER_PAGES: Page[] = [
  { path: "", label: "Now", icon: "play", View: Now },
  { path: "players", label: "Players", icon: "users", View: PlayersPage },
  MATCHES,
  { path: "standings", label: "Standings", icon: "podium", View: StandingsPage },
  { path: "share", label: "Share", icon: "share", View: SharePage },
  { path: "export", label: "Print and export", icon: "print", View: ExportPage },
  HISTORY,
  { path: "settings", label: "Settings", icon: "settings", View: lazy(() => import("./pages/settings.tsx")) },
];

/** A phone's bar has room for this many pages, and a menu of the rest. */
const IN_BAR = 4;

export function TournamentDesk({ id, path }: { id: string; path: string }) {
  const identity = useIdentity(id);
  const event = useQuery("GET /api/tournaments/:id", { params: { id } });
  const role = identity.data?.role;

  if (role && event.data) {
    return (
      <DeskContext
        value={{ id, overview: event.data, organiser: role !== "scorer", admin: role === "admin" }}
      >
        <Pages path={path} />
      </DeskContext>
    );
  }
  if (role === null) {
    return (
      <Shell>
        <SignIn tournament={id} />
      </Shell>
    );
  }
  return (
    <Shell>
      {event.error?.status === 404 && role ? (
        <Missing />
      ) : (
        <Loaded<unknown> query={role ? event : identity}>{() => null}</Loaded>
      )}
    </Shell>
  );
}

function Missing() {
  return (
    <Empty
      icon="search"
      title="There is nothing at this address"
      action={<LinkButton to="/">All tournaments</LinkButton>}
    >
      The tournament may have been deleted.
    </Empty>
  );
}

function Pages({ path }: { path: string }) {
  const { id, overview, organiser } = useDesk();
  const pages = organiser ? ORGANISER_PAGES : SCORER_PAGES;
  const page = pages.find((candidate) => candidate.path === path) ?? pages[0];
  const addressOf = (to: Page) => `/desk/${id}${to.path && `/${to.path}`}`;
  useTitle(page.label, overview.name);

  const nav = (
    <nav className="tabs desk-nav" aria-label="Pages">
      {pages.map((to, index) => (
        <Link
          key={to.path}
          to={addressOf(to)}
          className={index < IN_BAR ? undefined : "in-menu"}
          aria-current={to === page ? "page" : undefined}
        >
          <Icon name={to.icon} />
          {to.label}
        </Link>
      ))}
      <Menu
        label="More pages"
        variant="quiet"
        icon="more"
        items={pages.slice(IN_BAR).map((to) => ({ ...to, onSelect: () => navigate(addressOf(to)) }))}
      >
        More
      </Menu>
    </nav>
  );
  return (
    <Shell
      heading={<Heading />}
      nav={nav}
      menu={[{ label: "Public page", icon: "external", onSelect: () => open(`/t/${id}`) }]}
    >
      <OutboxNotices />
      <page.View />
    </Shell>
  );
}

function Heading() {
  const { id, overview } = useDesk();
  const { connection } = useLive(id);
  return (
    <>
      <h1>
        <Name>{overview.name}</Name>
      </h1>
      <span className="wide-only">
        {connection === "lost" ? <Badge tone="warn">Offline</Badge> : <Badge tone="accent">Connected</Badge>}
      </span>
      <span className="grow" />
      <LinkButton variant="quiet" icon="external" className="wide-only" to={`/t/${id}`} target="_blank">
        Public page
      </LinkButton>
      <UndoButton />
    </>
  );
}
