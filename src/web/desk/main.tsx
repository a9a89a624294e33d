import { lazy } from "react";
import { keys } from "../client/keys.ts";
import { useRoute } from "../client/router.tsx";
import { signInFromLink } from "../client/sign-in.ts";
import { useStore } from "../client/store.ts";
import { mount, toast } from "../ui/index.ts";
import { closeDialog } from "./context.ts";
import { Home } from "./home/home.tsx";
import { SignIn } from "./home/sign-in.tsx";
import { startOutbox } from "./results/outbox.ts";
import { Shell } from "./shell.tsx";
import { TournamentDesk } from "./tournament.tsx";
import "./layout.css";
import "./lists.css";
import "./forms.css";

// Only the set-up page needs the engine.
const Setup = lazy(() => import("./setup/setup.tsx"));

function App() {
  const [, id, path = ""] = useRoute().segments;
  const admin = "admin" in useStore(keys);
  if (id && id !== "new") return <TournamentDesk key={id} id={id} path={path} />;
  return <Shell>{!id ? <Home /> : admin ? <Setup /> : <SignIn />}</Shell>;
}

addEventListener("popstate", closeDialog);

signInFromLink().then((failure) => {
  mount(<App />);
  startOutbox();
  if (failure) toast(failure, { tone: "danger" });
});
