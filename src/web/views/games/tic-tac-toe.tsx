import { type KeyboardEvent, useState } from "react";
import { winningLine } from "../../../games/tic-tac-toe.ts";
import { classes } from "../../ui/index.ts";
import type { BoardProps } from "./board-props.ts";
import "./tic-tac-toe.css";

const MARKS = ["X", "O"];
const CELLS = [
  "Top left",
  "Top middle",
  "Top right",
  "Middle left",
  "Centre",
  "Middle right",
  "Bottom left",
  "Bottom middle",
  "Bottom right",
];
/** Columns and rows to go by. */
const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function TicTacToeMark({ player }: { player: number }) {
  return (
    <svg
      className={player === 0 ? "mark cross" : "mark nought"}
      viewBox="0 0 24 24"
      role="img"
      aria-label={MARKS[player]}
    >
      {player === 0 ? (
        <path d="M5 5l14 14M19 5 5 19" pathLength={1} />
      ) : (
        <circle cx={12} cy={12} r={7.6} pathLength={1} />
      )}
    </svg>
  );
}

const centre = (cell: number) => `${(cell % 3) + 0.5} ${Math.floor(cell / 3) + 0.5}`;

/** Arrow keys and Enter play it, as do the digits 1 to 9 in reading order. */
export function TicTacToe({ moves, onMove }: BoardProps) {
  const [cursor, setCursor] = useState(4);
  const line = winningLine(moves);

  function play(cell: number): void {
    setCursor(cell);
    if (!moves.includes(cell)) onMove?.(cell);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[event.key];
    if (!step && !/^[1-9]$/.test(event.key)) return;
    event.preventDefault();
    const cell = step
      ? ((cursor + 3 + step[0]) % 3) + 3 * ((Math.floor(cursor / 3) + 3 + step[1]) % 3)
      : Number(event.key) - 1;
    event.currentTarget.querySelectorAll("button")[cell].focus();
    if (step) setCursor(cell);
    else play(cell);
  }

  return (
    <fieldset className={classes("tic-tac-toe", line && "won")} aria-label="Board" onKeyDown={onKeyDown}>
      {CELLS.map((name, cell) => {
        const turn = moves.indexOf(cell);
        const open = turn < 0 && onMove !== undefined;
        return (
          <button
            key={name}
            type="button"
            className={classes(line?.includes(cell) && "in-line")}
            aria-label={`${name}, ${turn < 0 ? "empty" : MARKS[turn % 2]}`}
            aria-disabled={!open}
            tabIndex={cell === cursor ? 0 : -1}
            onClick={() => play(cell)}
          >
            {turn >= 0 && <TicTacToeMark player={turn % 2} />}
          </button>
        );
      })}
      {line && (
        <svg
          className="winning-line"
          viewBox="0 0 3 3"
          role="img"
          aria-label={`Three in a row: ${line.map((cell) => CELLS[cell]).join(", ")}`}
        >
          <path d={`M${centre(line[0])}L${centre(line[2])}`} pathLength={1} />
        </svg>
      )}
    </fieldset>
  );
}
