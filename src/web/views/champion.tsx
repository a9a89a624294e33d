import type { Overview } from "../../api/types.ts";
import type { StageSummary } from "../../engine/views/types.ts";
import { useQuery } from "../client/query.ts";
import { counted, Icon, Name } from "../ui/index.ts";
import { currentStage, groupsOf } from "./stages.tsx";
import { groupName } from "./words.ts";
import "./champion.css";

/** Steps of the golden ratio scatter the pieces evenly, with no two in line. */
const CONFETTI = Array.from({ length: 36 }, (_, piece) => ({
  left: `${((piece * 61.8) % 100).toFixed(1)}%`,
  top: `${(piece * 37) % 90}%`,
  rotate: `${piece * 47}deg`,
  animationDelay: `${(piece * 83) % 900}ms`,
}));

const MOST_SECTIONS = 8;
const MOST_NAMED = 3;
const MOST_SHARING = 50;

/** Whether there is a champion, or else a few sections or a shared first place to celebrate. */
export function hasWinners({ champion, status, stages }: Overview): boolean {
  if (champion) return true;
  const { groups, knockout } = currentStage(stages);
  return status === "finished" && groups.length <= MOST_SECTIONS && (groups.length > 1 || !knockout);
}

/** Shows nothing until somebody has won. */
export function Champion({ event }: { event: Overview }) {
  const { champion, name } = event;
  if (!hasWinners(event)) return null;
  const stage = currentStage(event.stages);
  return (
    <section className="champion" aria-label="Champion">
      <div className="confetti" aria-hidden="true">
        {CONFETTI.map((style) => (
          <i key={style.left} style={style} />
        ))}
      </div>
      <div className="champion-words" role="status">
        <Icon name="trophy" />
        {champion ? (
          <>
            <p className="eyebrow">Champion</p>
            <p className="champion-name">
              <Name>{champion.name}</Name>
            </p>
          </>
        ) : (
          <div className="winners">
            {groupsOf(stage).map((group) => (
              <Winners key={group ?? ""} id={event.id} stage={stage} group={group} />
            ))}
          </div>
        )}
        <p className="champion-event">
          <Name>{champion?.club ?? name}</Name>
        </p>
      </div>
    </section>
  );
}

function Winners({ id, stage, group }: { id: string; stage: StageSummary; group: string | undefined }) {
  const { data = [] } = useQuery("GET /api/tournaments/:id/standings", {
    params: { id },
    query: { stage: stage.number, group, limit: MOST_SHARING },
  });
  const first = data.filter(({ rank }) => rank === 1);
  const more = first.length - MOST_NAMED;
  const title = [group && groupName(group), first.length > 1 && "Shared first place"];
  return (
    <div>
      <p className="eyebrow name">{title.filter(Boolean).join(" · ")}</p>
      {first.slice(0, MOST_NAMED).map(({ player }) => (
        <p key={player.id} className="winner-name">
          <Name>{player.name}</Name>
        </p>
      ))}
      {more > 0 && <p>and {first.length < MOST_SHARING ? counted(more, "other") : "many others"}</p>}
    </div>
  );
}
