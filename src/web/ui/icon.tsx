import mark from "./icon.svg";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.5v.01",
  bracket: "M3 5h6v6H3M3 15h6v4H3M9 8h6v9H9M15 12.5h6",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: `${RING}M12 7.5V12l3 2`,
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M5 20h14",
  edit: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19z",
  external: "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
  grid: "M9 3v18M15 3v18M3 9h18M3 15h18",
  grip: "M5 9h14M5 15h14",
  history: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2",
  info: `${RING}M12 11v5.5M12 7.7v.01`,
  left: "m14.5 6-6 6 6 6",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  lock: "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
  more: "M4.5 12a.7.7 0 1 0 0-.01M11.3 12a.7.7 0 1 0 0-.01M18.1 12a.7.7 0 1 0 0-.01",
  offline:
    "M3 3l18 18M2.5 9a15 15 0 0 1 3.5-2.3M11 5.5A15 15 0 0 1 21.5 9M6 12.7a10 10 0 0 1 4-2M9 16a5 5 0 0 1 6 0M12 19.5v.01",
  pause: "M8.5 5v14M15.5 5v14",
  play: "M7 4.5v15l12-7.5z",
  plus: "M12 5v14M5 12h14",
  podium: "M9 20V5h6v15M3 20v-9h6M15 14h6v6H3",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  right: "m9.5 6 6 6-6 6",
  screen: "M3 4.5h18v12H3zM8.5 20.5h7M12 16.5v4",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  share: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v3H20v3M20 14v.01M14 20h2",
  star: "m12 3.5 2.6 5.6 6 .7-4.5 4.2 1.2 6-5.3-3-5.3 3 1.2-6-4.5-4.2 6-.7z",
  swap: "M4 8h15l-3.5-3.5M20 16H5l3.5 3.5",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  trophy: "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3.5c0 3 1 5 4 5M17 6h3.5c0 3-1 5-4 5M12 14v6M8 20h8",
  undo: "M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H10",
  up: "m6 15 6-6 6 6",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M5 20h14",
  users:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2.5 20a6.5 5.5 0 0 1 13 0M16 4.8a3.5 3.5 0 0 1 0 6.4M18 15a5.5 5.5 0 0 1 3.5 5",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Logo() {
  return (
    <span className="logo">
      <img src={mark} alt="" width={26} height={26} />
      <span>Drawsheet</span>
    </span>
  );
}
