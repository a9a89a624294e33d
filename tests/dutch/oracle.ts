// The Dutch system by exhaustive search, straight from the rules. It shares no code with the engine.

export function playersOf(input) {
  const { players, round, rounds, points } = input;
  const scoreAt = (id, when) =>
    players[id].card
      .slice(0, when - 1)
      .reduce((sum, entry) => sum + entry.points, input.virtualPoints?.(id, when) ?? 0);
  const float = (id, when) => {
    const entry = players[id].card[when - 1];
    if (!entry) return 0;
    if (entry.kind !== "played") return entry.points > points.loss * 1000 ? DOWN : 0;
    return Math.sign(scoreAt(id, when) - scoreAt(entry.opponent, when));
  };
  let counted = 0;
  return players.map(({ card, present }, id) => {
    const games = card.filter(({ kind }) => kind === "played");
    const colours = games.map(({ side }) => (side === 0 ? WHITE : -WHITE));
    const difference = colours.reduce((sum, colour) => sum + colour, 0);
    const twice = colours.length > 1 && colours.at(-1) === colours.at(-2) ? colours.at(-1) : 0;
    let [strength, wants] = [0, 0];
    if (Math.abs(difference) > 1) [strength, wants] = [3, -Math.sign(difference)];
    else if (twice) [strength, wants] = [3, -twice];
    else if (difference) [strength, wants] = [2, -difference];
    else if (games.length > 0) [strength, wants] = [1, -colours.at(-1)];
    if (present || card.some(({ kind, opponent }) => opponent !== null || kind === "pairing-bye")) counted++;
    return {
      id,
      present,
      number: counted,
      score: scoreAt(id, round),
      met: games.map(({ opponent }) => opponent),
      forbidden: (input.forbidden ?? []).filter((set) => set.includes(id)).flat(),
      colours,
      imbalance: Math.abs(difference),
      twice,
      strength,
      wants,
      floats: [float(id, round - 1), float(id, round - 2)],
      unplayed: card.length - games.length,
      eligible: card.every(
        (e) => e.kind === "played" || (e.kind !== "pairing-bye" && e.points < points.win * 1000),
      ),
      top: round === rounds && scoreAt(id, round) > ((round - 1) * points.win * 1000) / 2,
    };
  });
}

const WHITE = 1;
export const [DOWN, UP] = [1, -1];
export const byRank = (a, b) => b.score - a.score || a.id - b.id;
export const clash = (a, b) =>
  a.strength === 3 && b.strength === 3 && a.wants === b.wants && !a.top && !b.top;
export const compatible = (a, b) => !a.met.includes(b.id) && !a.forbidden.includes(b.id) && !clash(a, b);

/** Whether everyone can be paired, but for one who satisfies `takesBye` if their number is odd. */
export function completes(players, takesBye) {
  if (players.length === 0) return true;
  const [first, ...rest] = players;
  if (players.length % 2 === 1 && takesBye(first) && completes(rest, takesBye)) return true;
  return rest.some((other) => compatible(first, other) && completes(without(rest, other), takesBye));
}

const without = (players, player) => players.filter((other) => other !== player);

/** Every way to pair all but `left` of a bracket's members. */
function* candidates(members, score, left) {
  if (members.length === 0) return yield { pairs: [], floaters: [] };
  const [first, ...rest] = members;
  if (left > 0) {
    for (const { pairs, floaters } of candidates(rest, score, left - 1))
      yield { pairs, floaters: [first, ...floaters] };
  }
  if (left === members.length) return;
  for (const other of rest.filter((other) => other.score === score && compatible(first, other))) {
    for (const { pairs, floaters } of candidates(without(rest, other), score, left)) {
      yield { pairs: [[first, other], ...pairs], floaters };
    }
  }
}

