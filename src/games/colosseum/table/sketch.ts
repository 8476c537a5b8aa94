import { must } from '../../../engine/errors.ts';
import { cardOf, type CardCode } from '../../../engine/playing-cards.ts';
import { capitalised } from '../../../engine/words.ts';
import type { Sketch } from '../../../web/tables/table.ts';
import type { ColosseumView } from '../rules/index.ts';
import { trainerUnder } from '../rules/inventions/words.ts';
import type { Arena } from './arena-context.ts';
import { choiceOf } from './use-card-choosing.ts';

export function sketch(view: ColosseumView, move: string): Sketch {
  const { verb, card, target, place } = choiceOf(move);
  const mover = must(view.toMove);
  const activeOf = (seat: number): CardCode => must(view.seats[seat]?.active).top;

  switch (verb) {
    case 'attack':
      return { uses: [activeOf(mover)], to: activeOf(1 - mover), deed: 'Attack' };
    case 'end':
      return { uses: [activeOf(mover)], deed: 'End turn' };
    case 'ready':
      return { uses: [activeOf(mover)], deed: 'Ready' };
    case 'retreat':
      return { uses: [activeOf(mover)], to: must(target), deed: 'Retreat' };
    case 'pummel':
    case 'promote':
      return { uses: [must(target)] };
    case 'play': {
      const { name } = trainerUnder(view.rules, mover, cardOf(must(card)));
      return { uses: [must(card)], to: target ?? undefined, deed: name };
    }
    case 'active':
    case 'take':
    case 'discard':
      return { uses: [must(card)], to: must(place) };
    default:
      return { uses: [must(card)], to: must(place), deed: capitalised(verb) };
  }
}

/** The card to turn to, in a hand that is too long to show at once. */
export function comparedCard({ compared = [] }: Arena): CardCode | null | undefined {
  return compared.map((move) => choiceOf(move).card).findLast(Boolean);
}
