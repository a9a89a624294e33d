import { memo } from "react";
import type { BracketLayout } from "../../../engine/views/bracket-layout.ts";
import type { Match, Side, StageSummary } from "../../../engine/views/types.ts";
import { classes, Icon } from "../../ui/index.ts";
import { Spoken } from "../spoken.tsx";
import {
  describeMatch,
  hasWon,
  isOpen,
  roundName,
  sideName,
  sideOf,
  sideScore,
  tableWord,
} from "../words.ts";
import { BOX, CROWN, linkPath, placeOf, sizeOf } from "./geometry.ts";
import "./bracket.css";

type Heading = BracketLayout["headings"][number];

interface DrawingProps {
  layout: BracketLayout;
  stage: StageSummary;
  scale: number;
  /** The id of the player whose path stands out. */
  highlight?: string | null;
  /** The index of the box that Tab stops at. Without it the drawing is only to be looked at. */
  cursor?: number;
}

/** To a screen reader it is a heading and a list for each round. */
export function BracketDrawing({ layout, stage, scale, highlight, cursor }: DrawingProps) {
  const { width, height } = sizeOf(layout);
  const onPath = (index: number) => sideOf(layout.boxes[index].match, highlight) >= 0;
  const lines = (links: BracketLayout["links"]) => links.map((link) => linkPath(layout, link)).join("");
  const boxes = layout.boxes.map((box, index) => ({ ...box, index }));
  const boxesUnder = ({ bracket, round }: Heading) =>
    boxes.filter(({ match }) => match.bracket === bracket && match.round === round);
  return (
    <div className="bracket" style={{ width: width * scale, height: height * scale }}>
      <div className="bracket-canvas" style={{ width, height, scale: String(scale) }}>
        <svg width={width} height={height} aria-hidden="true">
          <path d={lines(layout.links)} />
          <path
            className="on-path"
            d={lines(layout.links.filter(({ from, to }) => onPath(from) && onPath(to)))}
          />
        </svg>
        {layout.headings.map((heading) => (
          <div key={`${heading.bracket} ${heading.round}`}>
            <h3 className="visually-hidden">{roundName(stage.rounds, heading)}</h3>
            <ol className="plain">
              {boxesUnder(heading).map((box) => (
                <MatchBox
                  key={box.match.id}
                  {...box}
                  place={tableWord(stage)}
                  followed={sideOf(box.match, highlight)}
                  tabIndex={cursor === undefined ? undefined : cursor === box.index ? 0 : -1}
                />
              ))}
            </ol>
          </div>
        ))}
        {layout.decider !== null && <Crown {...layout.boxes[layout.decider]} column={layout.columns - 1} />}
      </div>
      {layout.headings.map((heading) => (
        <ColumnHeading
          key={`${heading.bracket} ${heading.round}`}
          {...{ heading, scale }}
          lastRow={boxesUnder(heading).at(-1)?.row ?? heading.row}
        >
          {roundName(stage.rounds, heading)}
        </ColumnHeading>
      ))}
    </div>
  );
}

function Crown({ match: { winner }, ...box }: BracketLayout["boxes"][number]) {
  const { left, top } = placeOf(box);
  const style = { left: left + BOX.width, top, width: CROWN.gap + CROWN.width, height: BOX.height };
  return (
    <p className={classes("bracket-crown", winner && "won")} style={{ ...style, paddingLeft: CROWN.gap }}>
      <span>
        <Icon name="trophy" />
        {winner && <span className="visually-hidden">Winner: </span>}
        <bdi title={winner?.name}>{winner?.name ?? "Winner"}</bdi>
      </span>
    </p>
  );
}

/** It stays in view while its column scrolls past, which it could not do inside the scaled canvas. */
function ColumnHeading(props: { heading: Heading; lastRow: number; scale: number; children: string }) {
  const { heading, lastRow, scale, children } = props;
  const { left, top } = placeOf(heading);
  const height = placeOf({ ...heading, row: lastRow }).top - top;
  return (
    <div
      className="bracket-heading"
      aria-hidden="true"
      style={{
        left: left * scale,
        top: top * scale,
        width: BOX.width * scale,
        height: height * scale,
        fontSize: 12 * scale,
      }}
    >
      <p className="eyebrow">{children}</p>
    </div>
  );
}

interface BoxProps {
  match: Match;
  column: number;
  row: number;
  index: number;
  /** The side of the highlighted player, or -1. */
  followed: number;
  /** What a table is called. */
  place: string;
  tabIndex: number | undefined;
}

const MatchBox = memo(function MatchBox({ match, column, row, index, followed, place, tabIndex }: BoxProps) {
  const unplayed = match.bye || match.status === "void";
  const className = classes(
    "bracket-match",
    match.status,
    unplayed && "unplayed",
    followed >= 0 && "on-path",
  );
  const content = (
    <>
      <span className="bracket-number">{match.number}</span>
      <Slot match={match} index={0} followed={followed === 0} />
      <Slot match={match} index={1} followed={followed === 1} />
      {isOpen(match) && match.table !== null && (
        <span className="bracket-table">
          {place} {match.table}
        </span>
      )}
    </>
  );
  return (
    <li style={{ ...placeOf({ column, row }), ...BOX }}>
      {tabIndex === undefined ? (
        <div className={className} role="img" aria-label={describeMatch(match)}>
          {content}
        </div>
      ) : (
        <button type="button" className={className} data-box={index} tabIndex={tabIndex}>
          <Spoken as={describeMatch(match)}>{content}</Spoken>
        </button>
      )}
    </li>
  );
});

const seedOf = ({ source, player }: Side): string =>
  player && source.kind === "seed" ? source.label.replace("Seed ", "") : "";

function Slot({ match, index, followed }: { match: Match; index: number; followed: boolean }) {
  const side = match.sides[index];
  const outcome = match.status === "done" && !match.bye && (hasWon(match, side) ? "won" : "lost");
  const name = match.status === "void" && !side.player ? "Not played" : sideName(side);
  return (
    <span className={classes("bracket-slot", side.state, outcome, followed && "followed")}>
      <span className="bracket-seed">{seedOf(side)}</span>
      <bdi title={name}>{name}</bdi>
      <span className="bracket-score">{sideScore(match, index)}</span>
    </span>
  );
}
