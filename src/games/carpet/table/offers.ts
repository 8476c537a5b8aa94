import { must } from '../../../engine/errors.ts';
import {
  enemyNamed,
  figureNamed,
  moveParts,
  type CarpetView,
  type MoveParts,
} from '../rules/index.ts';
import { stateOf } from '../rules/deal.ts';
import { isRationed } from '../rules/state.ts';
import { fullId, hexOf, teamOf, type FigureRef } from './pieces.ts';

/** A legal move, as the table offers it. */
export interface Offer {
  readonly move: string;
  readonly verb: MoveParts['verb'];
  /** The figure to touch first, as a move names it. For `give`, that is the carrier. */
  readonly actor: string | null;
  /** The hex to touch next: a free one, an enemy's or a receiver's. */
  readonly hex: string | null;
  readonly item: string | null;
}

/**
 * What touching a hex means for the chosen figure. `walk` follows for free where it can, and `pay`
 * makes an ordinary move even there. Under `send`, a portal's carrier is choosing whom to teleport.
 */
export type Mode = 'walk' | 'pay' | 'portal' | 'send' | `give ${string}`;

/** Something to tap, named so that a hint can point at it. */
export type Control = `${'figure' | 'hex' | 'item' | 'mode' | 'button'} ${string}`;

/** Only a portal makes an actor of another side's figure. */
export function actorName({ turn }: CarpetView, figure: FigureRef): string {
  return figure.seat === turn ? figure.id : fullId(figure);
}

export function figureControl(view: CarpetView, figure: FigureRef): Control {
  return `figure ${actorName(view, figure)}`;
}

export function isOwnActor({ turn }: CarpetView, actor: string): boolean {
  return figureNamed(turn, actor).seat === turn;
}

export function offerOf(view: CarpetView, move: string): Offer {
  const parts = moveParts(move);
  const plain = { move, verb: parts.verb, actor: null, hex: null, item: null };
  if (parts.verb === 'end') return plain;

  const offer = { ...plain, actor: parts.figure };
  switch (parts.verb) {
    case 'stand':
    case 'drive':
      return offer;
    case 'take':
      return { ...offer, item: parts.item };
    case 'attack':
      return { ...offer, hex: hexOf(view, enemyNamed(view.turn, parts.enemy)) };
    case 'give': {
      const carrier = teamOf(view, view.turn).find(({ items }) => items.includes(parts.item));
      const hex = hexOf(view, { seat: view.turn, id: parts.figure });
      return { ...offer, actor: must(carrier).id, hex, item: parts.item };
    }
    default:
      return { ...offer, hex: parts.hex };
  }
}

export function offersByActor(offers: readonly Offer[]): Map<string | null, Offer[]> {
  const grouped = new Map<string | null, Offer[]>();
  for (const offer of offers) {
    const group = grouped.get(offer.actor) ?? [];
    group.push(offer);
    grouped.set(offer.actor, group);
  }
  return grouped;
}

/** The hexes of a move's figure and, if it has one, of its target. */
export function hexesOfMove(view: CarpetView, move: string): string[] {
  const { actor, hex } = offerOf(view, move);
  const from = actor === null ? null : hexOf(view, figureNamed(view.turn, actor));
  return [from, hex].filter((each) => each !== null);
}

/** In rising order of precedence, where two lead to one hex. */
function verbsOf(mode: Mode): readonly Offer['verb'][] {
  if (mode === 'walk') return ['attack', 'move', 'follow'];
  if (mode === 'pay') return ['attack', 'move'];
  if (mode === 'send') return [];
  return mode === 'portal' ? ['teleport'] : ['give'];
}

/** Of one figure's offers, those that touching a hex would play, by hex. */
export function targetsOf(offers: readonly Offer[], mode: Mode): Map<string, Offer> {
  const open = verbsOf(mode)
    .flatMap((verb) => offers.filter((offer) => offer.verb === verb))
    .filter(({ item }) => item === null || mode === `give ${item}`);
  return new Map(open.map((offer) => [must(offer.hex), offer]));
}

/** The `take` that tapping an item on the floor plays: the chosen figure's, or else the only one. */
export function takeOf(
  offers: readonly Offer[],
  item: string,
  chosen: string | null,
): Offer | null {
  const takes = offers.filter((offer) => offer.verb === 'take' && offer.item === item);
  if (chosen !== null) return takes.find(({ actor }) => actor === chosen) ?? null;
  return takes.length === 1 ? must(takes[0]) : null;
}

/** Whether an item has its hex to itself, and so is easy to tap. */
function liesClear(view: CarpetView, id: string): boolean {
  const { at } = must(view.items.find((item) => item.id === id));
  const things = [...view.items, ...view.seats.flatMap(({ figures }) => figures)];
  return things.filter((thing) => thing.at === at).length === 1;
}

/** The next thing to tap, on the way to playing one of the offers. */
export function nextControl(
  view: CarpetView,
  offers: readonly Offer[],
  wanted: Offer,
  { chosen, mode }: { readonly chosen: string | null; readonly mode: Mode },
): Control {
  const { move, verb, actor, hex, item } = wanted;
  if (actor === null) return `button ${move}`;
  if (item !== null && takeOf(offers, item, chosen) === wanted && liesClear(view, item)) {
    return `item ${item}`;
  }

  const own = offers.filter((offer) => offer.actor === chosen);
  if (hex !== null && targetsOf(own, mode).get(hex) === wanted) return `hex ${hex}`;
  if (mode === 'send' && verb === 'teleport') return `figure ${actor}`;
  if (mode !== 'walk') return `mode ${mode}`;
  if (actor !== chosen) {
    // With a figure in hand, a tap on an enemy would attack it. So that one is put down first.
    const wouldAttack = chosen !== null && isOwnActor(view, chosen) && !isOwnActor(view, actor);
    return `figure ${wouldAttack ? chosen : actor}`;
  }
  if (hex === null) return `button ${move}`;
  if (verb === 'give') return `mode give ${item}`;
  return verb === 'teleport' ? 'mode portal' : 'mode pay';
}

/** A figure that has just landed picks up an item, if there is only one to choose from. */
export function followUp(
  view: CarpetView,
  legalMoves: readonly string[],
  last: string,
): string | null {
  // With one pick-up to spend, the player may be keeping it for a better item.
  if (isRationed(stateOf(view))) return null;
  const played = moveParts(last);
  const landed = teamOf(view, view.turn).filter(({ id, cameFrom }) => {
    if (played.verb === 'teleport') return id === played.figure;
    // Somebody who has just chosen one item of two may not want the other.
    return cameFrom !== null && !(played.verb === 'take' && id === played.figure);
  });
  const choices = landed.map(({ id }) =>
    legalMoves.filter((move) => move.startsWith(`take ${id} `)),
  );
  return choices.find((takes) => takes.length === 1)?.[0] ?? null;
}
