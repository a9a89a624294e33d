import { useState } from "react";
import type { CommandOf } from "../../../engine/tournament/commands.ts";
import { persistentStore } from "../../client/store.ts";
import { Button, NumberField } from "../../ui/index.ts";
import { RoundClock } from "../../views/round-clock.tsx";
import { run } from "../commands/review.tsx";
import { useDesk } from "../context.ts";

const lastLength = persistentStore("round-minutes", 50);

export function ClockCard() {
  const { id, overview } = useDesk();
  const [minutes, setMinutes] = useState<number | undefined>(lastLength.get);
  const set = (action: CommandOf<"clock">["action"], minutes?: number) =>
    run(id, { type: "clock", action, minutes });
  const { clock } = overview;

  if (!clock) {
    return (
      <form
        className="card row fields-row"
        onSubmit={(event) => {
          event.preventDefault();
          if (minutes) lastLength.set(minutes);
          void set("start", minutes);
        }}
      >
        <NumberField
          className="grow"
          label="Round clock, in minutes"
          required
          min={1}
          max={1440}
          value={minutes}
          onChange={setMinutes}
        />
        <Button type="submit" icon="play">
          Start
        </Button>
      </form>
    );
  }
  const running = clock.endsAt !== null;
  return (
    <section className="card stack tight clock-card" aria-label="Round clock">
      <RoundClock clock={clock} />
      <div className="row">
        <Button
          icon={running ? "pause" : "play"}
          aria-label={running ? "Pause the clock" : "Resume the clock"}
          onClick={() => set(running ? "pause" : "resume")}
        />
        <Button onClick={() => set("add", -1)}>−1 min</Button>
        <Button onClick={() => set("add", 5)}>+5 min</Button>
        <Button icon="close" aria-label="Remove the clock" onClick={() => set("clear")} />
      </div>
      <Button variant="quiet" size="small" icon="undo" onClick={() => set("start", lastLength.get())}>
        Start again at {lastLength.get()} min
      </Button>
    </section>
  );
}
