import { lazy, Suspense } from "react";
import { useQuery } from "../client/query.ts";
import { useRoute } from "../client/router.tsx";
import { Empty, Failure, Loading } from "../ui/index.ts";
import { EventPage } from "./event/event-page.tsx";
import { Shell } from "./shell.tsx";

const BigScreen = lazy(async () => ({ default: (await import("./screen/big-screen.tsx")).BigScreen }));
const Paper = lazy(async () => ({ default: (await import("./paper/paper.tsx")).Paper }));
const Ratings = lazy(async () => ({ default: (await import("./ratings/ratings.tsx")).Ratings }));

export function App() {
  const [section, id, page, detail] = useRoute().segments;
  return (
    <Suspense fallback={<Loading />}>
      {section === "ratings" ? <Ratings player={id} /> : <Tournament key={id} {...{ id, page, detail }} />}
    </Suspense>
  );
}

function Tournament({ id, page, detail }: { id: string; page?: string; detail?: string }) {
  const { data: event, error, reload } = useQuery("GET /api/tournaments/:id", { params: { id } });
  if (event) {
    if (page === "screen") return <BigScreen event={event} />;
    return page === "print" ? <Paper event={event} sheet={detail} /> : <EventPage event={event} tab={page} />;
  }
  if (!error) return <Loading />;
  return (
    <Shell title="Drawsheet">
      {error.status === 404 ? (
        <Empty icon="lock" title="There is no tournament at this address">
          It may be private, or it may have been deleted. Ask the organiser for a link.
        </Empty>
      ) : (
        <Failure error={error} onRetry={reload} />
      )}
    </Shell>
  );
}
