import { drawFrom, type Chance } from '../../../engine/chance.ts';
import type { Seat } from '../../../engine/game.ts';
import {
  codeOf,
  insertSorted,
  isJoker,
  removeCard,
  type Card,
} from '../../../engine/playing-cards.ts';
import { colourOf, touchesHero } from './board.ts';
import { boardCardOf, boardCardsOf, type Telling } from './events.ts';
import { colourAt, type Square } from './squares.ts';
import {
  fighterOf,
  handSize,
  heldCards,
  ownerOf,
  pilesOf,
  type Laid,
  type State,
} from './state.ts';

export function discard(state: State, seat: Seat, card: Card): void {
  removeCard(fighterOf(state, seat).hand, card);
  pilesOf(state, seat).discard.push(card);
}

/** Puts one of a seat's cards on the board, in place of any that was there. */
export function lay(state: State, seat: Seat, card: Card, square: Square, story: Telling): void {
  const { board } = state;
  let index = 0;
  while (index < board.length && (board[index] as Laid).square !== square) index++;

  if (index < board.length) {
    const covered = board[index] as Laid;
    pilesOf(state, covered.owner).discard.push(covered.card);
    story?.tell({ type: 'covered', ...boardCardOf(covered) });
  }
  board[index] = { square, card, owner: ownerOf(state.rules, seat) };

  if (state.coloursFixed || isJoker(card)) return;
  state.coloursFixed = true;
  state.origin = colourAt(colourOf(card), square);
  story?.tell({ type: 'colours-fixed', origin: state.origin });
}

/** Discards the cards that neither carry nor neighbour a hero. */
export function tidy(state: State, story: Telling): void {
  const kept: Laid[] = [];
  const gone: Laid[] = [];
  for (const laid of state.board) (touchesHero(state, laid.square) ? kept : gone).push(laid);
  if (gone.length === 0) return;

  state.board = kept;
  for (const { owner, card } of gone) pilesOf(state, owner).discard.push(card);
  story?.tell({ type: 'tidied', cards: boardCardsOf(gone) });
}

/** Fills a hand, as far as there are cards to fill it with. */
export function drawUp(state: State, seat: Seat, chance: Chance, story: Telling): void {
  drawTo(state, seat, handSize(state, fighterOf(state, seat)), chance, story);
}

export function drawTo(
  state: State,
  seat: Seat,
  size: number,
  chance: Chance,
  story: Telling,
): void {
  const fighter = fighterOf(state, seat);
  const piles = pilesOf(state, seat);

  while (fighter.hand.length < size) {
    if (piles.deck.length === 0 && !reshuffle(state, seat, story)) return;
    const count = Math.min(size - fighter.hand.length, piles.deck.length);
    const cards: string[] | undefined = story && [];
    for (let drawn = 0; drawn < count; drawn++) {
      const card = drawFrom(chance, piles.deck, codeOf, seat);
      insertSorted(fighter.hand, card);
      cards?.push(codeOf(card));
    }
    story?.confide(
      seat,
      { type: 'drew', seat, count, cards: cards ?? [] },
      { type: 'drew', seat, count, cards: null },
    );
  }
}

/** Makes a new deck, and says whether there was anything to make it from. */
export function reshuffle(state: State, seat: Seat, story: Telling): boolean {
  const piles = pilesOf(state, seat);
  if (piles.discard.length === 0) tidy(state, story);
  if (piles.discard.length === 0) return false;

  const held = heldCards(state, ownerOf(state.rules, seat));
  const older = piles.exposed.map((group) => group.filter((card) => held.includes(card)));
  const newer = held.filter((card) => !older.some((group) => group.includes(card)));
  piles.exposed = [...older, newer].filter((group) => group.length > 0);

  piles.deck = piles.discard;
  piles.discard = [];
  story?.tell({ type: 'reshuffled', seat, count: piles.deck.length });
  return true;
}