/** Compares numbers, and lists item by item; a list that runs out first is less. */
export function compare(a, b) {
  if (!Array.isArray(a)) return a - b;
  for (let at = 0; at < Math.min(a.length, b.length); at++) {
    const order = compare(a[at], b[at]);
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

const scores = (players) => players.map(({ score }) => score).sort((a, b) => b - a);

/** A bracket: `members` in order, `below` everyone on a lower score. */
export function bracketOf(members, below, byeScore) {
  const score = members.at(-1).score;
  const takesBye = (player) => player.eligible && player.score === byeScore;
  const legal = ({ floaters }) => completes([...floaters, ...below], takesBye);
  /** The legal candidates with the fewest downfloaters. */
  const all = (left = members.length % 2) => {
    const found = [...candidates(members, score, left)].filter(legal);
    return found.length > 0 || left >= members.length ? found : all(left + 2);
  };
  const next = (floaters) =>
    bracketOf(
      [...floaters, ...below.filter((p) => p.score === below[0].score)],
      below.filter((p) => p.score < below[0].score),
      byeScore,
    );
  const lookAhead = (floaters) => {
    if (below.length === 0) return [];
    const reached = next(floaters)
      .all()
      .map(({ floaters }) => [floaters.length, scores(floaters)]);
    return reached.sort(compare)[0];
  };

  /** C6 to C21. C8 is left out unless asked for, being slow. */
  const quality = ({ pairs, floaters }, withC8 = true) => {
    const sameWish = pairs.filter(([a, b]) => a.wants !== 0 && a.wants === b.wants);
    const thirdRunning = ([a, b]) => {
      if (a.strength < 3 || b.strength < 3) return false;
      if (a.imbalance === b.imbalance) return a.twice !== 0 && a.twice === b.twice;
      return (a.imbalance < b.imbalance ? a : b).twice === -a.wants;
    };
    const down = (ago) => floaters.filter((p) => p.floats[ago] === DOWN);
    const up = (ago) => pairs.filter(([a, b]) => a.score > score && b.floats[ago] === UP).map(([a]) => a);
    const residents = (players) => players.filter((p) => p.score === score).length;
    return [
      floaters.length,
      scores(floaters),
      withC8 ? lookAhead(floaters) : [],
      byeScore !== null && score <= byeScore && floaters.length === 1 ? floaters[0].unplayed : 0,
      sameWish.filter(([a, b]) => a.imbalance > 1 && b.imbalance > 1).length,
      sameWish.filter(thirdRunning).length,
      sameWish.length,
      sameWish.filter(([a, b]) => Math.min(a.strength, b.strength) === 2).length,
      ...[0, 1].flatMap((ago) => [residents(down(ago)), up(ago).length]),
      ...[0, 1].flatMap((ago) => [scores(down(ago)), scores(up(ago))]),
    ];
  };

  /** The place of a candidate in the order of article 4. */
  const order = ({ pairs }) => {
    const moved = pairs.filter(([a]) => a.score > score);
    const rest = pairs.filter(([a]) => a.score === score);
    const remainder = members.filter((p) => p.score === score && !moved.some(([, b]) => b === p));
    const leaders = rest.map(([a]) => remainder.indexOf(a));
    const entering = leaders.filter((at) => at >= rest.length);
    const leaving = rest.map((_, at) => at).filter((at) => !leaders.includes(at));
    return [
      moved.map(([a]) => members.indexOf(a)),
      moved.map(([, b]) => members.indexOf(b)),
      entering.length,
      leaders.reduce((sum, at) => sum + at, 0),
      leaving.reverse().map((at) => -at),
      entering,
      rest.map(([, b]) => remainder.indexOf(b)),
    ];
  };
  return { score, members, below, takesBye, legal, all, quality, order };
}

/** Whether the higher-ranked player has White, and the step of 5.2 that says so. */
export function colourOf(a, b, initialColour) {
  const gets = (colour, rule) => ({ higherIsWhite: colour === WHITE, rule });
  if (a.wants !== b.wants) return gets(a.wants || -b.wants, "wishes");
  if (a.wants === 0)
    return { higherIsWhite: (a.number % 2 === 1) === (initialColour === "white"), rule: "initial" };
  if (a.strength !== b.strength) return gets(a.wants * Math.sign(a.strength - b.strength), "stronger");
  if (a.strength === 3 && a.imbalance !== b.imbalance)
    return gets(a.wants * Math.sign(a.imbalance - b.imbalance), "wider");
  for (let back = -1; a.colours.at(back) && b.colours.at(back); back--) {
    if (a.colours.at(back) !== b.colours.at(back)) return gets(b.colours.at(back), "history");
  }
  return gets(a.wants, "rank");
}

/** The round, with each bracket and its best candidate; `null` if no pairing is legal. */
export function pairByExhaustion(input) {
  const field = playersOf(input)
    .filter(({ present }) => present)
    .sort(byRank);
  const possible = (score) => completes(field, (player) => player.eligible && player.score === score);
  const byeScore = field.length % 2 === 0 ? null : scores(field).findLast(possible);
  if (byeScore === undefined || !possible(byeScore)) return null;

  const brackets = [];
  let floaters = [];
  for (const score of new Set(scores(field))) {
    const members = [...floaters, ...field.filter((player) => player.score === score)];
    const bracket = bracketOf(
      members,
      field.filter((player) => player.score < score),
      byeScore,
    );
    const [best] = bracket
      .all()
      .map((candidate) => ({ ...candidate, key: [bracket.quality(candidate), bracket.order(candidate)] }))
      .sort((a, b) => compare(a.key, b.key));
    brackets.push({ ...bracket, best });
    floaters = best.floaters;
  }
  const pairs = brackets
    .flatMap(({ best }) => best.pairs)
    .map(([a, b]) => (colourOf(a, b, input.initialColour).higherIsWhite ? [a.id, b.id] : [b.id, a.id]));
  return { pairs, bye: floaters[0]?.id ?? null, brackets };
}
