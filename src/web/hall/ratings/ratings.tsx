import type { RatingSystem } from "../../../engine/ratings/types.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Link } from "../../client/router.tsx";
import { Name, Search, Table } from "../../ui/index.ts";
import { Listing } from "../../views/listing.tsx";
import { Shell } from "../shell.tsx";
import { Change } from "./change.tsx";
import { EloSettings, ratingsPath, SystemChoice, useMethod } from "./method.tsx";
import { Profile } from "./profile.tsx";
import "./ratings.css";

export function Ratings({ player }: { player: string | undefined }) {
  return player === undefined ? <Leaderboard /> : <Profile player={player} />;
}

const ABOUT: Record<RatingSystem, string> = {
  elo: "Elo moves after every game, by more for a bigger surprise.",
  "glicko-2":
    "Glicko-2 rates each event as a whole. The ± is its deviation, which shrinks as a player plays.",
};

function Leaderboard() {
  const method = useMethod();
  const { system = "elo" } = method;
  const paging = usePaging(50, system);
  const leaderboard = useQuery("GET /api/ratings", { query: { ...method, ...paging.query } });
  return (
    <Shell
      title="Ratings"
      above={
        <Link className="muted" to="/">
          All tournaments
        </Link>
      }
      below="From every result of every tournament here. Byes and forfeits are not rated."
    >
      <div className="row toolbar">
        <SystemChoice />
        <Search label="Search the ratings" {...paging.search} />
      </div>
      <Listing query={leaderboard} paging={paging} empty="Nobody has a rated game yet">
        {(rows) => (
          <div className="card flush">
            <Table label="Leaderboard" className="rows">
              <thead>
                <tr>
                  <th className="num">
                    <abbr title="Place">#</abbr>
                  </th>
                  <th>Name</th>
                  <th className="num">Rating</th>
                  <th className="num">Last event</th>
                  <th className="num wide-only">Events</th>
                  <th className="num wide-only">Won</th>
                  <th className="num wide-only">Drawn</th>
                  <th className="num wide-only">Lost</th>
                </tr>
              </thead>
              <tbody>
                {rows.map((row) => (
                  <tr key={row.key}>
                    <td className="num muted">{row.rank}</td>
                    <th scope="row">
                      <Link className="row-link" to={ratingsPath(row.key)}>
                        <Name>{row.name}</Name>
                      </Link>
                    </th>
                    <td className="num">
                      <strong>{Math.round(row.rating)}</strong>
                      {row.deviation !== null && (
                        <span className="small muted"> ± {Math.round(row.deviation)}</span>
                      )}
                    </td>
                    <td className="num">
                      <Change change={row.change} />
                    </td>
                    <td className="num muted wide-only">{row.events}</td>
                    <td className="num muted wide-only">{row.won}</td>
                    <td className="num muted wide-only">{row.drawn}</td>
                    <td className="num muted wide-only">{row.lost}</td>
                  </tr>
                ))}
              </tbody>
            </Table>
          </div>
        )}
      </Listing>
      <p className="small muted">{ABOUT[system]}</p>
      {system === "elo" && <EloSettings />}
    </Shell>
  );
}
