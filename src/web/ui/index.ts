import "./tokens.css";
import "./base.css";
import "./controls.css";
import "./surfaces.css";

export * from "./button.tsx";
export * from "./dialog.tsx";
export * from "./display.tsx";
export * from "./fields.tsx";
export * from "./icon.tsx";
export * from "./menu.tsx";
export * from "./mount.tsx";
export * from "./states.tsx";
export * from "./text.ts";
export * from "./theme.tsx";
export * from "./toast.tsx";
