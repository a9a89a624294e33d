import { Fragment, type ReactNode, Suspense } from "react";
import { keys } from "../client/keys.ts";
import { Link, navigate } from "../client/router.tsx";
import { useStore } from "../client/store.ts";
import { Dialog, Loading, Logo, Menu, type MenuItem, ThemeSwitch } from "../ui/index.ts";
import { FormDialog } from "./commands/form-dialog.tsx";
import { closeDialog, dialog, openDialog } from "./context.ts";

interface ShellProps {
  /** Beside the logo, whose word then gives way. */
  heading?: ReactNode;
  nav?: ReactNode;
  menu?: MenuItem[];
  children: ReactNode;
}

export function Shell({ heading, nav, menu = [], children }: ShellProps) {
  const { content, serial } = useStore(dialog);
  const signedIn = Object.keys(useStore(keys)).length > 0;
  return (
    <>
      <header className="masthead screen-only">
        <div className={heading ? "masthead-row with-heading" : "masthead-row"}>
          <Link to="/" aria-label="Drawsheet: all tournaments">
            <Logo />
          </Link>
          {heading ?? <span className="grow" />}
          <Menu
            label="Menu"
            items={[
              ...menu,
              { label: "Player ratings", icon: "star", onSelect: () => navigate("/ratings") },
              { label: "Light or dark", icon: "screen", onSelect: chooseTheme },
              signedIn && { label: "Sign out", icon: "lock", onSelect: confirmSignOut },
            ]}
          />
        </div>
        {nav}
      </header>
      <main className="page stack">
        <Suspense fallback={<Loading />}>{children}</Suspense>
      </main>
      <Suspense>
        <Fragment key={serial}>{content}</Fragment>
      </Suspense>
    </>
  );
}

const chooseTheme = () =>
  openDialog(
    <Dialog title="Light or dark" onClose={closeDialog}>
      <ThemeSwitch />
    </Dialog>,
  );

const confirmSignOut = () =>
  openDialog(
    <FormDialog title="Sign out?" action="Sign out" onSubmit={async () => keys.set({})}>
      <p>This browser forgets its keys. You will need your link to come back.</p>
    </FormDialog>,
  );
