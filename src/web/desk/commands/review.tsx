import { useState } from "react";
import type { Command } from "../../../engine/tournament/commands.ts";
import { ApiError, api } from "../../client/api.ts";
import { sendCommand } from "../../client/command.ts";
import { Checkbox, Loading, Notice, toast } from "../../ui/index.ts";
import { openDialog, useDesk } from "../context.ts";
import { announce, complain, useAnswer } from "./action.ts";
import { Effects } from "./effects.tsx";
import { FormDialog, type FormDialogProps } from "./form-dialog.tsx";

type Choice = "keep" | "void";

const CHOICES: Record<Choice, { label: string; hint: string }> = {
  void: { label: "Void them", hint: "They lose their results and are played again by the right players." },
  keep: { label: "Keep them", hint: "They stand as they were played." },
};

function choicesFor({ type }: Command): Choice[] {
  if (type === "clear") return ["void"];
  const asks = ["correct", "reinstate", "request-bye", "cancel-bye", "adjust", "lot"].includes(type);
  return asks ? ["void", "keep"] : [];
}

const choosing = (command: Command, dependents: Choice): Command =>
  Object.assign({}, command, { dependents });

/** Shows what a command would do before doing it. `command` is `null` while the form above is incomplete. */
export function Review({ command, children, ...form }: FormDialogProps & { command: Command | null }) {
  const { id, params, organiser } = useDesk();
  const [refusals, setRefusals] = useState(0);
  const [choice, setChoice] = useState<Choice>();
  const keeping = command && choice === "keep" ? choosing(command, choice) : null;
  const preview = (body: Command | null, signal: AbortSignal) =>
    api("POST /api/tournaments/:id/preview", { params, body: body ?? undefined, signal });
  const asked = useAnswer(command && JSON.stringify([command, refusals]), (signal) =>
    preview(command, signal),
  );
  const kept = useAnswer(keeping && JSON.stringify(keeping), (signal) => preview(keeping, signal));

  const dependents = asked.answer?.dependents ?? [];
  const choices = command && dependents.length > 0 ? choicesFor(command) : [];
  const effects = kept.answer ?? asked.answer;

  async function submit() {
    if (!command) return;
    const outcome = await sendCommand(
      id,
      choices.length > 0 && choice ? choosing(command, choice) : command,
    ).catch((error) => {
      // Something has changed since the preview, so it is made again.
      setRefusals(refusals + 1);
      throw error;
    });
    if (command.type === "undo") toast(outcome.text ?? "Undone.");
    else announce(id, outcome);
  }

  return (
    <FormDialog
      {...form}
      disabled={
        !command || !!asked.error || (form.destructive && !effects) || (choices.length > 0 && !choice)
      }
      onSubmit={submit}
    >
      {children}
      {asked.error && refusals === 0 && <Notice tone="danger">{asked.error}</Notice>}
      {command && !asked.error && !effects && <Loading label="Working out what would change…" />}
      {effects && <Effects preview={{ ...effects, dependents }} />}
      {choices.length > 0 && !organiser && (
        <Notice tone="warn">Only the organiser can change a result that later matches depend on.</Notice>
      )}
      {choices.length > 0 && organiser && (
        <fieldset className="stack tight" aria-label="What becomes of the played matches">
          {choices.map((option) => (
            <Checkbox
              key={option}
              type="radio"
              name="dependents"
              {...CHOICES[option]}
              checked={choice === option}
              onChange={() => setChoice(option)}
            />
          ))}
        </fieldset>
      )}
    </FormDialog>
  );
}

export function review(command: Command, form: FormDialogProps): void {
  openDialog(<Review command={command} {...form} />);
}

/** Runs a command and says what it did. If played matches depend on it, the organiser is asked first. */
export async function execute(id: string, command: Command): Promise<void> {
  try {
    announce(id, await sendCommand(id, command));
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "has-dependents")) throw error;
    review(command, { title: "Played matches depend on this", action: "Make the change", destructive: true });
  }
}

/** For a button outside any dialog: a refusal becomes a toast. */
export const run = (id: string, command: Command): Promise<void> => execute(id, command).catch(complain);
