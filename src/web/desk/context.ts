import { createContext, type ReactNode, use } from "react";
import type { Overview } from "../../api/types.ts";

import { createStore } from "../client/store.ts";

export interface Desk {
  id: string;
  overview: Overview;
  /** `false` for a scorer. */
  organiser: boolean;
  admin: boolean;
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk & { params: { id: string } } {
  const desk = use(DeskContext);
  if (!desk) throw new Error("This part of the app needs a tournament.");
  return { ...desk, params: { id: desk.id } };
}

/** The one dialog that is open. It lives outside the row that opened it, which a live change may remove. */
export const dialog = createStore<{ content: ReactNode; serial: number }>({ content: null, serial: 0 });

export const openDialog = (content: ReactNode) => dialog.set({ content, serial: dialog.get().serial + 1 });
export const closeDialog = () => openDialog(null);
