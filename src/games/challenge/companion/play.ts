import { STATS } from '../../../collection/toy.ts';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { tileId, type Choice, type Offer } from '../../../web/companion/model/companion.ts';
import type { Entry } from '../../../web/companion/model/entry.ts';
import { runRules, usesOf } from '../../../web/companion/model/inventions.ts';
import { isItem, type StatIndex } from '../rules/cards.ts';
import type { ChallengeEvent } from '../rules/events.ts';
import { answer } from '../rules/inventions/fighting.ts';
import { foresee } from '../rules/inventions/verdict.ts';
import { statName } from '../rules/moves.ts';
import { cardIn, hiddenOf, holderOf, idOfPiece, pieceOf, piecesIn } from '../rules/pieces.ts';
import { seenOf } from '../rules/pieces.ts';
import type { ChallengeState, Piece } from '../rules/state.ts';
import { ALL_IN, ELEMENTAL, endTurn, lay, switchStat } from '../rules/turn.ts';

export type Match = Entry<ChallengeState, ChallengeEvent>;

interface Battle {
  readonly laid: Piece;
  readonly answering: Piece;
  readonly declared: number;
  /** The item that switched the stat. */
  readonly item?: Piece;
}

export function choiceOf(state: ChallengeState, piece: Piece): Choice {
  return { id: tileId(idOfPiece(state, piece)), label: state.catalogue.nameOf(cardIn(piece)) };
}

/** A seat's shown cards, and while it has any others, the rest of its pool. They keep their order. */
export function playable(state: ChallengeState, seat: Seat): Piece[] {
  const seen = seenOf(state, seat);
  const pool = hiddenOf(state, seat).length > 0 ? state.catalogue.pool(seat) : [];
  const unseen = pool.filter((card) => !seen.includes(card)).map((card) => pieceOf(seat, card));
  return [...piecesIn(state, seat, 'shown'), ...unseen].sort((one, other) => one - other);
}

/** A card that nobody had seen takes the place of a stand-in. False for one that is already shown. */
function putInDeck(state: ChallengeState, piece: Piece): boolean {
  const seat = holderOf(state, piece);
  if (piecesIn(state, seat, 'shown').includes(piece)) return false;
  const { deck } = state.seat(seat);
  const hidden = hiddenOf(state, seat);
  if (!hidden.includes(piece)) deck[deck.indexOf(cardIn(must(hidden[0])))] = cardIn(piece);
  return true;
}

export function turnUp(state: ChallengeState, piece: Piece): void {
  if (putInDeck(state, piece)) state.seat(holderOf(state, piece)).shown.push(cardIn(piece));
}

function offers({ state }: Match, pieces: readonly Piece[], then: (piece: Piece) => void): Offer[] {
  return pieces.map((piece) => ({
    ...choiceOf(state, piece),
    run() {
      // The rules turn the challenge card up themselves, once the answer's inventions have acted.
      if (holderOf(state, piece) === state.turn) putInDeck(state, piece);
      else turnUp(state, piece);
      then(piece);
    },
  }));
}

export function play(match: Match): void {
  const { state, names } = match;
  const rivals = names.seats.filter((seat) => seat !== state.turn);
  const answers = rivals.flatMap((seat) => playable(state, seat));
  const own = answers.length > 0 ? playable(state, state.turn) : [];
  const askAnswer = (laid: Piece): void =>
    match.offer(
      'Tap the card that answers.',
      offers(match, answers, (answering) => askStat(match, { laid, answering, declared: 0 })),
    );
  match.offer('Once both are face up, tap the challenge card.', [
    ...offers(match, own, askAnswer),
    // Only a correction can leave the turn with a seat that cannot challenge.
    own.length === 0 && {
      id: 'end',
      label: 'End turn',
      run: () => runRules(match, () => endTurn(state)),
    },
    ...usesOf(match, state.turn),
  ]);
}

function askStat(match: Match, battle: Battle): void {
  const { state } = match;
  const { rules, catalogue, turn } = state;
  const { laid, answering, declared } = battle;
  const target = holderOf(state, answering);
  match.fighting.push(turn, target);

  const stats = STATS.map((id, stat): Offer => {
    const open = { target, card: cardIn(laid), called: stat, stat };
    const { toBeat, sum } = foresee(state, turn, open, cardIn(answering), declared);
    const note = `${toBeat} : ${sum.total}`;
    return { id, label: statName(stat), note, run: () => fight(match, battle, stat) };
  });
  const declare = (id: string, label: string, bit: number): Offer | false =>
    (declared & bit) === 0 && {
      id,
      label,
      row: 'Before you tap it',
      run: () => askStat(match, { ...battle, declared: declared | bit }),
    };
  const items = playable(state, target).filter(
    (piece) =>
      isItem(catalogue, cardIn(piece)) && !state.seat(target).spent.includes(cardIn(piece)),
  );
  const switches = offers(match, items, (item) => askStat(match, { ...battle, item }));
  const maySwitch = rules.itemSwitch && battle.item === undefined && items.length > 0;

  const extras = [
    declared & ALL_IN ? ['All-in. '] : [],
    declared & ELEMENTAL ? ['Elemental. '] : [],
    battle.item === undefined ? [] : ['Switched. '],
  ];

  match.offer(`${extras.flat().join('')}Which stat counts?`, [
    ...stats,
    rules.allIn && declare('all-in', 'All-in', ALL_IN),
    rules.elementalAttack && declare('elemental', 'Elemental', ELEMENTAL),
    maySwitch && {
      id: 'switch',
      label: 'An item switched it',
      row: 'Before you tap it',
      run: () => match.offer('Tap the item.', switches, { seat: target }),
    },
  ]);
}

function fight(match: Match, { laid, answering, declared, item }: Battle, stat: StatIndex): void {
  const { state } = match;
  runRules(match, () => {
    lay(state, holderOf(state, answering), stat, cardIn(laid));
    if (item !== undefined) switchStat(state, cardIn(item), stat);
    answer(state, cardIn(answering), declared);
  });
}
