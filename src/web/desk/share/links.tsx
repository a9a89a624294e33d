import { useState } from "react";
import type { Link, LinkRole, NewLink } from "../../../api/types.ts";
import type { Player } from "../../../engine/views/types.ts";
import { api } from "../../client/api.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Button, Dialog, Loaded, Name, Pager, Search, Segments, TextField, toast } from "../../ui/index.ts";
import { FormDialog } from "../commands/form-dialog.tsx";
import { closeDialog, openDialog, useDesk } from "../context.ts";
import { Address, NetworkSwitch } from "./address.tsx";

const ROLES: Record<LinkRole, { plural: string; may: string }> = {
  scorer: { plural: "Scorers", may: "A scorer can enter results for this tournament, and nothing else." },
  organiser: {
    plural: "Organisers",
    may: "An organiser can do all that you can here, in this tournament alone.",
  },
  player: {
    plural: "Players",
    may: "A personal link lets a player report their own result, or make their own moves.",
  },
  spectator: {
    plural: "Spectators",
    may: "A spectator’s link opens this tournament even while it is private.",
  },
};

const ROLE_OPTIONS = Object.entries(ROLES).map(([role, { plural }]) => [role as LinkRole, plural] as const);

export function Links({ onPlayerLinks }: { onPlayerLinks: (links: NewLink[]) => void }) {
  const { params } = useDesk();
  const [role, setRole] = useState<LinkRole>("scorer");
  const { query, search, pager } = usePaging(20, role);
  const links = useQuery(
    "GET /api/tournaments/:id/links",
    { params, query: { ...query, role } },
    { live: false },
  );

  const revoke = ({ id: linkId, label }: Link) =>
    openDialog(
      <FormDialog
        title={`Revoke the link of ${label}?`}
        action="Revoke"
        destructive
        onSubmit={async () => {
          await api("DELETE /api/tournaments/:id/links/:linkId", { params: { ...params, linkId } });
          links.reload();
          toast(`The link of ${label} no longer works.`);
        }}
      >
        <p>It stops working at once. Whatever was entered with it stays.</p>
      </FormDialog>,
    );
  const forEveryone = () =>
    openDialog(
      <FormDialog
        title="A link for every player"
        action="Make the links"
        onSubmit={() =>
          api("POST /api/tournaments/:id/player-links", { params, body: {} }).then(onPlayerLinks)
        }
      >
        <p>You get a sheet of QR codes to print, cut up and hand out. It is shown only once.</p>
        <NetworkSwitch />
      </FormDialog>,
    );

  return (
    <section className="card stack">
      <h2>Links with a key</h2>
      <Segments label="Kind of link" options={ROLE_OPTIONS} value={role} onChange={setRole} />
      <div className="row">
        <p className="line-text muted">{ROLES[role].may}</p>
        <Button
          variant="primary"
          icon="plus"
          onClick={
            role === "player"
              ? forEveryone
              : () => openDialog(<CreateLink kind={role} onCreated={links.reload} />)
          }
        >
          {role === "player" ? "Links for all players" : `New ${role} link`}
        </Button>
      </div>
      {(links.total > query.limit || search.value) && <Search label="Find a link" {...search} />}
      <Loaded query={links}>
        {(rows) => (
          <ul className="plain lines">
            {rows.map((link) => (
              <li key={link.id} className="row">
                <p className="line-text">
                  <Name>{link.label}</Name>
                  <span className="small muted">
                    Made{" "}
                    {new Date(link.createdAt).toLocaleString(undefined, {
                      dateStyle: "medium",
                      timeStyle: "short",
                    })}
                  </span>
                </p>
                <Button
                  size="small"
                  aria-label={`Revoke the link of ${link.label}`}
                  onClick={() => revoke(link)}
                >
                  Revoke
                </Button>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <Pager {...pager} total={links.total} />
    </section>
  );
}

function show({ label, role, path }: NewLink): void {
  openDialog(
    <Dialog
      title={`Link for ${label}`}
      onClose={closeDialog}
      actions={
        <Button variant="primary" onClick={closeDialog}>
          Done
        </Button>
      }
    >
      <NetworkSwitch />
      <Address label={`The ${role}’s link`} path={path} />
      <p className="muted">It is shown only now. If it is lost, revoke it and make another.</p>
    </Dialog>,
  );
}

function CreateLink({ kind, onCreated }: { kind: LinkRole; onCreated: () => void }) {
  const { params } = useDesk();
  const [label, setLabel] = useState("");
  async function create() {
    show(
      await api("POST /api/tournaments/:id/links", {
        params,
        body: { role: kind, label: label.trim() || undefined },
      }),
    );
    onCreated();
  }
  return (
    <FormDialog title={`New ${kind} link`} action="Make the link" onSubmit={create}>
      <TextField
        label="Who is it for?"
        hint="The history shows this name beside what they enter."
        value={label}
        onChange={setLabel}
      />
    </FormDialog>
  );
}

export function PersonalLink({ player }: { player: Player }) {
  const { params } = useDesk();
  const create = () =>
    api("POST /api/tournaments/:id/links", { params, body: { role: "player", player: player.id } }).then(
      show,
    );
  return (
    <FormDialog title={`Personal link for ${player.name}`} action="Make the link" onSubmit={create}>
      <p>{ROLES.player.may}</p>
    </FormDialog>
  );
}
