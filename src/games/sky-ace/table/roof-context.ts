import { createContext, use, useState } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { CardCode } from '../../../engine/playing-cards.ts';
import type { SkyAceTypes } from '../rules/index.ts';
import type { TableProps } from '../../../web/tables/table.ts';
import { useEscape } from '../../../web/tables/use-escape.ts';
import { askAttack, askBlock, askDiscard } from './ask-fight.ts';
import { askLay } from './ask-lay.ts';
import type { Asked, Question, Selection } from './asking.ts';

export interface Roof extends Asked {
  readonly question: Question;
}

export const RoofContext = createContext<Roof | null>(null);

export function useRoof(): Roof {
  return must(use(RoofContext));
}

export function useQuestion(props: TableProps<SkyAceTypes>): Roof {
  const { legalMoves } = props;
  // A selection lasts only for as long as the question that it answers.
  const [made, setMade] = useState({ legalMoves, selection: {} as Selection });
  const asked: Asked = {
    ...props,
    selection: made.legalMoves === legalMoves ? made.selection : {},
    select: (selection) => setMade({ legalMoves, selection }),
  };
  const { card, square, target, cards, suit } = asked.selection;
  const hasPicked = [card, square, target, cards, suit].some((part) => part !== undefined);
  useEscape(() => asked.select({}), hasPicked);
  return { ...asked, question: ask(asked) };
}

export function ask(asked: Asked): Question {
  const [first] = asked.legalMoves;
  if (first === undefined) return {};

  switch (asked.view.phase) {
    case 'attack':
      return askAttack(asked);
    case 'block':
      return askBlock(asked);
    case 'discard':
      return askDiscard(asked, 'discard');
    default:
      return first.startsWith('pass') ? askDiscard(asked, 'pass') : askLay(asked);
  }
}

/** A hand as the viewer knows it, with null for each unknown card. */
export function cardsHeld({ view, allViews }: Roof, seat: Seat): readonly (CardCode | null)[] {
  const { hand, handCount } = must((allViews?.[seat] ?? view).seats[seat]);
  return hand ?? Array<null>(handCount).fill(null);
}
