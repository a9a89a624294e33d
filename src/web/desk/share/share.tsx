import { useState } from "react";
import type { NewLink, Sharing } from "../../../api/types.ts";
import { api } from "../../client/api.ts";
import { Button, Checkbox, Name, Pager } from "../../ui/index.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { complain } from "../commands/action.ts";
import { useDesk } from "../context.ts";
import { Address, NetworkSwitch, useNetwork } from "./address.tsx";
import { Links } from "./links.tsx";

const VISIBILITY = [
  ["public", "Public", "Listed on this server’s front page."],
  ["unlisted", "Unlisted", "Open to anyone who has the address."],
  ["private", "Private", "Needs a link with a key."],
] as const;

export function SharePage() {
  const { id, params, overview } = useDesk();
  const [playerLinks, setPlayerLinks] = useState<NewLink[]>();
  const set = (body: Partial<Sharing>) => api("PATCH /api/tournaments/:id", { params, body }).catch(complain);
  if (playerLinks) return <LinkSheet links={playerLinks} onDone={() => setPlayerLinks(undefined)} />;

  return (
    <div className="stack narrow">
      <section className="card stack">
        <h2>For players and spectators</h2>
        <NetworkSwitch />
        <Address label="The public page" path={`/t/${id}`} />
        <fieldset className="starts" aria-label="Who can see it">
          {VISIBILITY.map(([visibility, label, hint]) => (
            <Checkbox
              key={visibility}
              type="radio"
              name="visibility"
              {...{ label, hint }}
              checked={overview.visibility === visibility}
              onChange={() => set({ visibility })}
            />
          ))}
        </fieldset>
        <Checkbox
          label="Show players their chances of qualifying"
          checked={!overview.hideChances}
          onChange={(shown) => set({ hideChances: !shown })}
        />
      </section>
      <Links onPlayerLinks={setPlayerLinks} />
    </div>
  );
}

const SLIPS_AT_ONCE = 240;

function LinkSheet({ links, onDone }: { links: NewLink[]; onDone: () => void }) {
  const { name } = useDesk().overview;
  const { origin } = useNetwork();
  const [offset, setOffset] = useState(0);
  return (
    <>
      <div className="row screen-only">
        <p className="line-text">Print these now: they are shown only once.</p>
        <Pager offset={offset} limit={SLIPS_AT_ONCE} total={links.length} onChange={setOffset} />
        <Button variant="primary" icon="print" onClick={() => print()}>
          Print
        </Button>
        <Button onClick={onDone}>Done</Button>
      </div>
      <ul className="plain link-sheet">
        {links.slice(offset, offset + SLIPS_AT_ONCE).map(({ id, label, path }) => (
          <li key={id}>
            <QrCode text={origin + path} label={`QR code for ${label}`} />
            <strong>
              <Name>{label}</Name>
            </strong>
            <span className="small muted name">{name}</span>
          </li>
        ))}
      </ul>
    </>
  );
}
