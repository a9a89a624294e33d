import { useRef } from "react";
import { api } from "../../client/api.ts";
import { useQuery } from "../../client/query.ts";
import { Button, Checkbox, Notice, TextField, toast } from "../../ui/index.ts";
import { QrCode } from "../../ui/qr-code.tsx";
import { useAction } from "../commands/action.ts";
import { useDesk } from "../context.ts";

const onThisComputer = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

/** Where other devices find this server. */
export function useNetwork() {
  const { data, reload } = useQuery("GET /api/network", {}, { keyOf: useDesk().id });
  const addresses = onThisComputer ? (data?.addresses ?? []) : [];
  return {
    network: data,
    reload,
    origin: addresses[0] ?? location.origin,
    reachable: !onThisComputer || addresses.length > 0,
  };
}

export function NetworkSwitch() {
  const { admin } = useDesk();
  const { network, reload, reachable } = useNetwork();
  const { busy, error, perform } = useAction();
  if (!network || (!network.switchable && reachable)) return null;
  const hint = () => {
    if (!network.switchable) return "The server was started with --host, which settles this.";
    if (!network.open)
      return "Off: only this computer can open these links. No internet is needed, just the same Wi-Fi or hotspot.";
    return network.addresses.length > 0
      ? `On, at ${network.addresses.join(" or ")}`
      : "On, but this computer is on no network. Join the Wi-Fi or a hotspot.";
  };
  return (
    <div className={`notice ${reachable ? "tone-accent" : "tone-warn"}`}>
      <div className="stack tight">
        <Checkbox
          role="switch"
          label="Let phones on this network connect"
          hint={hint()}
          disabled={!admin || !network.switchable}
          checked={busy ? !network.open : network.open}
          onChange={(open) => perform(() => api("PUT /api/network", { body: { open } }).then(reload))}
        />
        {error && <Notice tone="danger">{error}</Notice>}
      </div>
    </div>
  );
}

/** A link to hand over, by camera or by clipboard. */
export function Address({ label, path }: { label: string; path: string }) {
  const url = useNetwork().origin + path;
  const field = useRef<HTMLInputElement>(null);
  async function copy() {
    field.current?.select();
    // Pages on plain HTTP have no clipboard API.
    await (navigator.clipboard?.writeText(url) ?? document.execCommand("copy"));
    toast("Link copied.");
  }
  return (
    <div className="address">
      <QrCode text={url} label={`QR code: ${label}`} />
      <div className="stack tight">
        <TextField
          ref={field}
          label={label}
          readOnly
          value={url}
          onChange={() => {}}
          onFocus={({ target }) => target.select()}
        />
        <div>
          <Button icon="copy" onClick={copy}>
            Copy the link
          </Button>
        </div>
      </div>
    </div>
  );
}
