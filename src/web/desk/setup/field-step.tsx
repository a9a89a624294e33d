import { useMemo, useState } from "react";
import { LIMITS } from "../../../engine/limits.ts";
import { NumberField, Segments, Select } from "../../ui/index.ts";
import { EntryListField, type ListedPlayer, useEntryList } from "../files/entry-list.tsx";
import { SEATS } from "../players/player-dialogs.tsx";

const WAYS = [
  ["names", "Names"],
  ["number", "Just a number"],
] as const;

const MOST_SEATS = 32;

/** Who plays: a list, or only how many. */
export function useField() {
  const list = useEntryList();
  const [way, setWay] = useState<"names" | "number">("names");
  const [count, setCount] = useState<number | undefined>(8);
  const numbered = useMemo(
    (): ListedPlayer[] =>
      Array.from({ length: Math.min(count ?? 0, LIMITS.entrants + 1) }, (_, index) => ({
        name: `Player ${index + 1}`,
      })),
    [count],
  );
  const view = (
    <>
      <Segments label="How to give the players" options={WAYS} value={way} onChange={setWay} />
      {way === "names" ? (
        <EntryListField list={list} />
      ) : (
        <NumberField
          label="Number of players"
          hint="They can be named later."
          min={2}
          max={LIMITS.entrants}
          value={count}
          onChange={setCount}
        />
      )}
    </>
  );
  return { view, players: way === "names" ? list.players : numbered, sound: way === "number" || list.sound };
}

export type Seats = Record<number, string | null>;

/** For a game that is played on the board: a person or a computer in each seat. */
export function SeatFields(props: {
  players: ListedPlayer[];
  value: Seats;
  onChange: (seats: Seats) => void;
}) {
  const { players, value, onChange } = props;
  return (
    <div className="columns">
      {players.slice(0, MOST_SEATS).map(({ name }, seat) => (
        <Select<string | null>
          // biome-ignore lint/suspicious/noArrayIndexKey: names may repeat
          key={seat}
          label={name}
          options={SEATS}
          value={value[seat] ?? null}
          onChange={(computer) => onChange({ ...value, [seat]: computer })}
        />
      ))}
    </div>
  );
}
