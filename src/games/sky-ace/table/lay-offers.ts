import type { CardCode } from '../../../engine/playing-cards.ts';
import { textOf } from '../rules/moves.ts';
import type { SquareName } from '../rules/squares.ts';
import { attackWords, laysOf, type AttackStakes, type LayStakes } from '../rules/stakes.ts';
import type { SelectingProps, CardOffer, Offers, Selection, SquareOffer } from './offers.ts';
import { nameOfCard } from './words.ts';

function hitsOf({ attacks }: LayStakes): number {
  return attacks[0]?.hits ?? -1;
}

/** A card and a square, touched in either order. In set-up there is only the square. */
export function offerLay(props: SelectingProps): Offers {
  const { view, legalMoves, compared, selection } = props;
  const lays = laysOf(view)
    .filter(({ move }) => (compared ?? legalMoves).includes(move))
    .sort((one, other) => hitsOf(other) - hitsOf(one));
  const reach = [...new Set(lays.map(({ square }) => square))].sort();
  const squares = reach.flatMap((square) => offerSquare(props, lays, square) ?? []);
  const eyed = squares.find(({ lay }) => lay.square === (selection.square ?? selection.peek));
  const aim = eyed?.lay.attacks[0];

  if (view.phase === 'setup') return { squares, reach, aim, tip: 'Tap a lit square.' };
  return {
    squares,
    reach,
    aim,
    card: (code) => ({ ...offerCard(props, lays, code), matches: !!aim?.matching.includes(code) }),
    tip: tipFor(selection, aim),
  };
}

function tipFor({ card, square }: Selection, aim: AttackStakes | undefined): string {
  const stakes = aim ? `${attackWords(aim)}. ` : '';
  if (square) return `${stakes}Now tap a card to lay there.`;
  return stakes || (card ? 'Now tap a lit square.' : 'Tap a card, then a lit square.');
}

function offerSquare(
  { selection, select, hinted, onMove }: SelectingProps,
  lays: readonly LayStakes[],
  square: SquareName,
): SquareOffer | null {
  const fitting = lays.filter(
    (one) => one.square === square && one.card === (selection.card ?? one.card),
  );
  const lay = fitting.find(({ move }) => move === hinted) ?? fitting[0];
  if (!lay) return null;
  const picked = selection.square === square;
  const sure = fitting.length === 1;

  return {
    lay,
    picked,
    lit: selection.square === undefined,
    hinted: lay.move === hinted && !picked,
    tap: () => (sure ? onMove(lay.move) : select(picked ? {} : { square })),
  };
}

function offerCard(
  props: SelectingProps,
  lays: readonly LayStakes[],
  card: CardCode,
): Omit<CardOffer, 'matches'> {
  const { selection, select, hinted, onMove } = props;
  const own = lays.filter((lay) => lay.card === card);
  const onto = (square?: SquareName | null): LayStakes | undefined =>
    own.find((lay) => lay.square === square);
  const ready = onto(selection.square);
  const picked = selection.card === card;
  const usable = selection.square === undefined ? own.length > 0 : ready !== undefined;
  const isHinted = !picked && own.some(({ move }) => move === hinted);

  const tap = (): void => {
    // A hinted card must never complete some other move, on a square picked before the hint.
    if (ready && (!isHinted || ready.move === hinted)) onMove(ready.move);
    else if (own.length > 0) select(picked ? {} : { card });
    else refuse(props, card, lays[0]);
  };
  const drop = (square: SquareName | null): void => {
    const lay = onto(square);
    if (lay) onMove(lay.move);
    else props.onExplain(`The ${nameOfCard(card)} can go only on a lit square.`);
  };

  return {
    picked,
    lit: isHinted || (usable && selection.card === undefined),
    hinted: isHinted,
    idle: !usable,
    tap,
    drop: own.length > 0 ? drop : undefined,
  };
}

/** Has the rules say why this card cannot go where another could. */
function refuse({ onRefused }: SelectingProps, card: CardCode, like: LayStakes | undefined): void {
  if (!like) return;
  const { verb, square, rider } = like;
  onRefused(
    textOf(verb === 'knockback' ? { verb, card, target: rider } : { verb: 'move', card, square }),
  );
}
