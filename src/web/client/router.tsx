import { type ComponentProps, type MouseEvent, useEffect, useMemo } from "react";
import { createStore, useStore } from "./store.ts";

const here = () => location.pathname + location.search;
const address = createStore(here());
addEventListener("popstate", () => address.set(here()));

/** The public pages and the organiser's app are two documents: going from one to the other is a page load. */
const isPublic = (path: string) => /^\/(t|ratings)(\/|$)/.test(path);
export const onPublicPage = isPublic(location.pathname);

export function navigate(to: string, { replace = false } = {}): void {
  const { pathname } = new URL(to, location.href);
  if (isPublic(pathname) !== onPublicPage) {
    location.assign(to);
    return;
  }
  if (pathname !== location.pathname) scrollTo(0, 0);
  history[replace ? "replaceState" : "pushState"](null, "", to);
  address.set(here());
}

/** `/t/abc/standings?stage=2` has the segments `["t", "abc", "standings"]`. */
export function useRoute(): { segments: string[]; query: URLSearchParams } {
  const current = useStore(address);
  return useMemo(() => {
    const { pathname, searchParams } = new URL(current, location.origin);
    return { segments: pathname.split("/").filter(Boolean).map(decodeURIComponent), query: searchParams };
  }, [current]);
}

/** Changes the address's query without adding to the history. `null` removes a name. */
export function setQuery(changes: Record<string, string | number | null>): void {
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(changes)) {
    if (value === null || value === "") url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  navigate(url.pathname + url.search, { replace: true });
}

export function Link({ to, ...rest }: { to: string } & Omit<ComponentProps<"a">, "href" | "onClick">) {
  function follow(event: MouseEvent) {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || rest.target) return;
    event.preventDefault();
    navigate(to);
  }
  return <a href={to} onClick={follow} {...rest} />;
}

export function useTitle(...parts: (string | undefined)[]): void {
  const title = [...parts.filter(Boolean), "Drawsheet"].join(" · ");
  useEffect(() => {
    document.title = title;
  }, [title]);
}
