import type { ReactNode } from "react";
import type { QueryOf } from "../../../api/routes.ts";
import { download } from "../../client/api.ts";
import { Button, LinkButton } from "../../ui/index.ts";
import { complain } from "../commands/action.ts";
import { openDialog, useDesk } from "../context.ts";
import { FileButton } from "../files/file-button.tsx";
import { ImportResults } from "../files/results-table.tsx";

function Offer({ title, hint, children }: { title: string; hint: string; children: ReactNode }) {
  return (
    <li className="row">
      <p className="line-text">
        <strong>{title}</strong>
        <span className="small muted">{hint}</span>
      </p>
      {children}
    </li>
  );
}

const TABLES = [
  ["standings", "Standings", "With every tie-break."],
  ["pairings", "Pairings", "The current round. Fill in the results and bring it back below."],
  ["results", "Results", "Every match played."],
] as const;

export function ExportPage() {
  const { id, params, overview } = useDesk();
  const button = (label: string, of: string, save: () => Promise<void>) => (
    <Button icon="download" aria-label={`${of}: ${label}`} onClick={() => save().catch(complain)}>
      {label}
    </Button>
  );
  const view = (query: QueryOf<"GET /api/tournaments/:id/export">) => () =>
    download("GET /api/tournaments/:id/export", { params, query });
  const file = (to: "json" | "trf") => () =>
    download("GET /api/tournaments/:id/file", { params, query: { to } });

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
        <h2>Files</h2>
        <ul className="plain lines">
          <Offer
            title="Event file"
            hint="Everything, private notes included. Open it on another computer and carry on."
          >
            {button("JSON", "Event file", file("json"))}
          </Offer>
          {TABLES.map(([what, title, hint]) => (
            <Offer key={what} title={title} hint={hint}>
              {button("CSV", title, view({ to: "csv", what }))}
              {button("Excel", title, view({ to: "xlsx", what }))}
            </Offer>
          ))}
          <Offer title="Results page" hint="The whole event as one page for any web site.">
            {button("HTML", "Results page", view({ to: "html" }))}
          </Offer>
          {overview.stages.some(({ knockout }) => knockout) && (
            <Offer title="Bracket" hint="A picture that stays sharp at any size.">
              {button("SVG", "Bracket", view({ to: "svg" }))}
            </Offer>
          )}
          <Offer title="Chess rating report" hint="FIDE’s tournament report file.">
            {button("TRF", "Chess rating report", file("trf"))}
          </Offer>
          <Offer title="Bring results in" hint="From a spreadsheet or a text file, all or nothing.">
            <FileButton onFile={(chosen) => openDialog(<ImportResults file={chosen} />)}>
              Choose a file
            </FileButton>
          </Offer>
        </ul>
      </section>
    </div>
  );
}
