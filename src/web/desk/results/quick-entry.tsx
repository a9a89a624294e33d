import { type KeyboardEvent, useRef, useState } from "react";
import type { Match } from "../../../engine/views/types.ts";
import { api, messageOf } from "../../client/api.ts";
import { useQuery } from "../../client/query.ts";
import { Button, Name, Notice } from "../../ui/index.ts";
import { currentStage } from "../../views/stages.tsx";
import { sideName, tableWord } from "../../views/words.ts";
import { useDesk } from "../context.ts";
import { useShortcut } from "../shortcut.ts";
import { choiceForKey, forfeitChoices, parseScore, scoreChoices } from "./choices.ts";
import { type Entry, filterFor, findEntry, goesByMatchNumber, parseEntry } from "./entry.ts";
import { openMatch } from "./match-dialog.tsx";
import { report, resultText } from "./report.ts";

const MOST_MISSES = 4;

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
  // A typist looks at the slips and not at the screen, so what went wrong stays until it is dismissed.
  const [misses, setMisses] = useState<string[]>([]);
  const word = goesByMatchNumber(overview) ? "Match" : tableWord(currentStage(overview.stages));
  const nameOf = ({ number, ofMatch }: Entry) => `${ofMatch ? "Match" : word} ${number}`;
  const entry = parseEntry(text);

  const near = entry && findEntry(entry, overview, known);
  const far = useQuery(
    "GET /api/tournaments/:id/matches",
    entry && !near ? { params, query: filterFor(entry, overview) } : null,
  );
  const match = near ?? (entry && findEntry(entry, overview, far.data ?? []));

  async function act(typed: Entry) {
    const target =
      findEntry(typed, overview, known) ??
      findEntry(
        typed,
        overview,
        await api("GET /api/tournaments/:id/matches", { params, query: filterFor(typed, overview) }),
      );
    if (!target || target.bye) throw new Error("There is nothing to score there.");
    if (!typed.key && !typed.score) return openMatch(target);
    const result = typed.key
      ? choiceForKey(typed.key, target, overview.stages[target.stage - 1])?.result
      : parseScore(typed.score);
    if (!result) throw new Error(`“${typed.key ?? typed.score}” is not a result.`);
    report(id, target, result);
  }

  function enter(typed: Entry) {
    onChange("");
    act(typed).catch((error) => {
      const miss = `${nameOf(typed)} was not entered. ${messageOf(error)}`;
      setMisses((earlier) => [...new Set([...earlier, miss])]);
    });
  }

  function onInput(value: string) {
    const typed = parseEntry(value);
    if (typed?.key) enter(typed);
    else onChange(value);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Escape") {
      if (!text) setMisses([]);
      onChange("");
    }
    if (event.key !== "Enter") return;
    event.preventDefault();
    if (entry) enter(entry);
    else if (found) {
      onChange("");
      openMatch(found);
    }
  }

  const focus = () => input.current?.focus();
  useShortcut((event) => event.key === "/", focus);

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
        {entry && !match && (
          <p className="muted">
            {nameOf(entry)}
            {far.data && !far.stale ? ": nothing to score." : "…"}
          </p>
        )}
        {!entry && <p className="muted">Type the {word.toLowerCase()}’s number, then the result.</p>}
        {(match ?? known[0]) && <Keys match={match ?? known[0]} />}
      </div>
      {misses.length > 0 && (
        <Notice
          tone="danger"
          action={
            <Button
              size="small"
              onClick={() => {
                setMisses([]);
                focus();
              }}
            >
              Noted
            </Button>
          }
        >
          {misses.slice(0, MOST_MISSES).map((miss) => (
            <p key={miss}>{miss}</p>
          ))}
          {misses.length > MOST_MISSES && <p>…and {misses.length - MOST_MISSES} more.</p>}
        </Notice>
      )}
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
    label: ["left forfeits", "right", "both"][index],
  }));
  return (
    <p className="keys small muted">
      {choices.length === 0 && (
        <span>
          <kbd>Space</kbd> 2-1 <kbd>Enter</kbd> a score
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
