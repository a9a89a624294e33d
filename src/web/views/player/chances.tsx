import { useEffect, useState } from "react";
import type { Overview } from "../../../api/types.ts";
import type { Chance, Prospect } from "../../../engine/forecast/types.ts";
import type { Player } from "../../../engine/views/types.ts";
import { useQuery } from "../../client/query.ts";
import { Button, Empty, Loaded, Name, Notice } from "../../ui/index.ts";
import { Gauge, percent } from "../gauge.tsx";
import { Choice, currentStage, cutOf } from "../stages.tsx";
import { groupName } from "../words.ts";

const ASK_AGAIN = 400;
const USUAL_TARGETS = [1, 3, 8];
const KNOCKOUT_TARGETS = [1, 2, 4, 8];

/** "What do I need?" It is worked out when asked for, and not again for every result that comes in. */
export function Chances({ event, player }: { event: Overview; player: Player }) {
  const stage = currentStage(event.stages);
  const cut = cutOf(event, stage)?.places;
  const size = stage.entrants / Math.max(1, stage.groups.length);
  const usual = stage.knockout ? KNOCKOUT_TARGETS : USUAL_TARGETS;
  const targets = [...new Set([...(cut ? [cut] : []), ...usual])].filter((top) => top < size);
  const [top, setTop] = useState(cut || 1);
  return (
    <>
      <Choice
        label="Target"
        options={targets
          .toSorted((a, b) => a - b)
          .map((places) => [places, places === 1 ? "First place" : `Top ${places}`])}
        value={top}
        onChange={setTop}
      />
      <Forecast key={top} {...{ event, player, top }} />
    </>
  );
}

function Forecast({ event, player, top }: { event: Overview; player: Player; top: number }) {
  const query = useQuery(
    "GET /api/tournaments/:id/chances",
    { params: { id: event.id }, query: { top, player: player.id } },
    { live: false },
  );
  const { data, reload } = query;
  useEffect(() => {
    if (data?.state !== "working") return;
    const timer = setTimeout(reload, ASK_AGAIN);
    return () => clearTimeout(timer);
  }, [data, reload]);

  return (
    <Loaded query={query}>
      {(forecast) => {
        if (forecast.state === "working") return <Working progress={forecast.progress} />;
        const [chance] = forecast.chances;
        if (!chance) return <Empty title="This player is not in the stage being played" />;
        return (
          <>
            <Answer chance={chance} top={top} />
            {forecast.revision < event.revision && (
              <Notice action={<Button onClick={reload}>Work it out again</Button>}>
                The event has moved on since this was worked out.
              </Notice>
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Working({ progress }: { progress: number }) {
  return (
    <div className="state">
      <progress value={progress} aria-label="Working out the chances" />
      <p className="muted">Playing out the remaining matches… {percent(progress)}</p>
    </div>
  );
}

/** Only a proof is shown as certain: an open outlook never rounds to 0% or 100%. */
function likelihood({ outlook, probability }: Prospect): string {
  if (outlook !== "open") return outlook === "in" ? "In" : "Out";
  if (probability >= 0.995) return "Over 99%";
  return probability < 0.005 ? "Under 1%" : percent(probability);
}

const marginOf = ({ outlook, margin }: Prospect): string =>
  outlook !== "open" ? "for certain" : margin > 0 ? `± ${Math.ceil(margin * 1000) / 10}%` : "";

function advice({ outlook, next }: Chance, target: string): string {
  if (outlook === "in") return `Certain of ${target}, whatever happens.`;
  if (outlook === "out") return `Out of the running for ${target}.`;
  if (!next) return "Nothing left to play: it depends on the other results.";
  if (next.draw?.outlook === "in") return `A draw is enough for ${target}.`;
  if (next.win?.outlook === "in") return `A win makes sure of ${target}.`;
  if (next.loss?.outlook !== "out") return `Still in the running for ${target}, even after a loss.`;
  return (next.draw?.outlook ?? "out") === "out"
    ? `Only a win keeps ${target} in reach.`
    : `A loss would put ${target} out of reach.`;
}

function Answer({ chance, top }: { chance: Chance; top: number }) {
  const within = chance.group === null ? "" : ` of ${groupName(chance.group)}`;
  const target = top === 1 ? `first place${within}` : `a place in the top ${top}${within}`;
  const { next } = chance;
  const results = [
    ["With a win", next?.win],
    ["With a draw", next?.draw],
    ["With a loss", next?.loss],
  ] as const;
  return (
    <div className="stack" role="status">
      <div>
        <p className="chance">
          {likelihood(chance)} <span className="muted">{marginOf(chance)}</span>
        </p>
        <p className="answer">{advice(chance, target)}</p>
      </div>
      {next && chance.outlook === "open" && (
        <div className="stack tight">
          <h3 className="eyebrow">
            Next match
            {next.opponent && (
              <>
                , against <Name>{next.opponent.name}</Name>
              </>
            )}
          </h3>
          <dl className="prospects">
            {results.map(
              ([label, prospect]) =>
                prospect && (
                  <div key={label}>
                    <dt>{label}</dt>
                    <dd>
                      <Gauge share={prospect.probability} />
                      <span>
                        <strong>{likelihood(prospect)}</strong>{" "}
                        <span className="small muted">{marginOf(prospect)}</span>
                      </span>
                    </dd>
                  </div>
                ),
            )}
          </dl>
        </div>
      )}
      <p className="small muted">
        “In” and “Out” are proven, tie-breaks included. Percentages use ratings as odds where there are any
        {chance.margin > 0 && "; they are simulated, and within their margin 19 times in 20"}.
      </p>
    </div>
  );
}
