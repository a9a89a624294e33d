import { useMemo, useState } from "react";
import type { Match, Player, StageSummary } from "../../../engine/views/types.ts";
import { Name, Search, Select } from "../../ui/index.ts";
import { isOpen, sideOf } from "../words.ts";
import { bracketCuts, type Section } from "./sections.ts";
import { BracketViewport } from "./viewport.tsx";

/** First-round matches in one drawing: 128 entrants. */
const LARGEST_DRAWING = 64;
/** A cut with fewer matches than this is too little to open on. */
const SMALLEST_OPENING = 30;

interface BracketProps {
  /** All the matches of one knockout group, each round from top to bottom. */
  matches: readonly Match[];
  stage: StageSummary;
  /** The id of a player whose path stands out, until the viewer looks for another. */
  highlight?: string | null;
  onSelect: (match: Match) => void;
}

const plain = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

function findPlayer(matches: readonly Match[], search: string): Player | undefined {
  const wanted = plain(search);
  if (!wanted) return undefined;
  const players = new Map(
    matches.flatMap(({ sides }) =>
      sides.flatMap(({ player }) => (player ? [[player.id, player] as const] : [])),
    ),
  );
  const found = [...players.values()].filter(({ name }) => plain(name).includes(wanted));
  return found.find(({ name }) => plain(name) === wanted) ?? found[0];
}

/** The largest cut that shows a player's latest match; for nobody, the tightest around the matches in play. */
function bestCut(cuts: Section[], matches: readonly Match[], playerId: string | null): Section {
  const latest = matches.findLast((match) => sideOf(match, playerId) >= 0);
  if (latest) return cuts.find((cut) => cut.matches.includes(latest)) ?? cuts[0];
  const open = matches.filter(isOpen);
  const tight = cuts.findLast(
    (cut) => cut.matches.length >= SMALLEST_OPENING && open.every((match) => cut.matches.includes(match)),
  );
  return tight ?? cuts.find((cut) => cut.matches.includes(open[0])) ?? cuts[0];
}

export function Bracket({ matches, stage, highlight = null, onSelect }: BracketProps) {
  const cuts = useMemo(() => bracketCuts(matches, stage.rounds, LARGEST_DRAWING), [matches, stage.rounds]);
  const [search, setSearch] = useState("");
  const [chosen, setChosen] = useState(() => bestCut(cuts, matches, highlight).name);
  const [found, setFound] = useState<Player>();
  const cut = cuts.find(({ name }) => name === chosen) ?? cuts[0];

  function follow(text: string): void {
    const player = findPlayer(matches, text);
    setSearch(text);
    setFound(player);
    if (player) setChosen(bestCut(cuts, matches, player.id).name);
  }

  return (
    <div className="stack">
      <div className="row">
        <Search label="Follow a player" value={search} onChange={follow} />
        {cuts.length > 1 && (
          <Select
            label="Part of the draw"
            hideLabel
            options={cuts.map(({ name }) => [name, name])}
            value={cut.name}
            onChange={setChosen}
          />
        )}
        <span className="small muted name" role="status">
          {found ? (
            <>
              Showing the path of <Name>{found.name}</Name>
            </>
          ) : (
            search.trim() && "Nobody by that name"
          )}
        </span>
      </div>
      <BracketViewport
        key={cut.name}
        matches={cut.matches}
        highlight={found?.id ?? highlight}
        {...{ stage, onSelect }}
      />
    </div>
  );
}
