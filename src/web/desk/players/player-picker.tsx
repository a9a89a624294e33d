import { useRef, useState } from "react";
import type { Player } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Button, Name, Search } from "../../ui/index.ts";
import { useDesk } from "../context.ts";

/** Finds a player in a field of any size. */
export function PlayerPicker({ label, onPick }: { label: string; onPick: (player: Player) => void }) {
  const { params } = useDesk();
  const [text, setText] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const search = text.trim();
  const { data } = useQuery(
    "GET /api/tournaments/:id/players",
    search ? { params, query: { search, limit: 8 } } : null,
  );
  return (
    <div className="stack tight">
      <Search ref={field} label={label} value={text} onChange={setText} />
      <div className="row">
        {data?.map((player) => (
          <Button
            key={player.id}
            size="small"
            icon="plus"
            onClick={() => {
              onPick(player);
              setText("");
              field.current?.focus();
            }}
          >
            <Name>{player.name}</Name>
          </Button>
        ))}
        {data?.length === 0 && <span className="muted">Nobody has that name.</span>}
      </div>
    </div>
  );
}
