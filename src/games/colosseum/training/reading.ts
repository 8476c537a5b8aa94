// What the sparring players read off the table.

import { must } from '../../../engine/errors.ts';
import { cardOf, type CardCode } from '../../../engine/playing-cards.ts';
import { isNumberCard, trainerOf, type TrainerId } from '../rules/trainers.ts';
import type { ColosseumView, CreatureView, SideView } from '../rules/types.ts';

export interface Reading {
  readonly own: SideView;
  readonly rival: SideView;
  /** The move's verb, or for `play` the Trainer's id. */
  readonly kind: string;
  /** The Trainer that the move's card is, however it is used. */
  readonly trainer: TrainerId | null;
  /** The creature in play that the move names, and whether it is the mover's. */
  readonly named: CreatureView | undefined;
  readonly isOwn: boolean;
}

export function read(view: ColosseumView, move: string): Reading {
  const seat = must(view.seat);
  const own = must(view.seats[seat]);
  const rival = must(view.seats[1 - seat]);
  const [verb = '', ...cards] = move.split(' ');
  const namedOn = (side: SideView): CreatureView | undefined =>
    [side.active, ...side.bench].find((one) => one?.top === cards.at(-1)) ?? undefined;

  const trainer = trainerIn(cards[0]);
  const kind = verb === 'play' ? must(trainer) : verb;
  const mine = namedOn(own);
  return { own, rival, kind, trainer, named: mine ?? namedOn(rival), isOwn: mine !== undefined };
}

function trainerIn(code: CardCode | undefined): TrainerId | null {
  return code !== undefined && isNumberCard(cardOf(code)) ? trainerOf(cardOf(code)).id : null;
}

export function lacks(creature: CreatureView): number {
  return Math.max(0, creature.attackCost - creature.energy.length);
}

export function isDrawCard(trainer: TrainerId | null): boolean {
  return trainer === 'bill' || trainer === 'professor-oak';
}

/** Its attack, less for each turn until it can be used. */
export function readiness(creature: CreatureView): number {
  return creature.power / (1 + lacks(creature));
}
