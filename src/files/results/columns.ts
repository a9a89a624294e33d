import { LIMITS } from "../../engine/limits.ts";
import { couldBeName, GROUP_HEADERS } from "../entries/columns.ts";
import { parseNumber } from "../numbers.ts";
import { anyOf, headerKey, type Mapping, shareOf, type TableKind } from "../sheets/header.ts";
import { namesTwoSides } from "./lines.ts";

export const RESULT_FIELDS = [
  "home",
  "away",
  "result",
  "homeScore",
  "awayScore",
  "draws",
  "shootout",
  "homeShootout",
  "awayShootout",
  "winner",
  "loser",
  "kind",
  "stage",
  "round",
  "group",
  "table",
  "match",
  "line",
] as const;
export type ResultField = (typeof RESULT_FIELDS)[number];

const WHO = "(player|team|spieler|mannschaft|name|side|p|joueur|equipe|jugador|equipo)";
const HOME = `(home|heim|white|weiss|blancs|blancas|local|domicile|casa|thuis|host|first|${WHO}?(1|a|one))`;
const AWAY = `(away|gast|auswarts|black|schwarz|noirs|negras|visit(ors?|ing|ante|eur)|exterieur|ospite|uit|guest|second|${WHO}?(2|b|two))`;
const POINTS = "(points|pts|punkte)";
const GOALS = "(score|goals?|wins|games(won)?|gamewins|tore|buts|goles|result|sets)";
const KICKS = "(score)?(pen(s|alties|alty)?|shootout|pso|elfmeter)(score)?";

/** "Home goals", "goals (home)", "wins1", "Player 1 score". */
const ofSide = (side: string, what: string) => anyOf(`${side}${WHO}?${what} ${what}${side}`);
/** "A" and "1" alone say too little to head a column of players. */
const player = (side: string) => new RegExp(`^(?=...|p\\d)(${side}${WHO}?(name)?|${WHO}${side})$`);

const SCORES =
  anyOf(`${GOALS} ${POINTS} res results? (final|fulltime|match)(score|result) ft ergebnis resultat resultado
  risultato uitslag wynik outcome endstand marcador счет результат`);

export const RESULT_TABLE: TableKind<ResultField> = {
  headers: [
    ["home", player(HOME)],
    ["away", player(AWAY)],
    ["away", anyOf("opponent gegner versus")],
    ["homeScore", ofSide(HOME, GOALS)],
    ["awayScore", ofSide(AWAY, GOALS)],
    ["homeScore", ofSide(HOME, POINTS)],
    ["awayScore", ofSide(AWAY, POINTS)],
    ["homeScore", anyOf("fthg hg winner(score|goals|games) gf goalsfor")],
    ["awayScore", anyOf("ftag ag loser(score|goals|games) ga goalsagainst")],
    ["homeShootout", ofSide(HOME, KICKS)],
    ["awayShootout", ofSide(AWAY, KICKS)],
    ["result", anyOf("results? score ergebnis")],
    ["result", SCORES],
    ["draws", anyOf("draws drawn(games)? gamesdrawn gamedraws ties")],
    ["shootout", anyOf(KICKS)],
    ["winner", anyOf("winner(name)? sieger gewinner vainqueur ganador")],
    ["loser", anyOf("loser(name)? verlierer perdant perdedor")],
    ["kind", anyOf("kind type status")],
    ["stage", anyOf("stage phase")],
    [
      "round",
      anyOf(
        "round(no|number)? rd rnd r runde ronde ronda turno matchday spieltag jornada journee (game|match)?week wk",
      ),
    ],
    ["group", GROUP_HEADERS],
    ["table", anyOf("(table|board)(no|number)? bd bo brett tisch mesa")],
    ["match", anyOf("match(id|no|number)? id")],
    ["line", anyOf("players teams fixture pairing paarung begegnung")],
    ["home", anyOf(WHO)],
    ["away", anyOf(WHO)],
  ],
  isEnough(mapping) {
    const both = (a: ResultField, b: ResultField) => mapping.has(a) && mapping.has(b);
    const hasResult = mapping.has("result") || mapping.has("winner") || both("homeScore", "awayScore");
    const saysWho =
      both("home", "away") || mapping.has("line") || mapping.has("table") || mapping.has("match");
    return (saysWho && hasResult) || both("winner", "loser");
  },
  refine(mapping, header, columns) {
    dropRunningTotals(mapping, header, columns);
    findTwinScores(mapping, header, columns);
    findPairings(mapping, columns);
  },
  guess,
  needs: 'No results were found. Head the columns "Home", "Away" and "Result", or choose them.',
  limit: LIMITS.matches,
  unit: "results",
};

