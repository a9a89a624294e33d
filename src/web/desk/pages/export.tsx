import { type ReactNode, useState } from "react";
import type { QueryOf } from "../../../api/routes.ts";
import { download } from "../../client/api.ts";
import { Button, Dialog, LinkButton } from "../../ui/index.ts";
import { Choice, currentStage, openedStages, useGroup } from "../../views/stages.tsx";
import { complain, useAction } from "../commands/action.ts";
import { closeDialog, openDialog, useDesk } from "../context.ts";
import { FileButton } from "../files/file-button.tsx";
import { Messages } from "../files/messages.tsx";
import { ImportResults } from "../files/results-table.tsx";

function Offer({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  return (
    <li className="row">
      <p className="line-text">
        <strong>{title}</strong>
        <span className="small muted">{hint}</span>
      </p>
      <div className="row">{children}</div>
    </li>
  );
}

type ViewQuery = QueryOf<"GET /api/tournaments/:id/export">;

function Save({ of, as, fetch }: { of: string; as: string; fetch: () => Promise<string[]> }) {
  const { busy, perform } = useAction();
  function explain(warnings: string[]) {
    if (warnings.length === 0) return;
    openDialog(
      <Dialog title="Saved, with warnings" onClose={closeDialog}>
        <Messages tone="warn" messages={warnings} />
      </Dialog>,
    );
  }
  return (
    <Button
      icon="download"
      busy={busy}
      aria-label={`${of}: ${as}`}
      onClick={() => perform(() => fetch().then(explain, complain))}
    >
      {as}
    </Button>
  );
}

export function ExportPage() {
  const { id, params, overview } = useDesk();
  const opened = openedStages(overview);
  const [chosen, setChosen] = useState<number>();
  const stage = opened.find(({ number }) => number === chosen);
  const now = stage ?? currentStage(overview.stages);
  const round = now.swiss && now.currentRound > 0 ? now.currentRound : undefined;
  const rated = stage ?? opened.find(({ knockout }) => !knockout);
  const { group, groupChoice } = useGroup(rated?.groups ?? []);

  const view = (query: ViewQuery) => () =>
    download("GET /api/tournaments/:id/export", { params, query: { stage: stage?.number, ...query } });
  const file = (query: QueryOf<"GET /api/tournaments/:id/file">) => () =>
    download("GET /api/tournaments/:id/file", { params, query });
  const table = (title: string, hint: string, query: Omit<ViewQuery, "to">) => (
    <Offer title={title} hint={hint}>
      <Save of={title} as="CSV" fetch={view({ to: "csv", ...query })} />
      <Save of={title} as="Excel" fetch={view({ to: "xlsx", ...query })} />
    </Offer>
  );

  return (
    <div className="stack narrow">
      <section className="card stack tight">
        <h2>In the hall</h2>
        <ul className="plain lines">
          <Offer
            title="Paper"
            hint="Pairings by table and by name, result slips, standings, crosstable and bracket."
          >
            <LinkButton icon="print" to={`/t/${id}/print`} target="_blank">
              Print
            </LinkButton>
          </Offer>
          <Offer title="Big screen" hint="Scrolls by itself, with the round clock.">
            <LinkButton icon="screen" to={`/t/${id}/screen`} target="_blank">
              Projector
            </LinkButton>
          </Offer>
        </ul>
      </section>
      <section className="card stack tight">
        <h2>The whole event</h2>
        <ul className="plain lines">
          <Offer
            title="Event file"
            hint="Everything, private notes included. Open it on another computer and carry on."
          >
            <Save of="Event file" as="JSON" fetch={file({ to: "json" })} />
          </Offer>
          <Offer title="Results page" hint="One page, for any web site.">
            <Save of="Results page" as="HTML" fetch={view({ to: "html" })} />
          </Offer>
        </ul>
      </section>
      {opened.length > 0 && (
        <section className="card stack tight">
          <div className="row spread">
            <h2>Tables and reports</h2>
            {opened.length > 1 && (
              <Choice<number | undefined>
                label="Stage"
                options={[
                  [undefined, "All stages"],
                  ...opened.map(({ number, name }) => [number, name] as const),
                ]}
                value={stage?.number}
                onChange={setChosen}
              />
            )}
          </div>
          <ul className="plain lines">
            {table("Standings", "With every tie-break.", { what: "standings" })}
            {table(
              "Pairings",
              `${round ? `Round ${round}` : "Every fixture"}. Fill in the results and bring it back below.`,
              {
                what: "pairings",
                ...(round && { stage: now.number, round }),
              },
            )}
            {table("Results", "Every match played.", { what: "results" })}
            {(stage ? [stage] : opened).some(({ knockout }) => knockout) && (
              <Offer title="Bracket" hint="A picture that stays sharp at any size.">
                <Save of="Bracket" as="SVG" fetch={view({ to: "svg" })} />
              </Offer>
            )}
            {rated && !rated.knockout && rated.rules.scoring === "result" && (
              <Offer title="Chess rating report" hint="FIDE’s tournament report file.">
                {groupChoice}
                <Save
                  of="Chess rating report"
                  as="TRF"
                  fetch={file({ to: "trf", stage: rated.number, group })}
                />
              </Offer>
            )}
            <Offer title="Bring results in" hint="From a spreadsheet or a text file, all or nothing.">
              <FileButton onFile={(results) => openDialog(<ImportResults file={results} />)}>
                Choose a file
              </FileButton>
            </Offer>
          </ul>
        </section>
      )}
    </div>
  );
}
