import { useState } from "react";
import { navigate, useTitle } from "../../client/router.tsx";
import { keyInLink, signIn } from "../../client/sign-in.ts";
import { Button, Notice, TextField } from "../../ui/index.ts";
import { useAction } from "../commands/action.ts";

export function SignIn({ tournament }: { tournament?: string }) {
  useTitle("Sign in");
  const [text, setText] = useState("");
  const { busy, error, perform } = useAction();

  async function submit() {
    const identity = await signIn(keyInLink(text.trim()) ?? text.trim());
    const atDesk = identity.role === "organiser" || identity.role === "scorer";
    if (identity.tournament) navigate(`/${atDesk ? "desk" : "t"}/${identity.tournament}`);
  }

  return (
    <form
      className="card stack sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        void perform(submit);
      }}
    >
      <h1>Sign in</h1>
      <p className="muted">
        {tournament
          ? "This page needs an organiser’s or a scorer’s link. If yours has stopped working, ask the organiser for a new one."
          : "Open the link that Drawsheet printed when it started, or the one that an organiser gave you."}
      </p>
      <TextField label="Link or key" type="password" required value={text} onChange={setText} />
      {error && <Notice tone="danger">{error}</Notice>}
      <Button type="submit" variant="primary" size="large" busy={busy}>
        Sign in
      </Button>
    </form>
  );
}
