import { useState } from "react";
import type { Settings } from "../../../engine/tournament/options.ts";
import type { Player } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Button, Name } from "../../ui/index.ts";
import { useDesk } from "../context.ts";
import { PlayerPicker } from "../players/player-picker.tsx";

type Sets = NonNullable<Settings["keepApart"]>;

export function KeepApart({ sets, onChange }: { sets: Sets; onChange: (sets: Sets) => void }) {
  const { params } = useDesk();
  const [first, setFirst] = useState<Player>();
  const { data } = useQuery("GET /api/tournaments/:id/players", sets.length > 0 ? { params } : null, {
    live: false,
  });
  const names = new Map(data?.map(({ id, name }) => [id, name]));

  function pick(player: Player) {
    if (first && first.id !== player.id) onChange([...sets, { players: [first.id, player.id] }]);
    setFirst(first ? undefined : player);
  }

  return (
    <section className="card stack tight">
      <h2>Keep apart</h2>
      <p className="muted">
        Such as siblings. A Swiss avoids pairing them; the opening draw puts them in different groups, or far
        apart in a bracket.
      </p>
      {sets.map(({ players }, index) => (
        <div key={players.join()} className="row">
          <span className="grow">
            <Name>{players.map((id) => names.get(id) ?? "…").join(" · ")}</Name>
          </span>
          <Button size="small" onClick={() => onChange(sets.toSpliced(index, 1))}>
            Let them meet
          </Button>
        </div>
      ))}
      <PlayerPicker
        label={first ? `Keep ${first.name} apart from…` : "Find the first player"}
        onPick={pick}
      />
    </section>
  );
}
