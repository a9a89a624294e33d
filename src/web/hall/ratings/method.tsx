import { useState } from "react";
import type { RatingMethod } from "../../../api/types.ts";
import { DEFAULT_ELO } from "../../../engine/ratings/elo.ts";
import { setQuery, useRoute } from "../../client/router.tsx";
import { Button, Checkbox, NumberField, Segments } from "../../ui/index.ts";

/** How to rate is part of the address, so that a club can link to its own leaderboard. */
export function useMethod(): RatingMethod {
  const { query } = useRoute();
  if (query.get("system") === "glicko-2") return { system: "glicko-2" };
  const figure = (name: string) => Number(query.get(name)) || undefined;
  return {
    system: "elo",
    k: figure("k"),
    homeAdvantage: figure("homeAdvantage"),
    goalMargin: query.has("goalMargin") || undefined,
  };
}

/** The leaderboard or one player's page, rated in the same way as this one. */
export const ratingsPath = (player?: string): string =>
  `/ratings${player === undefined ? "" : `/${encodeURIComponent(player)}`}${location.search}`;

export function SystemChoice() {
  return (
    <Segments
      label="Rating system"
      options={[
        ["elo", "Elo"],
        ["glicko-2", "Glicko-2"],
      ]}
      value={useMethod().system}
      onChange={(system) => setQuery({ system: system ?? null })}
    />
  );
}

/** Applied by a button, since other settings have the server rate every game again. */
export function EloSettings() {
  const [method, setMethod] = useState(useMethod());
  const { k, homeAdvantage, goalMargin } = method;
  const set = (changes: RatingMethod) => setMethod({ ...method, ...changes });
  return (
    <form
      className="row elo-settings"
      aria-label="Elo settings"
      onSubmit={(event) => {
        event.preventDefault();
        setQuery({ k: k ?? null, homeAdvantage: homeAdvantage ?? null, goalMargin: goalMargin ? 1 : null });
      }}
    >
      <NumberField
        label="K factor"
        min={1}
        max={1000}
        placeholder={String(DEFAULT_ELO.k)}
        value={k}
        onChange={(k) => set({ k })}
      />
      <NumberField
        label="Home advantage"
        placeholder={String(DEFAULT_ELO.homeAdvantage)}
        value={homeAdvantage}
        onChange={(homeAdvantage) => set({ homeAdvantage })}
      />
      <Checkbox
        label="Count the goal margin"
        checked={!!goalMargin}
        onChange={(goalMargin) => set({ goalMargin })}
      />
      <Button type="submit">Rate again</Button>
    </form>
  );
}
