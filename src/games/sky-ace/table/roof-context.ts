import { createContext, use } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import { useSelection } from '../../../web/tables/choosing.ts';
import { withFaceDown } from '../../../web/tables/face-down.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import type { SkyAceTypes } from '../rules/index.ts';
import { offerAttack, offerBlock, offerDiscard } from './fight-offers.ts';
import { offerLay } from './lay-offers.ts';
import type { SelectingProps, Offers, Selection } from './offers.ts';

export interface Roof extends SelectingProps {
  readonly offers: Offers;
}

export const RoofContext = createContext<Roof | null>(null);

export function useRoof(): Roof {
  return must(use(RoofContext));
}

export function useRoofState(props: TableProps<SkyAceTypes>): Roof {
  const selecting = { ...props, ...useSelection(props.legalMoves, stepBack) };
  return { ...selecting, offers: offersFor(selecting) };
}

/** Escape puts down what is picked. With nothing picked, it leaves a peek alone. */
function stepBack(selection: Selection): Selection {
  const { card, square, target, cards, suit } = selection;
  return [card, square, target, cards, suit].some((part) => part !== undefined) ? {} : selection;
}

export function offersFor(props: SelectingProps): Offers {
  if (props.compared) {
    const { squares, reach } = offerLay(props);
    return { squares, reach };
  }
  const [first] = props.legalMoves;
  if (first === undefined) return {};

  switch (props.view.phase) {
    case 'attack':
      return offerAttack(props);
    case 'block':
      return offerBlock(props);
    case 'discard':
      return offerDiscard(props, 'discard');
    default:
      return first.startsWith('pass') ? offerDiscard(props, 'pass') : offerLay(props);
  }
}

/** A hand as the viewer knows it, with null for each unknown card. */
export function cardsHeld({ view, allViews }: Roof, seat: Seat): readonly (CardCode | null)[] {
  const { hand, handCount } = must((allViews?.[seat] ?? view).seats[seat]);
  return hand ?? withFaceDown([], handCount);
}
