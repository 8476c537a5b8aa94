import type { Seat } from '../../../engine/game.ts';
import { areRivals } from '../rules/sides.ts';
import { figuresOf, inPlay, type CarpetState, type Figure } from '../rules/state.ts';
import { allowanceOf, singleUseItems } from '../rules/turn.ts';
import { armouryOf } from './armoury.ts';
import { NEVER } from './prowess.ts';
import { waitOf } from './teams.ts';
import { gapBetween, journeyCost, meetsCover, type Traits } from './traits.ts';
import { volleyOf } from './volley.ts';

/** How one figure measures up to the enemy. A pace is removals for each turn spent attacking. */
export interface Prospect {
  readonly figure: Figure;
  readonly traits: Traits;
  /** Without the items that have been used this turn. */
  readonly present: Traits;
  /** Without those that would work only once more. */
  readonly enduring: Traits;
  /** The points that it must spend on standing up. */
  readonly rising: number;
  /** Its own seat's action points for a whole turn. */
  points: number;

  /** Its mean pace against the enemies. */
  offence: number;
  /** The points that it needs to bring an enemy within reach. */
  approach: number;
  /** The most worth that it can expect to remove in its next turn. */
  blow: number;

  /** The best pace against it: of any enemy, and of one that cannot be outrun. */
  frailty: number;
  farFrailty: number;
  /** The same, with each enemy discounted by its journey. */
  exposure: number;
  /** Its chance of removal in the enemy's next turn: as it stands, and after one move away. */
  danger: number;
  dangerInFlight: number;
  /** Its chance of a wound or worse. */
  hurt: number;
  /** Its danger, times the points that the enemy would have left over. */
  bargain: number;

  /** Its offence for as long as it would last. */
  power: number;
}

/** The figures of a seat and its team-mates, with their totals. */
export interface Side {
  readonly members: Prospect[];
  /** The action points that one seat would need for a turn, to be as strong. */
  points: number;
  /** How many of its seats are in the battle. */
  seats: number;
  worth: number;
  power: number;
  /** The turns of attacking that the enemy would need to remove them all. */
  endurance: number;
}

/** Added to a pace, so that a hopeless one can be divided by. */
export const HOPELESS = 0.03;
/** The share of a removal that a hit is worth, if the target heals by standing up and if not. */
const BRUISE = 0.1;
const WOUND = 0.6;
const LEAST_FRAILTY = 0.15;
/** What a team-mate's points add: few, since they cannot be spent on one figure, or in one turn. */
const TEAM_MATE = 0.25;
const HALF_NEAR = 4;
/** In card lengths: how far off an enemy usually is. */
const MIDDLING = 3;

/** From 1 for no journey at all, toward 0 for a dear one. */
export function nearness(points: number): number {
  return HALF_NEAR / (HALF_NEAR + points);
}

/** The attacks that some points pay for, at most `most`. */
export function attacksFor(points: number, attackCost: number, most: number): number {
  return points <= 0 ? 0 : Math.min(most, (points / attackCost) | 0);
}

/** A seat's team and an enemy's, as they will meet in their next turns. */
export function sidesOf(state: CarpetState, seat: Seat, enemy: Seat): [Side, Side] {
  const ours = muster(state, seat);
  const theirs = muster(state, enemy);
  for (const attacker of ours.members) matchUp(state, attacker, theirs);
  for (const attacker of theirs.members) matchUp(state, attacker, ours);
  addUp(state, ours);
  addUp(state, theirs);
  return [ours, theirs];
}

function muster(state: CarpetState, seat: Seat): Side {
  const side: Side = { members: [], points: 0, seats: 0, worth: 0, power: 0, endurance: 0 };
  for (let mate = 0; mate < state.teams.length; mate++) {
    if (!areRivals(state, seat, mate)) enlist(state, mate, side);
  }
  side.points *= (1 + TEAM_MATE * (side.seats - 1)) / side.seats;
  return side;
}

