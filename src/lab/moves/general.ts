// The kinds of move of a game that has no study.

import { must } from '../../engine/errors.ts';
import type { Game, Move } from '../../engine/game.ts';
import { verbOf } from '../../engine/moves.ts';
import { capitalised, nameInWords } from '../../engine/words.ts';
import { indexIn } from '../../kit/codec.ts';
import { isKitGame, type Declarations } from '../../kit/definition.ts';
import type { Field, Verb } from '../../kit/moves.ts';
import { byVerb, UNSORTED, type MoveKind, type Sorting } from './kinds.ts';

/** A choice among more words or numbers than this is not a choice among kinds. */
const MOST_WAYS = 12;
const MOVES_FAMILY = 'moves';

export function generalSortings(game: Game): Sorting[] {
  if (!isKitGame(game)) return [byText(game)];
  const { kit } = game;
  const ways = kit.moves.flatMap((verb) => verb.choices.flatMap((one) => byWay(kit, verb, one)));
  return [byKitVerb(kit), ...ways, ...byCard(kit)];
}

function byText(game: Game): Sorting {
  const names = [...new Set(game.moveForms.map(({ usage }) => verbOf(usage)))];
  return {
    ...byVerb({ names, placeOf: () => UNSORTED }),
    placeOf: (move, state) => names.indexOf(verbOf(game.formatMove(state, move))),
  };
}

function isPlain({ choices }: Verb): boolean {
  return choices.every(({ kind }) => kind !== 'card' && kind !== 'cell');
}

function byKitVerb({ moves, codes }: Declarations): Sorting {
  const details = moves.map((verb): [string, Partial<MoveKind>] => [
    verb.verb,
    {
      ...(!verb.isLastResort && { family: MOVES_FAMILY }),
      ...(isPlain(verb) && verb.choices.every(({ kind }) => kind === 'seat') && { role: 'plain' }),
    },
  ]);
  return byVerb(codes, Object.fromEntries(details));
}

/** By the word or the number that a move names. */
function byWay({ codes }: Declarations, verb: Verb, choice: Field): Sorting[] {
  const { words, first, size } = choice;
  const isNumber = choice.kind === 'number';
  if (!(isNumber || choice.kind === 'word') || size > MOST_WAYS) return [];

  const isAlone = verb.choices.filter(({ kind }) => kind === choice.kind).length === 1;
  const stem = isAlone ? [verb.verb] : [verb.verb, choice.name];
  const kinds = Array.from({ length: size }, (_, index): MoveKind => {
    const parts = [...stem, isNumber ? String(must(first) + index) : must(words?.[index])];
    return {
      id: parts.join('-'),
      label: capitalised(parts.map(nameInWords).join(' ')),
      ...(isNumber ? { role: 'amount' } : { family: stem.join('-') }),
      ...(!isNumber && isPlain(verb) && { role: 'plain' }),
    };
  });
  const placeOf = (move: Move): number =>
    codes.verbOf(move) === verb ? indexIn(move, choice) : UNSORTED;
  return [{ kinds, placeOf }];
}

/** By the card that a move names, whatever is done with it. A second card is a second sorting. */
function byCard({ cards, moves, codes, zones, each }: Declarations): Sorting[] {
  if (!cards) return [];
  const piles = [...Object.entries(zones), ...Object.entries(each)];
  const kinds = cards.ids.map((id, index): MoveKind => {
    const pile = piles.find(([, zone]) => zone.cards?.some((card) => card.id === id));
    const name = cards.nameOf(cards.all[index]);
    return { id, label: capitalised(name), isCard: true, family: `cards of ${pile?.[0]}` };
  });

  const choices = moves.map((verb) => verb.choices.filter(({ kind }) => kind === 'card'));
  const most = Math.max(...choices.map(({ length }) => length));
  return Array.from({ length: most }, (_, nth) => ({
    kinds,
    placeOf(move) {
      const choice = choices[codes.placeOf(move)]?.[nth];
      return choice ? indexIn(move, choice) : UNSORTED;
    },
  }));
}
