import type { PlayerRating } from "../../../engine/ratings/types.ts";
import { usePaging, useQuery } from "../../client/query.ts";
import { Link } from "../../client/router.tsx";
import { counted, Loaded, Name, Pager, Table } from "../../ui/index.ts";
import { formatPoints, ordinal } from "../../views/words.ts";
import { Shell } from "../shell.tsx";
import { Change } from "./change.tsx";
import { RatingChart } from "./chart.tsx";
import { ratingsPath, SystemChoice, useMethod } from "./method.tsx";

export function Profile({ player }: { player: string }) {
  const query = useQuery("GET /api/ratings/:playerId", { params: { playerId: player }, query: useMethod() });
  const { data } = query;
  return (
    <Shell
      title={data?.name ?? "Ratings"}
      above={
        <Link className="muted" to={ratingsPath()}>
          All ratings
        </Link>
      }
      below={
        data &&
        `${counted(data.played, "game")} in ${counted(data.events, "event")} · ${data.won} won, ${data.drawn} drawn, ${data.lost} lost`
      }
    >
      <Loaded query={query}>
        {(profile) => (
          <>
            <section className="card stack">
              <div className="row spread">
                <p className="rating-now">
                  <strong>{Math.round(profile.rating)}</strong>{" "}
                  <span className="muted">
                    {profile.deviation !== null && `± ${Math.round(profile.deviation)} · `}
                    {ordinal(profile.rank)}
                  </span>
                </p>
                <SystemChoice />
              </div>
              <RatingChart profile={profile} />
            </section>
            <div className="career">
              <Events profile={profile} />
              <HeadToHead profile={profile} />
            </div>
          </>
        )}
      </Loaded>
    </Shell>
  );
}

function Events({ profile }: { profile: PlayerRating }) {
  return (
    <section className="card flush">
      <h2 className="group-name">Events</h2>
      <Table label="Events" className="rows">
        <thead>
          <tr>
            <th>Event</th>
            <th className="num">Score</th>
            <th className="num">Rating</th>
            <th className="num">Change</th>
          </tr>
        </thead>
        <tbody>
          {profile.history.toReversed().map(({ event, games, rating, change }) => (
            <tr key={event.id}>
              <th scope="row">
                <Link className="row-link" to={`/t/${event.id}`}>
                  <Name>{event.name}</Name>
                </Link>
                <p className="club">{event.date}</p>
              </th>
              <td className="num muted">
                {formatPoints(games.reduce((sum, game) => sum + game.score, 0))}/{games.length}
              </td>
              <td className="num">{Math.round(rating)}</td>
              <td className="num">
                <Change change={change} />
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </section>
  );
}

function HeadToHead({ profile }: { profile: PlayerRating }) {
  const { pager } = usePaging(12, profile.key);
  return (
    <div className="stack">
      <section className="card flush">
        <h2 className="group-name">Head to head</h2>
        <Table label="Head to head" className="rows">
          <thead>
            <tr>
              <th>Opponent</th>
              <th className="num">Won</th>
              <th className="num">Drawn</th>
              <th className="num">Lost</th>
            </tr>
          </thead>
          <tbody>
            {profile.headToHead
              .slice(pager.offset, pager.offset + pager.limit)
              .map(({ opponent, won, drawn, lost }) => (
                <tr key={opponent.key}>
                  <th scope="row">
                    <Link className="row-link" to={ratingsPath(opponent.key)}>
                      <Name>{opponent.name}</Name>
                    </Link>
                  </th>
                  <td className={won > lost ? "num strong gain" : "num muted"}>{won}</td>
                  <td className="num muted">{drawn}</td>
                  <td className={lost > won ? "num strong drop" : "num muted"}>{lost}</td>
                </tr>
              ))}
          </tbody>
        </Table>
      </section>
      <Pager {...pager} total={profile.headToHead.length} />
    </div>
  );
}