function enlist(state: CarpetState, seat: Seat, side: Side): void {
  const armoury = armouryOf(state);
  const { members } = side;
  const first = members.length;
  const singleUse = singleUseItems(state);
  let points = allowanceOf(state, seat);
  for (const figure of figuresOf(state, seat)) {
    if (!inPlay(figure)) continue;
    const traits = armoury.traitsOf(state, figure);
    points += traits.extraPoints;
    side.worth += traits.worth;
    members.push({
      figure,
      traits,
      present: armoury.presentOf(state, figure, traits),
      enduring: figure.items & singleUse ? armoury.traitsOf(state, figure, singleUse) : traits,
      rising: figure.prone ? state.rules.standCost : 0,
      points: 0,
      offence: 0,
      approach: NEVER,
      blow: 0,
      frailty: 0,
      farFrailty: 0,
      exposure: 0,
      danger: 0,
      dangerInFlight: 0,
      hurt: 0,
      bargain: 0,
      power: 0,
    });
  }
  if (members.length === first) return;

  points = Math.max(1, points);
  for (let place = first; place < members.length; place++)
    (members[place] as Prospect).points = points;
  side.points += points;
  side.seats++;
}

/** Tries one attacker on each target. */
function matchUp(state: CarpetState, attacker: Prospect, { members }: Side): void {
  const { attackCost, attacksPerFigure, woundsStay } = state.rules;
  const { figure, traits, points } = attacker;
  const attacks = Math.max(1, attacksFor(points, attackCost, attacksPerFigure));
  const isFarReaching = traits.reach > 1 || traits.teleportCost !== NEVER;
  const inHand = points - attacker.rising;
  const wait = waitOf(state, figure.seat);

  for (const target of members) {
    const { wounded, at, seat } = target.figure;
    const { enduring } = target;
    const guard = wounded && woundsStay ? enduring.woundedDefence : enduring.defence;
    const lasting = guard.against(traits.punch);
    const full = volleyOf(lasting, attacks);
    const removals = full.removal + full.damage * (woundsStay ? WOUND : BRUISE);
    const pace = (removals * attacks) / full.attacks;
    const gap = gapBetween(traits, figure.at, at);
    const journey = journeyCost(traits, gap);
    const exposure = pace * nearness(journey);

    attacker.offence += pace;
    if (journey < attacker.approach) attacker.approach = journey;
    if (pace > target.frailty) target.frailty = pace;
    if (isFarReaching && pace > target.farFrailty) target.farFrailty = pace;
    if (exposure > target.exposure) target.exposure = exposure;
    if (journey >= inHand) continue;

    const { defence, woundedDefence, firstRange, worth } = target.traits;
    // A target whose turn comes first will have stood up.
    const meetsWound = wounded && (woundsStay || wait < waitOf(state, seat));
    const hasCover = meetsCover(traits, figure.at, at);
    const volleys = (meetsWound ? woundedDefence : defence).against(traits.punch, hasCover);
    const volley = volleyOf(volleys, attacksFor(inHand - journey, attackCost, attacks));
    const { removal, wounding } = volley;
    const bargain = removal * (inHand - journey - volley.attacks * attackCost);
    const afterChase = inHand - journeyCost(traits, gap + firstRange);
    const inFlight = volleyOf(lasting, attacksFor(afterChase, attackCost, attacks)).removal;
    if (removal * worth > attacker.blow) attacker.blow = removal * worth;
    if (removal > target.danger) target.danger = removal;
    if (bargain > target.bargain) target.bargain = bargain;
    if (inFlight > target.dangerInFlight) target.dangerInFlight = inFlight;
    if (removal + wounding > target.hurt) target.hurt = removal + wounding;
  }
  attacker.offence /= members.length;
}

function addUp({ rules }: CarpetState, side: Side): void {
  for (const member of side.members) {
    const { offence, frailty, farFrailty, traits } = member;
    const shortfall = Math.max(rules.cardLength, MIDDLING * rules.cardLength - traits.reach);
    const force = (HOPELESS + offence) * nearness(journeyCost(traits, shortfall));
    member.power = force / (LEAST_FRAILTY + (frailty + farFrailty) / 2);
    side.power += member.power;
    side.endurance += 1 / (HOPELESS + frailty);
  }
}
