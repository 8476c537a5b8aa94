import { sizeOf } from '../../../engine/bits.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { count, listed, percent } from '../../../engine/words.ts';
import { attackBonus, blowsOn, chanceOf, numberToHit, type Blow } from './combat.ts';
import { stateOf } from './deal.ts';
import { hexesOf, hexName, hexNamed } from './hex.ts';
import { itemPower } from './item-powers.ts';
import { itemIds, itemLabel, kindOfItem } from './kit.ts';
import { moveParts } from './moves.ts';
import { bootsFor, escortsOf, moveCost, moveRange, reaches, takeRange } from './reach.ts';
import { figuresOf, inPlay, otherSeat, type CarpetState, type Figure } from './state.ts';
import type { CarpetView } from './view.ts';

/** One way that an attack can land. */
export interface Landing {
  /** The lowest number on the die that does it. */
  readonly roll: number;
  /** Of that number or more. */
  readonly chance: number;
  /** What becomes of the target. */
  readonly outcome: Blow;
}

export interface AttackOdds {
  readonly die: number;
  /** Null where the die cannot roll enough. */
  readonly oneHit: Landing | null;
  readonly twoHits: Landing | null;
  /** The chance that this one roll removes the target. */
  readonly removal: number;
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
  /** How many escorts could follow its next move. */
  readonly escorts: number;
}

const OUTCOMES: Readonly<Record<Blow, string>> = {
  warded: 'uses up a ward',
  felled: 'knocks prone',
  restored: 'uses up a potion',
  removed: 'removes',
};

function figureNamed(state: CarpetState, seat: Seat, id: string): Figure {
  return must(figuresOf(state, seat).find((figure) => figure.role.id === id));
}

export function oddsOf(state: CarpetState, attacker: Figure, target: Figure): AttackOdds {
  const { die } = attacker.role;
  const bonus = attackBonus(state, attacker);
  const landing = (hits: number): Landing | null => {
    const needed = hits * numberToHit(state, target);
    const chance = chanceOf(die, bonus, needed);
    const outcome = must(blowsOn(state, target, hits).at(-1));
    return chance === 0 ? null : { roll: Math.max(1, needed - bonus), chance, outcome };
  };
  const oneHit = landing(1);
  const twoHits = landing(2);
  const removal = [oneHit, twoHits].find((way) => way?.outcome === 'removed')?.chance ?? 0;
  return { die, oneHit, twoHits, removal };
}

/** For one of a seat's figures against an enemy, in reach or not. */
export function attackOdds(
  view: CarpetView,
  figure: string,
  enemy: string,
  seat: Seat = view.turn,
): AttackOdds {
  const state = stateOf(view);
  return oddsOf(
    state,
    figureNamed(state, seat, figure),
    figureNamed(state, otherSeat(seat), enemy),
  );
}

/** "knocks prone on 4+: 63%, removes on 8+: 13%". */
function oddsInWords({ die, oneHit, twoHits }: AttackOdds): string {
  if (!oneHit) return `a d${die} cannot hit it`;
  const ways = twoHits && twoHits.outcome !== oneHit.outcome ? [oneHit, twoHits] : [oneHit];
  return ways
    .map(({ outcome, roll, chance }) => `${OUTCOMES[outcome]} on ${roll}+: ${percent(chance)}`)
    .join(', ');
}

export function figureNumbers(view: CarpetView, seat: Seat, id: string): FigureNumbers {
  const state = stateOf(view);
  const figure = figureNamed(state, seat, id);
  if (seat !== view.turn || view.drive?.figure !== id) state.drive = null;
  return {
    die: figure.role.die,
    bonus: attackBonus(state, figure),
    hitOn: numberToHit(state, figure),
    carries: figure.role.carries,
    moveCost: moveCost(state, figure),
    moveRange: moveRange(state, figure),
    takeRange: takeRange(state, figure),
    escorts: sizeOf(escortsOf(state, figure)),
  };
}

/** The hexes that a figure's weapon reaches from where it is. */
export function hexesInReach(view: CarpetView, seat: Seat, id: string): string[] {
  const state = stateOf(view);
  const figure = figureNamed(state, seat, id);
  if (!inPlay(figure)) return [];
  return hexesOf(view.rules)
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
    case 'teleport':
      return view.rules.teleportCost;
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
    case 'attack':
      return oddsInWords(attackOdds(view, parts.figure, parts.enemy));
    case 'move':
      return [price, ...moveExtras(stateOf(view), parts.figure, parts.hex)].join(', ');
    case 'take':
    case 'give':
      return itemPower(kindOfItem(parts.item), view.rules).brief;
    case 'drive':
      return `${price}, rolls for 1 to 3 card lengths`;
    case 'end':
      return view.actions > 0 ? `leaves ${count(view.actions, 'point')} unspent` : null;
    default:
      return price;
  }
}

function moveExtras(state: CarpetState, id: string, hex: string): string[] {
  const figure = figureNamed(state, state.turn, id);
  const boots = itemIds(state.kit, bootsFor(state, figure, hexNamed(hex)));
  const escorts = sizeOf(escortsOf(state, figure));
  return [
    ...(boots.length > 0 ? [`uses ${listed(boots.map(itemLabel))}`] : []),
    ...(escorts > 0 ? [`${count(escorts, 'escort')} may follow`] : []),
  ];
}
