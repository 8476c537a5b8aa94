import { STATS } from '../../../collection/toy.ts';
import { capitalised, count, listed, quote } from '../../../engine/words.ts';
import { MoveChain } from '../../../kit/move-chain.ts';
import { isItem, statAt, type CardIndex, type StatIndex } from './cards.ts';
import { answer } from './inventions/fighting.ts';
import { addToDeck } from './setup.ts';
import type { ChallengeState as State } from './state.ts';
import { ALL_IN, ELEMENTAL, fight, lay, switchStat } from './turn.ts';

const name = (state: State, card: CardIndex): string => state.catalogue.nameOf(card);
export const statName = (stat: StatIndex): string => capitalised(statAt(stat));
const noCard = (word: string): string => `There is no card ${quote(word)} in this game.`;
const noStat = (): string => `The stats are ${listed(STATS)}.`;

export function unpicked({ catalogue, mover, me }: State): CardIndex[] {
  return catalogue.pool(mover).filter((card) => !me.deck.includes(card));
}

function notHeld(state: State, card: CardIndex): string {
  const isResting = state.me.resting.includes(card);
  const resting = state.invented.compiled.isPlain ? 'resting for the rest of the game' : 'resting';
  return `${name(state, card)} is ${isResting ? resting : 'not in your deck'}.`;
}

/** An answer's place here has the bits ALL_IN and ELEMENTAL. */
const DECLARATIONS = ['', 'all-in', 'elemental', 'all-in elemental'];

export function allowedDeclarations({ rules }: State): number[] {
  if (rules.elementalAttack) return rules.allIn ? [0, 1, 2, 3] : [0, ELEMENTAL];
  return rules.allIn ? [0, ALL_IN] : [0];
}

function notNow({ turnNumber, challenge, me }: State): string {
  const wanted = count(me.deckSize - me.deck.length, 'more card');
  if (turnNumber === 0) return `Decks come first: pick ${wanted}.`;
  if (challenge) return 'You have been challenged, and must answer first.';
  return 'Nobody has challenged you: you must challenge.';
}

const move = new MoveChain<State>();
const fromDeck = { from: 'deck', otherwise: notHeld, unknown: noCard } as const;
const answering = move.during('answer', notNow).card('card', fromDeck);

export const MOVES = {
  pick: move
    .during('set-up', 'The decks are settled, so no more cards can be picked.')
    .card('card', {
      among: unpicked,
      otherwise: (state, card) =>
        `${name(state, card)} is ${state.me.deck.includes(card) ? 'already in your deck' : 'not in your pool'}.`,
      unknown: noCard,
      secret: true,
    })
    .does('Put a card of your pool in your deck.', addToDeck),

  challenge: move
    .during('turn', notNow)
    .seat('seat', {
      among: (state) =>
        state.seatsWhere(({ deck }, seat) => deck.length > 0 && seat !== state.mover),
      otherwise: ({ mover }, seat) =>
        seat === mover
          ? 'You cannot challenge yourself.'
          : 'A player with no cards left cannot be challenged.',
    })
    .index('stat', STATS, { unknown: noStat })
    .card('card', {
      ...fromDeck,
      otherwise: (state, _seat, _stat, card) => notHeld(state, card),
      secret: ({ me }, _seat, _stat, card) => !me.spent.includes(card),
    })
    .inWords(
      (state, seat, stat, card) =>
        `Challenge ${state.who(seat)} in ${statName(stat)} with ${name(state, card)}`,
    )
    .does('Name a rival and a stat, and lay a card.', lay),

  respond: answering
    .index('declared', DECLARATIONS, {
      among: allowedDeclarations,
      otherwise: ({ rules }, _, declared) =>
        declared & ALL_IN && !rules.allIn
          ? 'Under these rules, nobody can go all-in.'
          : 'Under these rules, there are no elemental attacks.',
    })
    .inWords((state, card, declared) => {
      const order = `${declared & ALL_IN ? 'Go all-in' : 'Answer'} with ${name(state, card)}`;
      return declared & ELEMENTAL ? `${order}, as an elemental attack` : order;
    })
    .does('Answer the challenge with a card.', (state, card, declared) =>
      state.invented.compiled.isPlain
        ? fight(state, card, declared)
        : answer(state, card, declared),
    ),

  switch: answering
    .require(
      ({ rules, catalogue }, card) => rules.itemSwitch && isItem(catalogue, card),
      (state, card) =>
        state.rules.itemSwitch
          ? `Only an item can change the stat, and ${name(state, card)} is not one.`
          : 'Under these rules, items cannot change the stat.',
    )
    .require(
      ({ me }, card) => !me.spent.includes(card),
      (state, card) => `${name(state, card)} is spent: an item changes the stat only once a game.`,
    )
    .require(
      ({ challenge }) => challenge?.stat === challenge?.called,
      'Only one item may be used in a challenge.',
    )
    .index('stat', STATS, { unknown: noStat })
    .require(
      ({ challenge }, _, stat) => stat !== challenge?.stat,
      (_state, _card, stat) => `The stat is already ${statName(stat)}: an item must change it.`,
    )
    .inWords((state, card, stat) => `Spend ${name(state, card)} to switch to ${statName(stat)}`)
    .does('Spend an item to change the stat.', switchStat),
};
