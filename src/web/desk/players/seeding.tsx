import { useRef, useState } from "react";
import type { RatingSystem } from "../../../engine/ratings/types.ts";
import type { Entry } from "../../../engine/views/types.ts";
import { api } from "../../client/api.ts";
import { sendCommand } from "../../client/command.ts";
import { Menu, NumberField } from "../../ui/index.ts";
import { announce, complain } from "../commands/action.ts";
import { FormDialog } from "../commands/form-dialog.tsx";
import { run } from "../commands/review.tsx";
import { useDesk } from "../context.ts";
import { moved } from "../reorder.tsx";

/** The ids of the first `count` seeds. The `seed` command leaves whoever follows in their order. */
async function topSeeds(id: string, count: number): Promise<string[]> {
  if (count === 0) return [];
  const entries = await api("GET /api/tournaments/:id/entries", { params: { id }, query: { limit: count } });
  return entries.map((entry) => entry.id);
}

/** Reorders one page of the field. The page moves at once, and the server follows in the same order. */
export function useSeeding(entries: Entry[], offset: number, revision: number) {
  const { id } = useDesk();
  const [ahead, setAhead] = useState<{ order: Entry[]; offset: number; until: number } | null>(null);
  const queue = useRef(Promise.resolve());
  const shown = ahead?.offset === offset && revision < ahead.until ? ahead.order : entries;

  function move(from: number, to: number) {
    const order = moved(shown, from, to).map((entry, index) => ({ ...entry, seed: offset + index + 1 }));
    setAhead({ order, offset, until: Infinity });
    const save = async () => {
      const players = [...(await topSeeds(id, offset)), ...order.map((entry) => entry.id)];
      const outcome = await sendCommand(id, { type: "seed", players });
      setAhead((latest) => (latest?.order === order ? { ...latest, until: outcome.revision } : latest));
      announce(id, { ...outcome, text: `${order[to].name} is seed ${order[to].seed}.` });
    };
    queue.current = queue.current.then(save).catch((error) => {
      setAhead(null);
      complain(error);
    });
  }
  return { entries: shown, move };
}

export function SeedDialog({ entry }: { entry: Entry }) {
  const { id, overview } = useDesk();
  const [typed, setTyped] = useState<number>();
  async function save() {
    const seed = typed ?? entry.seed;
    const above = (await topSeeds(id, seed)).filter((player) => player !== entry.id).slice(0, seed - 1);
    announce(id, await sendCommand(id, { type: "seed", players: [...above, entry.id] }));
  }
  return (
    <FormDialog title={`Seed ${entry.name}`} action="Move" onSubmit={save}>
      <NumberField
        label="New seed"
        required
        min={1}
        max={overview.players}
        value={typed}
        onChange={setTyped}
      />
    </FormDialog>
  );
}

export function SeedingMenu() {
  const { id, params } = useDesk();
  const by = (seeding: "entry" | "rating" | "random") => () =>
    run(id, { type: "configure", settings: { seeding } });
  const byDirectory = (system: RatingSystem) => () =>
    api("POST /api/tournaments/:id/seed-by-ratings", { params, body: { system } }).then(
      (outcome) => announce(id, outcome),
      complain,
    );
  return (
    <Menu
      label="Seed"
      icon="swap"
      items={[
        { label: "By the ratings in this list", onSelect: by("rating") },
        { label: "By Elo from earlier events", onSelect: byDirectory("elo") },
        { label: "By Glicko-2 from earlier events", onSelect: byDirectory("glicko-2") },
        { label: "At random", onSelect: by("random") },
        { label: "In order of entry", onSelect: by("entry") },
      ]}
    >
      Seed
    </Menu>
  );
}
