import { signInFromLink } from "../client/sign-in.ts";
import { mount, toast } from "../ui/index.ts";
import { App } from "./app.tsx";
import "./hall.css";

const failure = await signInFromLink();
mount(<App />);
if (failure) toast(failure, { tone: "danger" });
