import type { Seat } from '../../../engine/game.ts';
import { friendAt, type CarpetState } from '../rules/state.ts';
import { patience } from './patience.ts';
import { attacksFor, sidesOf, type Prospect, type Side } from './prospects.ts';
import { noteRaces } from './race-features.ts';
import type { Sheet } from './sheet.ts';
import { cut, noteSide } from './side-features.ts';
import { gapBetween, journeyCost, meetsCover } from './traits.ts';
import { volleyOf } from './volley.ts';

/** Describes the battle with one rival's team, as the side to move sees it. */
export function noteFeatures(sheet: Sheet, state: CarpetState, rival: Seat): void {
  const [ours, theirs] = sidesOf(state, state.turn, rival);
  const movers = ours.members.filter(({ figure }) => figure.seat === state.turn);
  // A drive has been paid for, but its move is still to come.
  const points =
    state.actions + (state.drive ? friendAt(state, state.drive.figure).role.moveCost : 0);

  sheet.size = 0;
  noteGame(sheet, state);
  sheet.section = 'ours';
  noteSide(sheet, state, ours);
  sheet.section = 'theirs';
  noteSide(sheet, state, theirs);

  sheet.section = 'now';
  sheet.note('points', points / 5);
  sheet.note('share', Math.sqrt(points / (movers[0] as Prospect).points));
  noteStrikes(sheet, state, points, movers, theirs);
  noteEscapes(sheet, points, movers, ours);
  noteRaces(sheet, state, points, ours, theirs);
}

function noteGame(sheet: Sheet, state: CarpetState): void {
  const { rules, field, turnNumber } = state;
  sheet.section = 'game';
  // Fitting relies on this coming first.
  sheet.note('constant', 1);
  sheet.note('opening', 1 / (1 + turnNumber / 3));
  sheet.note('haste', 1 - patience(state));
  sheet.note('lateness', Math.max(0, (2 * turnNumber) / rules.turnLimit - 1));
  sheet.note('swings', 1 / rules.attacksPerFigure);
  sheet.note('attackCost', rules.attackCost - 1);
  sheet.note('woundsStay', rules.woundsStay ? 1 : 0);
  sheet.note('openSight', rules.wandSight === 'any' ? 1 : 0);
  sheet.note('floor', Math.sqrt(field.rows * field.columns) / (6 * rules.cardLength));
}

/** The best that the points in hand could do to the enemy. */
function noteStrikes(
  sheet: Sheet,
  state: CarpetState,
  points: number,
  movers: readonly Prospect[],
  theirs: Side,
): void {
  const { attackCost, attacksPerFigure } = state.rules;
  let worst = 0;
  let total = 0;
  let power = 0;
  let loot = 0;
  let hurt = 0;
  let thrift = 0;
  for (const target of theirs.members) {
    if (points < attackCost) break;
    const { figure, traits, present } = target;
    const defence = figure.wounded ? present.woundedDefence : present.defence;
    const share = traits.worth / theirs.worth;
    let danger = 0;
    for (const mover of movers) {
      if (mover.approach >= points) continue;
      const gap = gapBetween(mover.present, mover.figure.at, figure.at);
      const left = points - mover.rising - journeyCost(mover.present, gap);
      const attacks = attacksFor(left, attackCost, attacksPerFigure - mover.figure.attacks);
      if (attacks === 0) continue;
      const hasCover = meetsCover(mover.present, mover.figure.at, figure.at);
      const volley = volleyOf(defence.against(mover.traits.punch, hasCover), attacks);
      const spare = left - volley.attacks * attackCost;
      danger = Math.max(danger, volley.removal);
      hurt = Math.max(hurt, (volley.removal + volley.wounding) * share);
      thrift = Math.max(thrift, volley.removal * share * spare);
    }
    worst = Math.max(worst, danger * share);
    total += danger * share;
    power = Math.max(power, (danger * target.power) / theirs.power);
    loot = Math.max(loot, danger * traits.loot);
  }

  sheet.note('strike', cut(worst));
  sheet.note('otherStrikes', total - worst);
  sheet.note('strikeAtPower', cut(power));
  sheet.note('strikeAtLoot', loot / 5);
  sheet.note('hurt', hurt);
  sheet.note('thrift', thrift);
}

/** The danger that the points in hand could ward off, by standing up and running. */
function noteEscapes(sheet: Sheet, points: number, movers: readonly Prospect[], ours: Side): void {
  let worth = 0;
  let loot = 0;
  let standing = 0;
  for (const { figure, traits, present, rising, danger, dangerInFlight } of movers) {
    const share = traits.worth / ours.worth;
    const left = points - rising;
    if (figure.prone && left >= 0) standing = Math.max(standing, danger * share);
    if (journeyCost(present, 1) > left) continue;
    const relief = danger - (present.teleportCost <= left ? 0 : dangerInFlight);
    worth = Math.max(worth, relief * share);
    loot = Math.max(loot, relief * traits.loot);
  }

  sheet.note('escape', worth);
  sheet.note('escapeWithLoot', loot / 5);
  sheet.note('standing', standing);
}
