import { type KeyboardEvent, useRef } from "react";
import type { Match } from "../../../engine/views/types.ts";
import { api } from "../../client/api.ts";
import { useQuery } from "../../client/query.ts";
import { Name, toast } from "../../ui/index.ts";
import { currentStage } from "../../views/stages.tsx";
import { sideName, tableWord } from "../../views/words.ts";
import { complain } from "../commands/action.ts";
import { useDesk } from "../context.ts";
import { useShortcut } from "../shortcut.ts";
import { choiceForKey, forfeitChoices, parseScore, scoreChoices } from "./choices.ts";
import { openMatch } from "./match-dialog.tsx";
import { report, resultText } from "./report.ts";

/** A table's number, and then perhaps a score. Anything else is a name to search for. */
export function parseEntry(text: string): { number: number; score: string } | null {
  const [, digits, score = ""] = /^\s*#?([1-9]\d{0,4})(?:\s+(.*))?$/.exec(text) ?? [];
  return digits ? { number: Number(digits), score } : null;
}

interface QuickEntryProps {
  text: string;
  onChange: (text: string) => void;
  /** The open matches that are loaded. They need no connection to be found. */
  known: Match[];
  /** What Enter opens after a search by name. */
  found: Match | undefined;
}

/** Table number, one key, next. A key never waits for the server, so typing can run ahead of it. */
export function QuickEntry({ text, onChange, known, found }: QuickEntryProps) {
  const { id, params, overview } = useDesk();
  const input = useRef<HTMLInputElement>(null);
  const stage = currentStage(overview.stages);
  const word = stage.knockout && !overview.tables ? "Match" : tableWord(stage);
  const entry = parseEntry(text);

  const round = stage.knockout ? undefined : stage.currentRound;
  const queryFor = (table: number) => ({
    stage: stage.number,
    round,
    table,
    open: stage.knockout || undefined,
  });
  const knownAt = (number: number) =>
    known.find((match) => match.table === number && (overview.tables || !round || match.round === round)) ??
    known.find((match) => match.number === number);
  const near = entry && knownAt(entry.number);
  const far = useQuery(
    "GET /api/tournaments/:id/matches",
    entry && !near ? { params, query: queryFor(entry.number) } : null,
  );
  const match = near ?? (far.stale ? undefined : far.data?.[0]);

  async function withMatch(number: number, act: (match: Match) => void) {
    onChange("");
    const target =
      knownAt(number) ??
      (await api("GET /api/tournaments/:id/matches", { params, query: queryFor(number) }))[0];
    if (target && !target.bye) act(target);
    else toast(`${word} ${number} has no match to score.`, { tone: "danger" });
  }

  function pressKey(number: number, key: string) {
    withMatch(number, (target) => {
      const choice = choiceForKey(key, target, overview.stages[target.stage - 1]);
      if (choice) report(id, target, choice.result);
      else
        toast(`“${key}” is not a result: nothing was entered for ${word.toLowerCase()} ${number}.`, {
          tone: "danger",
        });
    }).catch(complain);
  }

  function onInput(typed: string) {
    const [, number, key] = /^\s*#?([1-9]\d{0,4})([^\d\s])$/.exec(typed) ?? [];
    if (number) pressKey(Number(number), key);
    else onChange(typed);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") onChange("");
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (!entry) {
      if (found) openMatch(found);
      if (found) onChange("");
      return;
    }
    const result = parseScore(entry.score);
    if (entry.score && !result) toast("Write the score as 2-1.", { tone: "danger" });
    else
      withMatch(entry.number, (target) => (result ? report(id, target, result) : openMatch(target))).catch(
        complain,
      );
  }

  useShortcut(
    (event) => event.key === "/",
    () => input.current?.focus(),
  );

  return (
    <div className="quick-entry">
      <input
        ref={input}
        className="input"
        aria-label={`${word} number or name`}
        aria-describedby="entry-help"
        placeholder={`${word} no. or name`}
        autoComplete="off"
        enterKeyHint="go"
        // biome-ignore lint/a11y/noAutofocus: entering results is what this screen is for
        autoFocus={matchMedia("(pointer: fine)").matches}
        value={text}
        onChange={(event) => onInput(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <div id="entry-help" className="entry-help" aria-live="polite">
        {match && <Subject match={match} />}
        {entry && !match && far.data && !far.stale && (
          <p className="muted">{`${word} ${entry.number} has no match.`}</p>
        )}
        {!entry && <p className="muted">Type the {word.toLowerCase()}’s number, then the result.</p>}
        {(match ?? known[0]) && <Keys match={match ?? known[0]} />}
      </div>
    </div>
  );
}

function Subject({ match }: { match: Match }) {
  return (
    <p>
      <strong>
        <Name>{sideName(match.sides[0])}</Name> v <Name>{sideName(match.sides[1])}</Name>
      </strong>
      {match.result && <span className="muted"> · already in: {resultText(match, match.result)}</span>}
    </p>
  );
}

function Keys({ match }: { match: Match }) {
  const stage = useDesk().overview.stages[match.stage - 1];
  if (!stage) return null;
  const choices = scoreChoices(match, stage);
  const forfeits = forfeitChoices(match).map((choice, index) => ({
    ...choice,
    label: ["FF–W", "W–FF", "FF–FF"][index],
  }));
  return (
    <p className="keys small muted">
      {choices.length === 0 && (
        <span>
          <kbd>Space</kbd> 2-1 <kbd>Enter</kbd>
        </span>
      )}
      {[...choices, ...forfeits].map(({ keys, label }) => (
        <span key={keys}>
          <kbd>{keys[0].toUpperCase()}</kbd> {label}
        </span>
      ))}
      <span>
        <kbd>Enter</kbd> more
      </span>
    </p>
  );
}
