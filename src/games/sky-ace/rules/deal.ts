import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { cardOf, FULL_DECK, insertSorted, type Card } from '../../../engine/playing-cards.ts';
import type { Random } from '../../../engine/random.ts';
import { readInvented } from '../../../inventions/written.ts';
import { inventedAtFirst } from './inventions/words.ts';
import { NOWHERE, squareOf } from './squares.ts';
import { clone, NO_CARD, NO_SEAT, ownerOf, sheetOf, type Piles, type State } from './state.ts';
import type { SkyAceView } from './view.ts';

/** What a view shows, as a state. Hidden hands are empty, and their cards are in the decks. */
export function openState(view: SkyAceView): State {
  const { rules, attack } = view;
  const fighters = view.seats.map(
    ({ hero, team, life, at, card, hand, fullLife, extraTurns = 0, stars = 0 }, seat) => ({
      sheet: sheetOf(hero, team, seat, rules, fullLife),
      life,
      at: at === null ? NOWHERE : squareOf(at),
      card: card === null ? NO_CARD : cardOf(card),
      hand: hand?.map(cardOf) ?? [],
      extraTurns,
      stars,
    }),
  );
  const board = view.board.map(({ square, card, owner }) => ({
    square: squareOf(square),
    card: cardOf(card),
    owner,
  }));

  const pilesFor = (owner: Seat): Piles => {
    const discard = must(view.seats[owner]).discard.map(cardOf);
    const seen = new Uint8Array(FULL_DECK.length);
    for (const card of discard) seen[card] = 1;
    for (const laid of board) if (laid.owner === owner) seen[laid.card] = 1;
    fighters.forEach((fighter, seat) => {
      if (ownerOf(rules, seat) !== owner) return;
      for (const card of fighter.hand) seen[card] = 1;
      if (view.phase === 'setup') seen[fighter.card] = 1;
    });
    const groups = view.exposed.filter((group) => group.owner === owner);
    return {
      deck: FULL_DECK.filter((card) => !seen[card]),
      discard,
      exposed: groups.map(({ cards }) => cards.map(cardOf)),
    };
  };

  const state: State = {
    rules,
    fighters,
    piles: rules.sharedDeck ? [pilesFor(0)] : fighters.map((_, seat) => pilesFor(seat)),
    board,
    origin: view.origin,
    coloursFixed: view.coloursFixed,
    phase: view.phase,
    turn: view.turn,
    turnNumber: view.turnNumber,
    pushed: view.pushed ?? NO_SEAT,
    strike: attack && { target: attack.target, cards: attack.cards.map(cardOf), hits: attack.hits },
    result: view.result,
    invented: inventedAtFirst(rules),
  };
  if (view.invented) readInvented(state, view.invented, fighters.length);
  return state;
}

export function deal(view: SkyAceView, random: Random): State {
  return fillHands(openState(view), view, random);
}

/** For many deals from one view, which it reads only once. */
export function dealerFor(view: SkyAceView): (random: Random) => State {
  const open = openState(view);
  return (random) => fillHands(clone(open), view, random);
}

function fillHands(state: State, view: SkyAceView, random: Random): State {
  const give = (seat: Seat, card: Card): void =>
    insertSorted(must(state.fighters[seat]).hand, card);

  for (const { owner, cards, held } of view.exposed) {
    const { deck } = must(state.piles[owner]);
    const unseen = random.shuffle(cards.map(cardOf).filter((card) => deck.includes(card)));
    held.forEach((count, seat) => {
      if (seat === view.seat) return;
      for (const card of unseen.splice(0, count)) give(seat, take(deck, deck.indexOf(card)));
    });
  }
  state.fighters.forEach(({ hand }, seat) => {
    const { deck } = must(state.piles[ownerOf(state.rules, seat)]);
    const { handCount } = must(view.seats[seat]);
    while (hand.length < handCount) give(seat, take(deck, random.below(deck.length)));
  });
  return state;
}

function take(deck: Card[], index: number): Card {
  const card = must(deck[index]);
  deck[index] = must(deck.at(-1));
  deck.pop();
  return card;
}
