import { sizeOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { count, listed, percent } from '../../../engine/words.ts';
import { attackBonus, chanceOf, numberToHit } from './combat.ts';
import { stateOf } from './deal.ts';
import { spentItems } from './effects.ts';
import { FURNITURE } from './field/furniture.ts';
import { shelterFrom } from './field/shots.ts';
import { forecast, rollsAgain } from './forecast.ts';
import { hexesOf, hexName, hexNamed } from './hex.ts';
import type { Blow } from './hits.ts';
import { itemPower } from './item-powers.ts';
import { itemIds, itemLabel, kindLabel, kindOfItem } from './kit.ts';
import { enemyNamed, figureNamed, moveParts } from './moves.ts';
import { passageFor } from './portals.ts';
import { bootsFor, escortsOf, moveCost, moveRange, reaches } from './reach.ts';
import { takeRange, vehicleOf, weaponReach } from './reach.ts';
import { capacityOf, figuresOf, inPlay } from './state.ts';
import type { CarpetState, Figure } from './state.ts';
import type { CarpetView } from './view.ts';

/** One way that an attack can land. */
export interface Landing {
  /** The lowest number on the die that does it. */
  readonly roll: number;
  /** Of that number or more. */
  readonly chance: number;
  /** What becomes of the target. */
  readonly outcome: Blow;
  /** The item that saves the target, if one does: "ward", or an invented item's name. */
  readonly spends: string | null;
  /** False if an invention's coin or die could make it milder. */
  readonly isSure: boolean;
}

export interface AttackOdds {
  readonly die: number;
  /** Null where the die cannot roll enough. */
  readonly oneHit: Landing | null;
  readonly twoHits: Landing | null;
  /** The chance that this one roll removes the target. */
  readonly removal: number;
  /** An invention would give a miss another roll. */
  readonly hasSecondTry: boolean;
}

/** A figure's numbers, with its items counted in. Ranges are in hexes. */
export interface FigureNumbers {
  readonly die: number;
  readonly bonus: number;
  readonly hitOn: number;
  readonly carries: number;
  readonly moveCost: number;
  readonly moveRange: number;
  readonly takeRange: number;
  readonly weaponReach: number;
  /** The card lengths that it would drive on a low roll. */
  readonly leastDrive: number;
  /** How many escorts could follow its next move. */
  readonly escorts: number;
}

const OUTCOMES: Readonly<Record<Blow, string>> = {
  warded: 'is cancelled',
  felled: 'knocks prone',
  restored: 'is survived',
  removed: 'removes',
};

function figureOf(state: CarpetState, seat: Seat, id: string): Figure {
  return must(figuresOf(state, seat).find((figure) => figure.role.id === id));
}

export function oddsOf(state: CarpetState, attacker: Figure, target: Figure): AttackOdds {
  const { die } = attacker.role;
  const bonus = attackBonus(state, attacker, target);
  const landing = (hits: number): Landing | null => {
    const needed = hits * numberToHit(state, target, attacker);
    const chance = chanceOf(die, bonus, needed);
    if (chance === 0) return null;
    const { outcome, spends, isSure } = forecast(state, attacker, target, hits);
    const item = spends && kindLabel(spends, state.kit.itemNames);
    return { roll: Math.max(1, needed - bonus), chance, outcome, spends: item, isSure };
  };
  const oneHit = landing(1);
  const twoHits = landing(2);
  const removal = [oneHit, twoHits].find((way) => way?.outcome === 'removed')?.chance ?? 0;
  return { die, oneHit, twoHits, removal, hasSecondTry: rollsAgain(state, attacker, target) };
}

/** For one of a seat's figures against an enemy, in reach or not. That is named as in a move. */
export function attackOdds(
  view: CarpetView,
  figure: string,
  enemy: string,
  seat: Seat = view.turn,
): AttackOdds {
  const state = stateOf(view);
  const target = enemyNamed(seat, enemy);
  return oddsOf(state, figureOf(state, seat, figure), figureOf(state, target.seat, target.id));
}

/** "behind the cushion", if furniture shelters an enemy from one of the mover's figures. */
export function coverOf(view: CarpetView, figure: string, enemy: string): string | null {
  const state = stateOf(view);
  const { seat, id } = enemyNamed(view.turn, enemy);
  const [attacker, target] = [figureOf(state, view.turn, figure), figureOf(state, seat, id)];
  const shelter = shelterFrom(state.field, attacker.at, target.at);
  if (!shelter) return null;
  const { cover, name } = FURNITURE[shelter.kind];
  return `${cover} the ${name.toLowerCase()}`;
}

/** The ways that an attack can land, where they differ. */
export function landingsOf({ oneHit, twoHits }: AttackOdds): Landing[] {
  if (!oneHit) return [];
  return twoHits && twoHits.outcome !== oneHit.outcome ? [oneHit, twoHits] : [oneHit];
}

/** "knocks prone on 4+: 63%, removes on 8+: 13%". */
function oddsInWords(odds: AttackOdds): string {
  const landings = landingsOf(odds);
  if (landings.length === 0) return `a d${odds.die} cannot hit it`;
  const ways = landings.map(({ outcome, spends, roll, chance }) => {
    return `${spends ? `uses up a ${spends}` : OUTCOMES[outcome]} on ${roll}+: ${percent(chance)}`;
  });
  if (landings.some(({ isSure }) => !isSure)) ways.push('unless luck steps in');
  if (odds.hasSecondTry) ways.push('with a second try');
  return ways.join(', ');
}

export function figureNumbers(view: CarpetView, seat: Seat, id: string): FigureNumbers {
  const state = stateOf(view);
  const figure = figureOf(state, seat, id);
  if (seat !== view.turn || view.drive?.figure !== id) state.drive = null;
  return {
    die: figure.role.die,
    bonus: attackBonus(state, figure),
    hitOn: numberToHit(state, figure),
    carries: capacityOf(state, figure),
    moveCost: moveCost(state, figure),
    moveRange: moveRange(state, figure),
    takeRange: takeRange(state, figure),
    weaponReach: weaponReach(state, figure),
    leastDrive: vehicleOf(state, figure)?.size ?? 1,
    escorts: sizeOf(escortsOf(state, figure)),
  };
}

/** The ids of the items that lie prone, and of invented ones that have reached their limits. */
export function usedItems(view: CarpetView): string[] {
  const prone = view.items.flatMap(({ id, used }) => (used ? id : []));
  if (!view.invented?.uses.length) return prone;
  const state = stateOf(view);
  return [...prone, ...itemIds(state.kit, spentItems(state))];
}

/** The hexes that a figure's weapon reaches from where it is. */
export function hexesInReach(view: CarpetView, seat: Seat, id: string): string[] {
  const state = stateOf(view);
  const figure = figureOf(state, seat, id);
  if (!inPlay(figure)) return [];
  return hexesOf(state.field)
    .filter((hex) => hex !== figure.at && reaches(state, figure, figure.at, hex))
    .map(hexName);
}

/** The action points that a legal move costs. */
export function costOf(view: CarpetView, move: string): number {
  const parts = moveParts(move);
  switch (parts.verb) {
    case 'move':
    case 'drive':
      return figureNumbers(view, view.turn, parts.figure).moveCost;
    case 'attack':
      return view.rules.attackCost;
    case 'stand':
      return view.rules.standCost;
    case 'teleport': {
      const state = stateOf(view);
      const { seat, id } = figureNamed(view.turn, parts.figure);
      const portal = passageFor(state, figureOf(state, seat, id));
      return portal?.size ?? view.rules.teleportCost;
    }
    default:
      return 0;
  }
}

/** What a legal move would do, in a few words. */
export function stakesOf(view: CarpetView, move: string): string | null {
  const parts = moveParts(move);
  const cost = costOf(view, move);
  const price = cost === 0 ? 'free' : count(cost, 'point');

  switch (parts.verb) {
    case 'deploy':
      return null;
    case 'attack': {
      const cover = coverOf(view, parts.figure, parts.enemy);
      const odds = oddsInWords(attackOdds(view, parts.figure, parts.enemy));
      return cover ? `${cover}, ${odds}` : odds;
    }
    case 'move':
      return [price, ...moveExtras(stateOf(view), parts.figure, parts.hex)].join(', ');
    case 'take':
    case 'give':
      return itemPower(kindOfItem(parts.item), view.rules).brief;
    case 'drive': {
      const { leastDrive } = figureNumbers(view, view.turn, parts.figure);
      return `${price}, rolls for ${leastDrive} to ${leastDrive + 2} card lengths`;
    }
    case 'end':
      return view.actions > 0 ? `leaves ${count(view.actions, 'point')} unspent` : null;
    default:
      return price;
  }
}

function moveExtras(state: CarpetState, id: string, hex: string): string[] {
  const figure = figureOf(state, state.turn, id);
  const boots = itemIds(state.kit, bootsFor(state, figure, hexNamed(hex)));
  const labels = boots.map((item) => itemLabel(item, state.kit.itemNames));
  const escorts = sizeOf(escortsOf(state, figure));
  return [
    ...(boots.length > 0 ? [`uses ${listed(labels)}`] : []),
    ...(escorts > 0 ? [`${count(escorts, 'escort')} may follow`] : []),
  ];
}
