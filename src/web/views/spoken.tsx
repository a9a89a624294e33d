import type { ReactNode } from "react";
import "./rows.css";

/** Content laid out for the eye, which a screen reader says as one sentence with the same names in it. */
export function Spoken({ as, children }: { as: string; children: ReactNode }) {
  return (
    <>
      <span className="for-the-eye" aria-hidden="true">
        {children}
      </span>
      <span className="visually-hidden for-the-ear">{as}</span>
    </>
  );
}
