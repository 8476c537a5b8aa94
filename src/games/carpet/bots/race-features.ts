import { lowest, withoutLowest, type Bits } from '../../../engine/bits.ts';
import { walkingDistance } from '../rules/field/paths.ts';
import { NOWHERE, type Hex } from '../rules/hex.ts';
import type { Item } from '../rules/kit.ts';
import type { CarpetState } from '../rules/state.ts';
import { singleUseItems } from '../rules/turn.ts';
import { armouryOf } from './armoury.ts';
import { nearness, type Side } from './prospects.ts';
import { NEVER } from './prowess.ts';
import type { Sheet } from './sheet.ts';
import { journeyCost } from './traits.ts';
import { WEIGHTS } from './weights.ts';

/** One side in the race for the items on the floor. An item's draw is its worth, less for a trip. */
interface Racer {
  readonly side: Side;
  /** What the seat to move has left of this turn. Other seats have a whole turn to come. */
  readonly points: number;

  /** The draw of the item last tried, and the nearness of the figure that it draws most. */
  draw: number;
  near: number;
  /** The draws of all the items, and of those that it could reach first. */
  errands: number;
  won: number;
  /** The best two that it could reach in its coming turn. */
  best: number;
  second: number;
}

export function noteRaces(
  sheet: Sheet,
  state: CarpetState,
  points: number,
  us: Side,
  them: Side,
): void {
  const ours = racer(us, points);
  const theirs = racer(them, points);

  sheet.section = 'race';
  const { kinds, novelties } = armouryOf(state);
  const singleUse = singleUseItems(state);
  for (const { kind, copies } of kinds) {
    const lead = raceFor(state, copies, ours, theirs);
    sheet.note(kind, (copies & ~singleUse) === 0 ? WEIGHTS.once * lead : lead);
  }
  raceFor(state, novelties, ours, theirs);

  sheet.section = 'ours';
  noteErrands(sheet, ours);
  sheet.section = 'theirs';
  noteErrands(sheet, theirs);
}

/** Runs the races for those of some items that are on the floor, and gives our lead in them. */
function raceFor(state: CarpetState, items: Bits, ours: Racer, theirs: Racer): number {
  let lead = 0;
  for (let rest = items; rest !== 0; rest = withoutLowest(rest)) {
    const item = lowest(rest);
    const lies = state.floor[item] as Hex;
    if (lies === NOWHERE) continue;
    const isOurs = run(state, ours, item, lies) <= run(state, theirs, item, lies);
    const winner = isOurs ? ours : theirs;
    winner.won += winner.draw;
    lead += isOurs ? ours.near - theirs.near / 2 : ours.near / 2 - theirs.near;
  }
  return lead;
}

function racer(side: Side, points: number): Racer {
  return { side, points, draw: 0, near: 0, errands: 0, won: 0, best: 0, second: 0 };
}

/** Tries one item, and gives the turns that the side would need after its coming one. */
function run(
  { field, turn, hasTakenOne }: CarpetState,
  racer: Racer,
  item: Item,
  lies: Hex,
): number {
  let shortfall = NEVER;
  racer.draw = racer.near = 0;
  for (const { figure, traits, present, rising, points } of racer.side.members) {
    if (!traits.hasRoom) continue;
    const gap = Math.max(0, walkingDistance(field, lies, figure.at) - traits.takeRange);
    const isMoving = figure.seat === turn;
    const cost = rising + journeyCost(isMoving && racer.points > 0 ? present : traits, gap);
    const near = nearness(cost);
    const draw = near * (traits.itemWorths[item] as number);
    const lack = cost - (isMoving ? racer.points : points);
    shortfall = Math.min(shortfall, isMoving && hasTakenOne ? Math.max(1, lack) : lack);
    if (draw <= racer.draw) continue;
    racer.draw = draw;
    racer.near = near;
  }

  racer.errands += racer.draw;
  if (shortfall > 0) return Math.ceil(shortfall / racer.side.points);
  racer.second = Math.max(racer.second, Math.min(racer.best, racer.draw));
  racer.best = Math.max(racer.best, racer.draw);
  return 0;
}

function noteErrands(sheet: Sheet, { errands, won, best, second }: Racer): void {
  sheet.note('errands', errands / 5);
  sheet.note('racesWon', won / 5);
  sheet.note('bestErrand', best / 3);
  sheet.note('secondErrand', second / 3);
}
