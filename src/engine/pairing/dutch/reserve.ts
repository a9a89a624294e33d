import { clashKey } from "./criteria.ts";
import { type Field, range } from "./field.ts";

/**
 * The places from `start` down that are needed to judge completion (C4) for the places in `above`.
 *
 * Players with no absolute preference can meet anybody but the few barred to them. Enough of them
 * can take in any choice of players from above and still pair off among themselves, since each can
 * meet half of those left (Dirac's theorem). The rest of the field may then keep its pairs in `mate`,
 * a complete pairing, without ruling out any candidate.
 */
export function reserveBelow(
  field: Field,
  start: number,
  above: readonly number[],
  mate: Int32Array,
): number[] {
  const reserve = above.map((place) => mate[place]).filter((place) => place >= start);
  const enough = 2 * reserve.length + above.length + 2 * field.mostBarred + 2;
  const isFlexible = (place: number) => place !== field.bye && clashKey(field.players[place]) === "";
  for (let place = start; place < field.bye && reserve.length < enough; place++) {
    if (mate[place] > place && isFlexible(place) && isFlexible(mate[place])) reserve.push(place, mate[place]);
  }
  return reserve.length < enough ? range(start, field.size) : reserve;
}
