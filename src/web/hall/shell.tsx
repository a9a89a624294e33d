import type { ReactNode } from "react";
import { Link, useTitle } from "../client/router.tsx";
import { Logo, Name, ThemeSwitch } from "../ui/index.ts";

interface ShellProps {
  title: string;
  /** Above and below the title, and to its right. */
  above?: ReactNode;
  below?: ReactNode;
  aside?: ReactNode;
  links?: ReactNode;
  children: ReactNode;
}

/** The band, the column and the foot of every public page. */
export function Shell({ title, above, below, aside, links, children }: ShellProps) {
  useTitle(title);
  return (
    <div className="hall">
      <header className="band">
        <div className="measure">
          <div className="band-title">
            {above && <p className="eyebrow">{above}</p>}
            <h1>
              <Name>{title}</Name>
            </h1>
            {below && <p className="band-facts">{below}</p>}
          </div>
          {aside}
        </div>
      </header>
      <main className="measure stack">{children}</main>
      <footer className="measure row">
        <Logo />
        <nav className="row grow" aria-label="More">
          {links}
          <Link to="/ratings">Ratings</Link>
        </nav>
        <ThemeSwitch />
      </footer>
    </div>
  );
}