const isNumber = (cell: string) => parseNumber(cell) !== null;
export const isResult = (cell: string) =>
  /^([\d½.,/]{1,5} ?[-–:] ?[\d½.,/]{1,5}(-\d)?( .*)?|[+-][-/:][+-])$/.test(cell);
const isKind = (cell: string) => /^(match|bye|forfeit|played|vs?\.?)$/i.test(cell);

type Columns = readonly (readonly string[])[];

/** Beside a column of results, "White pts" is what the player had before the game. */
function dropRunningTotals(mapping: Mapping<ResultField>, header: readonly string[], columns: Columns): void {
  const [result, home] = [mapping.get("result"), mapping.get("homeScore")];
  if (result === undefined || home === undefined) return;
  const arePoints = ofSide(HOME, POINTS).test(headerKey(header[home]));
  if (!arePoints || shareOf(columns[result], (cell) => !isResult(cell)) > 0.5) return;
  mapping.delete("homeScore");
  mapping.delete("awayScore");
}

/** "Home, Score, Score, Away", and a "Result" that is merged over two cells. */
function findTwinScores(mapping: Mapping<ResultField>, header: readonly string[], columns: Columns): void {
  const first = mapping.get("result");
  const isNumeric = (index: number) => shareOf(columns[index] ?? [], isNumber) > 0.8;
  if (first === undefined || mapping.has("homeScore") || !isNumeric(first)) return;
  const twin = header.findIndex((name, index) => index > first && name === header[first]);
  const second =
    twin >= 0 ? twin : [first + 1, first + 2].find((index) => !header[index] && isNumeric(index));
  if (second === undefined) return;
  mapping.delete("result");
  // American tables put the visitors first.
  const isTurned = (mapping.get("away") ?? Number.POSITIVE_INFINITY) < (mapping.get("home") ?? 0);
  mapping.set("homeScore", isTurned ? second : first).set("awayScore", isTurned ? first : second);
}

/** A column headed "Match" holds either a match's number or "Rovers v City". */
function findPairings(mapping: Mapping<ResultField>, columns: Columns): void {
  const match = mapping.get("match");
  if (match === undefined || mapping.has("home") || shareOf(columns[match], namesTwoSides) < 0.5) return;
  mapping.delete("match");
  mapping.set("line", match);
}

function guess(mapping: Mapping<ResultField>, columns: Columns): void {
  const where = (test: (cell: string) => boolean) =>
    [...columns.keys()].filter((index) => shareOf(columns[index], test) > 0.6);
  const take = (field: ResultField, index: number | undefined) => {
    if (index !== undefined && !mapping.has(field)) mapping.set(field, index);
  };
  const variety = (index: number) => new Set(columns[index]).size;
  const texts = where((cell) => couldBeName(cell) && !isResult(cell) && !isKind(cell));
  const numbers = where(isNumber);
  const [result] = where(isResult);
  if (mapping.size === 0 && texts.length === 0 && numbers.length === 1 && result !== undefined) {
    mapping.set("table", numbers[0]).set("result", result);
    return;
  }

  // Groups and venues repeat themselves more than players do.
  const players = texts.toSorted((a, b) => variety(b) - variety(a) || b - a).slice(0, 2);
  if (!mapping.has("home") && !mapping.has("away") && players.length === 2) {
    mapping.set("home", Math.min(...players)).set("away", Math.max(...players));
  }
  const home = mapping.get("home");
  if (home === undefined) return;
  const scores = numbers.filter(
    (index) => index > home && shareOf(columns[index], (cell) => cell.length < 4) > 0.6,
  );
  if (result === undefined && (scores.length === 2 || scores.length === 3)) {
    take("homeScore", scores[0]);
    take("awayScore", scores[1]);
    take("draws", scores[2]);
  }
  take("result", result);
  const repeats = (index: number) => index < home && variety(index) < columns[index].length;
  take("round", numbers.find(repeats));
  take(
    "group",
    texts.find((index) => repeats(index) && shareOf(columns[index], isGroupName) === 1),
  );
  take(
    "kind",
    where(isKind).find((index) => index > (mapping.get("away") ?? 0)),
  );
}

const isGroupName = (cell: string) => /^((group|pool|section) .+|[a-z])$/i.test(cell);
