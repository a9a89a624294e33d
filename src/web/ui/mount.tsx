import type { ReactNode } from "react";
import { createRoot } from "react-dom/client";
import { Boundary } from "./states.tsx";
import { Toasts } from "./toast.tsx";

export function mount(app: ReactNode): void {
  createRoot(document.getElementById("app") ?? document.body).render(
    <Boundary>
      {app}
      <Toasts />
    </Boundary>,
  );
}
