import { LIMITS } from "../../engine/limits.ts";
import { looksLikeDate, parseNumber } from "../numbers.ts";
import { anyOf, shareOf, type TableKind } from "../sheets/header.ts";

export const ENTRY_FIELDS = [
  "name",
  "firstName",
  "lastName",
  "rating",
  "club",
  "group",
  "byes",
  "seed",
  "points",
] as const;
export type EntryField = (typeof ENTRY_FIELDS)[number];

export const isEmail = (cell: string): boolean =>
  cell.length < 255 && /[^\s@]@[^\s@.]+\.[^\s@]{2}/.test(cell);

export const couldBeName = (cell: string): boolean =>
  /\p{L}/u.test(cell) && !isEmail(cell) && !looksLikeDate(cell) && !/^https?:/.test(cell);

const WHO = "(player|participant|entrant|competitor|student|member|child|pupil|attendee|athlete)s?";
const WHOSE = `(whatis|whats|enter|pleaseenter)?(your|the)?(${WHO})?`;
const TEAM = `teams? (whatis|whats)?(your)?teams?name nameof(the|your)?team namedesteams mannschaft(sname)? equipe
  equipo squadra ploeg druzyna команда`;

export const GROUP_HEADERS = anyOf(`
  group(name)? (which)?section.{0,40} pool division gruppe groupe grupo gruppo girone groep poule grupa группа`);

export const NAME_HEADERS = anyOf(`
  ${WHOSE}(full)?names? (full)?nameof(the|your)?${WHO} players? athletes? participants? entrants? competitors?
  (first|last)(name)?and(last|first)name (sur)?name(and)?(sur|first|vor)name lastnamefirstname vorundnachname
  spieler(in|innen|name)? teilnehmer(in|innen)? nom nomcomplet nom(et)?prenom joueurs? nombre(completo)? nombreyapellidos
  jugador(es)? nome giocatore jogador naam speler namn navn nimi jmeno zawodnik имя фио игрок 姓名 名前 氏名 이름`);

export const TEAM_HEADERS = anyOf(TEAM);

export const ENTRY_LIST: TableKind<EntryField> = {
  headers: [
    [
      "firstName",
      anyOf(`${WHOSE}(first|given|fore|f)names? first namefirst vorname prenom voornaam fornamn imie`),
    ],
    [
      "lastName",
      anyOf(`${WHOSE}(last|family|sur|l)name last namelast nachname familienname nomdefamille apellidos? cognome
        sobrenome achternaam efternamn nazwisko фамилия`),
    ],
    ["name", NAME_HEADERS],
    ["name", anyOf(`${WHOSE}(gamertag|tag|nick(name)?|handle|username|displayname|ingamename|ign|alias)`)],
    ["name", TEAM_HEADERS],
    ["rating", anyOf(`${WHOSE}(current|standard)?(rating|elo|rtg)`)],
    [
      "rating",
      anyOf(`(your)?(fide|uscf|ecf|national|intl?|std|rapid|blitz)?(rating|elo|rtg)(fide|nat|int|i|n)?
        irtg dwz twz wertung(szahl)? elozahl classement mmr skill grade рейтинг 等级分 レーティング`),
    ],
    // A form's question, such as "What is your current chess rating?"
    ["rating", /^(?!.*(new|change|date|type|list|peak|perf)).*(rating|elo(zahl)?)(ifany|ifknown)?$/],
    [
      "club",
      anyOf(`(your)?(club|school)(name|city|team)? verein klub clube circolo vereniging affiliation клуб`),
    ],
    ["club", TEAM_HEADERS],
    ["group", GROUP_HEADERS],
    ["byes", anyOf("(requested|halfpoint)?byes?(wanted|request(s|ed)?|rounds?|s?inrounds?)? freilose?")],
    ["seed", anyOf("seed(ing)?(no|number)? setzung setzplatz")],
    ["points", anyOf("points pts punkte puntos punti punten")],
  ],
  isEnough: (mapping) => mapping.has("name") || mapping.has("firstName") || mapping.has("lastName"),
  refine(mapping, header, columns) {
    // A grade is a rating in England, and a year at school in America.
    const rating = mapping.get("rating");
    if (rating === undefined || !/^grade$/i.test(header[rating])) return;
    if (columns[rating].every((cell) => (parseNumber(cell) ?? 0) <= 13)) mapping.delete("rating");
  },
  guess(mapping, columns) {
    const isRating = (cell: string) => (parseNumber(cell) ?? 0) >= 100 && (parseNumber(cell) ?? 0) <= 3500;
    const variety = columns.map((column) => (shareOf(column, couldBeName) > 0.5 ? new Set(column).size : 0));
    const most = Math.max(...variety);
    // A column of titles or groups may come first, but it repeats itself.
    const name = variety.findIndex((count) => count > most * 0.6);
    if (name >= 0 || columns.length === 1) mapping.set("name", Math.max(name, 0));
    const rating = columns.findIndex((column, index) => index > name && shareOf(column, isRating) >= 0.5);
    if (name >= 0 && rating >= 0 && !mapping.has("rating")) mapping.set("rating", rating);
  },
  needs: 'No column of names was found. Head one "Name", or choose it.',
  limit: LIMITS.entrants,
  unit: "entrants",
};
