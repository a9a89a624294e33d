import { useEffect, useState } from "react";
import type { Overview } from "../../../api/types.ts";
import { setQuery, useRoute, useTitle } from "../../client/router.tsx";
import { Button, Checkbox, LinkButton, Notice, Select, Tabs } from "../../ui/index.ts";
import { currentRound, roundChoices } from "../../views/pairings/pairings.tsx";
import { Choice, currentStage, GroupFilter, openedStages } from "../../views/stages.tsx";
import { roundTitle } from "./parts.tsx";
import { SHEETS } from "./sheets.tsx";
import "./paper.css";

/** Past this many players a sheet is loaded once, and not again for every result. */
const LARGEST_LIVE = 500;

/** Names the sheet at the foot of every page, since pages part company on a wall. */
function useRunningFoot(parts: (string | undefined)[]): void {
  const words = parts.filter(Boolean).join(" · ");
  useEffect(() => {
    const { style } = document.documentElement;
    style.setProperty("--running-foot", `"${CSS.escape(words)}"`);
    return () => void style.removeProperty("--running-foot");
  }, [words]);
}

/** Everything for the wall and the tables. The browser's own dialog chooses the paper: each fits A4 and Letter. */
export function Paper({ event, sheet: path }: { event: Overview; sheet: string | undefined }) {
  const { query } = useRoute();
  const offered = SHEETS.filter(
    (sheet) => sheet.suits === undefined || openedStages(event).some(sheet.suits),
  );
  const sheet = offered.find((candidate) => candidate.path === path) ?? offered[0];
  useTitle(sheet.label, event.name);

  const stages = openedStages(event).filter(sheet.suits ?? (() => false));
  const stage =
    stages.find(({ number }) => number === Number(query.get("stage"))) ??
    currentStage(stages.length > 0 ? stages : event.stages);
  const rounds = sheet.byRound ? roundChoices(stage) : [];
  const round = rounds.find(([choice]) => String(choice) === query.get("round"))?.[0] ?? currentRound(stage);
  const only = stage.groups.find((name) => sheet.byRound && name === query.get("group"));
  const large = query.has("large");
  const live = event.players <= LARGEST_LIVE;
  const [loadedAt] = useState(event.revision);
  const roundLabel = sheet.byRound ? roundTitle({ stage, round, only }) : undefined;
  useRunningFoot(sheet.suits ? [event.name.slice(0, 60), sheet.label, roundLabel] : []);

  return (
    <div className="paper-room">
      <header className="stack tight screen-only">
        <div className="row">
          <LinkButton variant="quiet" icon="left" aria-label="Back to the tournament" to={`/t/${event.id}`} />
          <h1 className="grow">Print</h1>
          <Button variant="primary" icon="print" onClick={() => print()}>
            Print
          </Button>
        </div>
        <Tabs
          label="What to print"
          tabs={offered.map((other) => ({
            to: `/t/${event.id}/print/${other.path}`,
            label: other.label,
            current: other === sheet,
          }))}
        />
        <div className="row">
          <Choice
            label="Stage"
            options={stages.map(({ number, name }) => [number, name])}
            value={stage.number}
            onChange={(to) => setQuery({ stage: to, round: null })}
          />
          {rounds.length > 1 && (
            <Select
              label="Round"
              hideLabel
              options={rounds}
              value={round}
              onChange={(to) => setQuery({ round: to })}
            />
          )}
          {sheet.byRound && (
            <GroupFilter stage={stage} value={only} onChange={(to) => setQuery({ group: to ?? null })} />
          )}
          {sheet.enlarges && (
            <Checkbox
              label="Large print"
              checked={large}
              onChange={(on) => setQuery({ large: on ? 1 : null })}
            />
          )}
        </div>
        {!live && event.revision !== loadedAt && (
          <Notice tone="warn" action={<Button onClick={() => location.reload()}>Load again</Button>}>
            The event has changed since this page was loaded.
          </Notice>
        )}
      </header>
      <main className={`paper ${sheet.path}-sheet${large ? " large-print" : ""}`}>
        <sheet.View key={`${stage.number} ${round} ${only}`} {...{ event, stage, round, only, live }} />
      </main>
    </div>
  );
}
