import { sizeOf } from '../../../engine/bits.ts';
import { walkingDistance } from '../rules/field/paths.ts';
import { distance } from '../rules/hex.ts';
import type { CarpetState } from '../rules/state.ts';
import { singleUseItems } from '../rules/turn.ts';
import { armouryOf } from './armoury.ts';
import { HOPELESS, nearness, type Prospect, type Side } from './prospects.ts';
import type { Sheet } from './sheet.ts';
import { journeyCost, passGain } from './traits.ts';
import { WEIGHTS } from './weights.ts';

/** Much like a logarithm, and far quicker. */
function scale(amount: number): number {
  return 4 * (Math.sqrt(Math.sqrt(amount)) - 1);
}

/** How far down that scale a side goes by losing a share of what it has. */
export function cut(share: number): number {
  return -scale(1 - share / (1 + HOPELESS));
}

export function noteSide(sheet: Sheet, state: CarpetState, side: Side): void {
  noteStrength(sheet, state, side);
  noteChampion(sheet, side);
  noteAttack(sheet, side);
  noteDanger(sheet, side);
  notePasses(sheet, state, side);
}

/** What does not depend on where anybody stands. */
function noteStrength(sheet: Sheet, state: CarpetState, side: Side): void {
  let items = 0;
  let loot = 0;
  let frailty = Infinity;
  let farFrailty = Infinity;
  let prone = 0;
  let wounded = 0;
  for (const member of side.members) {
    const { figure, traits } = member;
    items |= figure.items;
    loot += traits.loot;
    frailty = Math.min(frailty, member.frailty);
    farFrailty = Math.min(farFrailty, member.farFrailty);
    if (figure.prone) prone++;
    if (figure.wounded) wounded += traits.worth / side.worth;
  }

  sheet.note('points', scale(side.points));
  sheet.note('figures', side.members.length / 7);
  sheet.note('loneliness', 1 / side.members.length);
  sheet.note('worth', scale(side.worth));
  sheet.note('power', scale(side.power));
  sheet.note('endurance', scale(side.endurance));
  sheet.note('frailty', scale(HOPELESS + frailty));
  sheet.note('farFrailty', scale(3 * HOPELESS + farFrailty));
  sheet.note('prone', prone);
  sheet.note('wounded', wounded);
  sheet.note('loot', loot / 10);

  const singleUse = items & singleUseItems(state);
  for (const { kind, copies } of armouryOf(state).kinds) {
    const lastUses = singleUse === 0 ? 0 : sizeOf(singleUse & copies & ~state.used);
    sheet.note(kind, sizeOf(items & copies & ~singleUse) + WEIGHTS.once * lastUses);
  }
}

/** The figure with the most power. */
function noteChampion(sheet: Sheet, { members, power }: Side): void {
  let champion = members[0] as Prospect;
  for (const member of members) if (member.power > champion.power) champion = member;

  sheet.note('championShare', champion.power / power);
  sheet.note('championOffence', Math.sqrt(champion.offence));
  sheet.note('championNearness', nearness(champion.approach));
  sheet.note('championExposure', Math.sqrt(champion.exposure));
  sheet.note('championPortal', nearness(champion.traits.teleportCost));
  sheet.note('championRoom', champion.traits.hasRoom ? 1 : 0);
}

function noteAttack(sheet: Sheet, { members, power }: Side): void {
  let readiness = 0;
  let powerAtHand = 0;
  let pressure = 0;
  let offence = 0;
  let blows = 0;
  let escorts = 0;
  for (const member of members) {
    const near = nearness(member.approach);
    readiness += near;
    powerAtHand += near * member.power;
    pressure = Math.max(pressure, near * member.offence);
    offence = Math.max(offence, member.offence);
    blows += member.blow;
    if (hasLeader(member, members)) escorts++;
  }

  sheet.note('readiness', readiness / members.length);
  sheet.note('powerAtHand', powerAtHand / power);
  sheet.note('pressure', Math.sqrt(pressure));
  sheet.note('offence', Math.sqrt(offence));
  sheet.note('blows', Math.sqrt(blows) / 3);
  sheet.note('escorts', escorts / 3);
}

function hasLeader({ figure }: Prospect, friends: readonly Prospect[]): boolean {
  for (const { figure: leader } of friends) {
    if (leader.seat !== figure.seat) continue;
    // Leaders come first in a team.
    if (leader.role.rank === figure.role.rank) break;
    if (leader.role.escorts === figure.role.rank && distance(leader.at, figure.at) === 1)
      return true;
  }
  return false;
}

/** What it stands to lose in the enemy's next turn, and in the turns after. */
function noteDanger(sheet: Sheet, side: Side): void {
  let worst = 0;
  let total = 0;
  let power = 0;
  let inFlight = 0;
  let hurt = 0;
  let bargains = 0;
  let victim = 0;
  let loot = 0;
  let exposed = 0;
  let exposedLoot = 0;
  let exposedPoints = 0;
  for (const member of side.members) {
    const { danger, exposure, traits } = member;
    const share = traits.worth / side.worth;
    worst = Math.max(worst, danger * share);
    total += danger * share;
    power = Math.max(power, (danger * member.power) / side.power);
    inFlight = Math.max(inFlight, member.dangerInFlight * share);
    hurt = Math.max(hurt, member.hurt * share);
    bargains += member.bargain * share;
    victim = Math.max(victim, danger);
    exposed += exposure * share;
    loot = Math.max(loot, danger * traits.loot);
    exposedLoot += Math.sqrt(exposure) * traits.loot;
    exposedPoints += (danger + exposure) * traits.extraPoints;
  }

  sheet.note('worthInDanger', cut(worst));
  sheet.note('otherDangers', total - worst);
  sheet.note('powerInDanger', cut(power));
  sheet.note('dangerInFlight', inFlight);
  sheet.note('hurt', hurt);
  sheet.note('bargains', bargains);
  sheet.note('anyDanger', victim);
  sheet.note('lootInDanger', loot / 5);
  sheet.note('exposure', Math.sqrt(exposed));
  sheet.note('exposedLoot', exposedLoot / 10);
  sheet.note('exposedPoints', exposedPoints / 2);
}

/** What it could gain by carrying items to better hands, and portals to harder hitters. */
function notePasses(sheet: Sheet, { field }: CarpetState, { members }: Side): void {
  let best = 0;
  let portal = 0;
  for (const giver of members) {
    if (giver.figure.items === 0) continue;
    for (const taker of members) {
      const gain = giver.figure.seat === taker.figure.seat ? passGain(giver, taker) : 0;
      if (gain === 0) continue;
      const gap = walkingDistance(field, giver.figure.at, taker.figure.at) - 1;
      const near = nearness(
        Math.min(journeyCost(giver.traits, gap), journeyCost(taker.traits, gap)),
      );
      best = Math.max(best, gain * near);
      if (giver.traits.teleportCost < taker.traits.teleportCost) {
        portal = Math.max(portal, (taker.offence - giver.offence) * near);
      }
    }
  }
  sheet.note('pass', best);
  sheet.note('portalPass', portal);
}
