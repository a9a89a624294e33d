import { type KeyboardEvent, type ReactNode, useState } from "react";
import type { Result } from "../../../engine/tournament/options.ts";
import type { Match, StageSummary } from "../../../engine/views/types.ts";
import { Button, Name, NumberField, type Options, Select } from "../../ui/index.ts";
import { sideName, sideWords } from "../../views/words.ts";
import { type Choice, choiceForKey, forfeitChoices, idsOf, scoreChoices } from "./choices.ts";
import "./result-form.css";

interface FormProps {
  match: Match;
  stage: StageSummary;
  onSubmit: (result: Result) => void;
}

interface ResultFormProps extends FormProps {
  /** What was typed before and refused, to be completed. */
  typed?: Result;
  /** Controls among which the result keys still work. */
  children?: ReactNode;
}

/** Result entry that suits the stage's rules. It needs no `form` around it. */
export function ResultForm({ match, stage, onSubmit, typed, children }: ResultFormProps) {
  const choices = scoreChoices(match, stage);
  const [mode, setMode] = useState<"choices" | "score" | "both-absent">(
    choices.length > 0 && !(typed && "score" in typed) ? "choices" : "score",
  );

  function choose({ result }: Choice) {
    if (stage.knockout && "forfeit" in result && result.forfeit.length === 2) setMode("both-absent");
    else onSubmit(result);
  }

  function onKeyDown(event: KeyboardEvent) {
    const choice =
      mode === "choices" && !event.ctrlKey && !event.metaKey && choiceForKey(event.key, match, stage);
    if (!choice) return;
    event.preventDefault();
    choose(choice);
  }

  return (
    <fieldset
      className="stack"
      aria-label="Result"
      tabIndex={-1}
      data-autofocus={mode === "choices" || undefined}
      onKeyDown={onKeyDown}
    >
      <Versus match={match} stage={stage} />
      {mode === "choices" && (
        <div className="choices">
          {choices.map((choice) => (
            <Button
              key={choice.keys}
              size="large"
              aria-label={choice.meaning}
              aria-keyshortcuts={choice.keys[0].toUpperCase()}
              onClick={() => choose(choice)}
            >
              {choice.label}
            </Button>
          ))}
        </div>
      )}
      {mode === "score" && <ScoreFields {...{ match, stage, onSubmit }} start={typed ?? match.result} />}
      {mode === "both-absent" ? (
        <BothAbsent {...{ match, stage, onSubmit }} />
      ) : (
        <div className="row other-results">
          {mode === "choices" && (
            <Button size="small" onClick={() => setMode("score")}>
              Another score
            </Button>
          )}
          {forfeitChoices(match).map((choice) => (
            <Button key={choice.keys} size="small" onClick={() => choose(choice)}>
              <Name>{choice.label}</Name>
            </Button>
          ))}
        </div>
      )}
      {children}
    </fieldset>
  );
}

export function Versus({ match, stage }: Omit<FormProps, "onSubmit">) {
  const words = sideWords(stage);
  const [first, second] = match.sides.map((side, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a side is its position
    <p key={index}>
      {words && <span className="eyebrow">{words[index]}</span>}
      <Name>{sideName(side)}</Name>
      {side.player?.club && <span className="small muted name">{side.player.club}</span>}
    </p>
  ));
  return (
    <div className="versus">
      {first}
      <span className="muted">v</span>
      {second}
    </div>
  );
}

type Pair = (number | undefined)[];
const filled = (pair: Pair) => pair.filter((value) => value !== undefined);

const playerOptions = (match: Match, none: string): Options<string> => [
  ["", none],
  ...match.sides.map((side) => [side.player?.id ?? "", sideName(side)] as const),
];

function PairFields(props: {
  what: string;
  match: Match;
  value: Pair;
  onChange: (value: Pair) => void;
  autoFocus?: boolean;
}) {
  const { what, match, value, onChange, autoFocus } = props;
  const [first, second] = [0, 1].map((side) => (
    <NumberField
      key={side}
      label={`${what}: ${sideName(match.sides[side])}`}
      hideLabel
      inputMode="decimal"
      min={0}
      step="any"
      autoFocus={autoFocus && side === 0}
      value={value[side]}
      onFocus={(event) => event.target.select()}
      onChange={(figure) => onChange(value.with(side, figure))}
    />
  ));
  return (
    <div className="versus figures">
      {first}
      <span className="eyebrow">{what}</span>
      {second}
    </div>
  );
}

const UNITS = { goals: "Goals", games: "Games", result: "Score" };

function ScoreFields({ match, stage, onSubmit, start }: FormProps & { start: Result | null }) {
  const known = start && "score" in start ? start : undefined;
  const [score, setScore] = useState<Pair>(known?.score ?? [undefined, undefined]);
  const [shootout, setShootout] = useState<Pair>(known?.shootout ?? [undefined, undefined]);
  const [drawnGames, setDrawnGames] = useState(known?.drawnGames);
  const [winner, setWinner] = useState(known?.winner ?? "");

  const { scoring } = stage.rules;
  const level = score[0] !== undefined && score[0] === score[1];
  const shot = level && filled(shootout).length === 2;
  const needsWinner = level && !shot && (stage.knockout || stage.options.series?.level === "first-win");
  const complete = filled(score).length === 2 && (!needsWinner || winner !== "");

  function submit() {
    if (!complete) return;
    onSubmit({
      score: filled(score),
      ...(drawnGames && { drawnGames }),
      ...(shot && { shootout: filled(shootout) }),
      ...(needsWinner && { winner }),
    });
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    submit();
  }

  return (
    <fieldset className="stack" onKeyDown={onKeyDown}>
      <PairFields what={UNITS[scoring]} match={match} value={score} onChange={setScore} autoFocus />
      {level && scoring === "goals" && (
        <PairFields what="Shoot-out" match={match} value={shootout} onChange={setShootout} />
      )}
      {(scoring === "games" || (match.bestOf > 1 && scoring !== "goals")) && (
        <NumberField
          label="Drawn games"
          inputMode="numeric"
          min={0}
          value={drawnGames}
          onChange={setDrawnGames}
        />
      )}
      {needsWinner && (
        <Select
          label={
            scoring === "goals" ? "Or settled another way, in favour of" : "Level, so settled in favour of"
          }
          options={playerOptions(match, "Choose…")}
          value={winner}
          onChange={setWinner}
        />
      )}
      <Button variant="primary" size="large" disabled={!complete} onClick={submit}>
        Save result
      </Button>
    </fieldset>
  );
}

function BothAbsent({ match, stage, onSubmit }: FormProps) {
  const [winner, setWinner] = useState("");
  const [drops, setDrops] = useState("");
  const options = playerOptions(match, "Nobody");
  const submit = () =>
    onSubmit({ forfeit: idsOf(match), ...(winner && { winner }), ...(drops && { drops }) });
  return (
    <>
      <Select
        label="Both forfeit. Who goes on all the same?"
        autoFocus
        options={options}
        value={winner}
        onChange={setWinner}
      />
      {stage.format === "double-elimination" && match.bracket === "winners" && (
        <Select
          label="Who goes on in the losers bracket?"
          options={options}
          value={drops}
          onChange={setDrops}
        />
      )}
      <Button variant="primary" size="large" onClick={submit}>
        Save double forfeit
      </Button>
    </>
  );
}
