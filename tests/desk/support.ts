export { eventually, serverForSuite } from "../support/browser.ts";
export * from "./steps.ts";
