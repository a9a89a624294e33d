import { useState } from "react";
import type { SingleCommand } from "../../../engine/tournament/commands.ts";
import type { PlayerFields } from "../../../engine/tournament/options.ts";
import { Checkbox, counted, Segments, Select } from "../../ui/index.ts";
import { currentStage } from "../../views/stages.tsx";
import { FormDialog } from "../commands/form-dialog.tsx";
import { execute } from "../commands/review.tsx";
import { useDesk } from "../context.ts";
import { EntryListField, useEntryList } from "../files/entry-list.tsx";
import { BYE_OPTIONS, type ByeKind } from "./bye-dialog.tsx";
import { PlayerForm } from "./player-dialogs.tsx";
import { SectionField } from "./section-field.tsx";

const MODES = [
  ["one", "One player"],
  ["list", "A list or a file"],
] as const;

export function AddPlayers() {
  const { id, overview } = useDesk();
  const stage = currentStage(overview.stages);
  const late = overview.status !== "registration";
  const [mode, setMode] = useState<"one" | "list">(overview.players === 0 ? "list" : "one");
  const [one, setOne] = useState<PlayerFields>({ name: "" });
  const list = useEntryList(id);
  const [missed, setMissed] = useState<ByeKind>("zero");
  const [takeBye, setTakeBye] = useState(false);
  const [here, setHere] = useState(true);
  const asksPresence = overview.checkIn && !late && mode === "one";
  const players = mode === "one" ? [one] : list.players;
  const lateSwiss = late && stage.swiss && stage.currentRound > 0;

  function add() {
    const commands = players.map(
      (player): SingleCommand => ({
        type: "add-player",
        player,
        ...(asksPresence && { checkedIn: here }),
        ...(lateSwiss && { missed, takeBye }),
      }),
    );
    return execute(id, commands.length === 1 ? commands[0] : { type: "batch", commands });
  }

  return (
    <FormDialog
      title={late ? "Late entry" : "Add players"}
      action={players.length > 1 ? `Add ${counted(players.length, "player")}` : "Add"}
      wide={mode === "list"}
      disabled={mode === "list" && (!list.sound || players.length === 0)}
      onSubmit={add}
    >
      <Segments label="What to add" options={MODES} value={mode} onChange={setMode} />
      {mode === "one" ? (
        <PlayerForm value={one} onChange={setOne}>
          <SectionField newcomer value={one.group} onChange={(group) => setOne({ ...one, group })} />
        </PlayerForm>
      ) : (
        <EntryListField list={list} />
      )}
      {asksPresence && <Checkbox label="Here now: check them in" checked={here} onChange={setHere} />}
      {lateSwiss && (
        <Select
          label="Each missed round counts as"
          options={BYE_OPTIONS}
          value={missed}
          onChange={setMissed}
        />
      )}
      {lateSwiss && stage.open > 0 && (
        <Checkbox
          label="Play this round, against whoever has the bye"
          checked={takeBye}
          onChange={setTakeBye}
        />
      )}
      {late && stage.knockout && (
        <p className="muted">A late entrant takes the place of a bye in the bracket.</p>
      )}
    </FormDialog>
  );
}
