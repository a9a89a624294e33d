import { useState } from "react";
import type { Player, Tie } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Button, counted, Name, Notice } from "../../ui/index.ts";
import { Review, run } from "../commands/review.tsx";
import { openDialog, useDesk } from "../context.ts";
import { OrderedList } from "../reorder.tsx";

const NAMED = 8;

/** Ties that decide who goes on, each with the two ways to settle it. */
export function Ties() {
  const { id, params, overview } = useDesk();
  const { data = [] } = useQuery("GET /api/tournaments/:id/ties", { params });
  return data.map((tie) => (
    <Notice
      key={tie.players[0].id}
      tone="warn"
      action={
        <span className="row">
          <Button onClick={() => openDialog(<LotDialog {...tie} />)}>Record a lot</Button>
          <Button
            onClick={() =>
              run(id, { type: "lot", stage: tie.stage, players: tie.players.map(({ id }) => id), draw: true })
            }
          >
            Draw it for me
          </Button>
        </span>
      }
    >
      <strong>Level on everything: </strong>
      <Name>
        {tie.players
          .slice(0, NAMED)
          .map(({ name }) => name)
          .join(", ")}
      </Name>
      {tie.players.length > NAMED && ` and ${counted(tie.players.length - NAMED, "other")}`}.
      {overview.next.action === "next-stage" &&
        " Unless you record a lot, one is drawn when the next stage opens."}
    </Notice>
  ));
}

function LotDialog({ stage, players }: Tie) {
  const [order, setOrder] = useState<Player[]>(players);
  return (
    <Review
      title="Record a lot"
      action="Record this order"
      command={{ type: "lot", stage, players: order.map(({ id }) => id) }}
    >
      <p className="muted">Put the winner of the toss or draw first.</p>
      <OrderedList
        label="Order of the lot"
        items={order}
        keyOf={({ id }) => id}
        nameOf={({ name }) => name}
        onChange={setOrder}
      />
    </Review>
  );
}
