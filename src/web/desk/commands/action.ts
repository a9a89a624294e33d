import { useEffect, useEffectEvent, useState } from "react";
import type { Outcome } from "../../../api/types.ts";
import { messageOf } from "../../client/api.ts";
import { sendCommand } from "../../client/command.ts";
import { toast } from "../../ui/index.ts";

export function complain(error: unknown): void {
  toast(messageOf(error), { tone: "danger" });
}

/** Says what a command did, and offers to take it back. */
export function announce(id: string, { changed, text, revision }: Outcome): void {
  const undo = () =>
    sendCommand(id, { type: "undo", revision }).then((undone) => toast(undone.text ?? "Undone."), complain);
  if (changed && text) toast(text, { brief: true, action: { label: "Undo", onSelect: undo } });
  else toast("That was already recorded.", { tone: "info" });
}

/** Tracks something that the user set going, so that its button can wait and its failure can be shown in place. */
export function useAction() {
  const [state, setState] = useState<{ busy: boolean; error: string | null }>({ busy: false, error: null });
  async function perform(work: () => Promise<unknown>): Promise<void> {
    setState({ busy: true, error: null });
    try {
      await work();
      setState({ busy: false, error: null });
    } catch (error) {
      setState({ busy: false, error: messageOf(error) });
    }
  }
  return { ...state, perform };
}

const TYPING_PAUSE = 200;

/** The server's answer to a question that changes as the user types. A `null` question asks nothing. */
export function useAnswer<Answer>(question: unknown, ask: (signal: AbortSignal) => Promise<Answer>) {
  const [state, setState] = useState<{ to?: unknown; answer?: Answer; error?: unknown }>({});
  const begin = useEffectEvent((signal: AbortSignal) => {
    const settle = (outcome: typeof state) => signal.aborted || setState({ to: question, ...outcome });
    const send = () =>
      ask(signal).then(
        (answer) => settle({ answer }),
        (error) => settle({ error }),
      );
    return setTimeout(send, state.to === undefined ? 0 : TYPING_PAUSE);
  });
  useEffect(() => {
    if (question === null) return;
    const control = new AbortController();
    const timer = begin(control.signal);
    return () => {
      clearTimeout(timer);
      control.abort();
    };
  }, [question]);
  if (question === null) return { answer: undefined, error: null, pending: false };
  return {
    answer: state.answer,
    error: state.error ? messageOf(state.error) : null,
    pending: state.to !== question,
  };
}
