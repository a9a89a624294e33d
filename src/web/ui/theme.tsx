import { persistentStore, useStore } from "../client/store.ts";
import { Segments } from "./fields.tsx";

const THEMES = [
  ["auto", "Auto"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

const theme = persistentStore<(typeof THEMES)[number][0]>("theme", "auto");

function applyTheme() {
  document.documentElement.dataset.theme = theme.get();
}
applyTheme();
theme.subscribe(applyTheme);

export function ThemeSwitch() {
  return <Segments label="Colour theme" options={THEMES} value={useStore(theme)} onChange={theme.set} />;
}
