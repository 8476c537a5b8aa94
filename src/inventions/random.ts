// Well-formed inventions at random, for testing a game's words.

import { HomebrawlError, must } from '../engine/errors.ts';
import {
  INVENTION_FORMAT,
  type Clause,
  type Filling,
  type Invention,
} from '../engine/invention.ts';
import type { Phrase } from '../engine/invention.ts';
import type { Random } from '../engine/random.ts';
import { dictionaryOf, type Dictionary } from './dictionary.ts';
import { inside, momentsFor, SLOTS, wordsFor, type ClausePart, type Context } from './grammar.ts';
import { readInventions } from './read.ts';
import type { Slot } from './slots.ts';
import type { Vocabulary } from './vocabulary.ts';
import type { Word } from './word.ts';

/** They would end most games before anything else was tried. */
const RARE = ['win', 'lose'];

function phraseFor(word: Word, context: Context, random: Random): Phrase {
  const fillings = word.slots.map((slot) => [slot.name, fill(slot, inside(context, word), random)]);
  return { word: word.id, ...(Object.fromEntries(fillings) as Record<string, Filling>) };
}

function some(slot: Slot, context: Context, amount: number, random: Random): Phrase[] {
  const words = wordsFor(slot, context);
  return Array.from({ length: words.length > 0 ? amount : 0 }, () => {
    const word = random.pick(words);
    return phraseFor(RARE.includes(word.id) ? random.pick(words) : word, context, random);
  });
}

function fill(slot: Slot, context: Context, random: Random): Filling {
  if (slot.most !== undefined) return some(slot, context, random.below(3) === 0 ? 1 : 0, random);
  if (slot.choices) return random.pick(Object.keys(slot.choices));
  const isWorkedOut = slot.sort === 'amount' && context.within.length < 3 && random.below(3) === 0;
  if (!slot.range || isWorkedOut) return must(some(slot, context, 1, random)[0]);
  const { min, max, usual } = slot.range;
  return random.pick([min, max, usual, usual, min + random.below(max - min + 1)]);
}

function randomClause(
  dictionary: Dictionary,
  holder: Word,
  marked: boolean,
  random: Random,
): Clause {
  const moment = random.pick(momentsFor(dictionary, holder, marked));
  const sometimes = (): boolean => !moment.isStanding && random.below(4) === 0;
  const part = (name: ClausePart, amount: number | boolean): Phrase[] => {
    const clause = { holder, moment, isMarked: marked };
    return some(
      SLOTS[name],
      { dictionary, clause, part: name, within: [] },
      Number(amount),
      random,
    );
  };
  const [chance] = part('chance', sometimes());
  const per = random.pick(['turn', 'game'] as const);

  return {
    when: moment.id,
    marked,
    if: part('if', random.below(3) === 0),
    may: moment.asks === true && !moment.isVoluntary && sometimes(),
    cost: part('cost', sometimes()),
    ...(chance !== undefined && { chance, otherwise: part('otherwise', sometimes()) }),
    do: part('do', 1 + random.below(3)),
    ...((moment.isOpen !== undefined || sometimes()) && {
      limit: { times: 1 + random.below(3), per },
    }),
  };
}

function randomInvention(dictionary: Dictionary, number: number, random: Random): Invention {
  const context: Context = { dictionary, clause: null, part: 'holder', within: [] };
  const holder = random.pick(wordsFor(SLOTS.holder, context));
  const clauses = Array.from({ length: 1 + random.below(2) }, () =>
    randomClause(dictionary, holder, false, random),
  );
  if (JSON.stringify(clauses).includes('"word":"mark"')) {
    clauses.push(randomClause(dictionary, holder, true, random));
  }
  const letter = String.fromCharCode('a'.charCodeAt(0) + number);
  return {
    format: INVENTION_FORMAT,
    game: dictionary.vocabulary.game,
    id: `idea-${letter}`,
    name: `Idea ${letter.toUpperCase()}`,
    holder: phraseFor(holder, context, random),
    ...(random.below(5) === 0 && { heldBy: [{ seat: random.below(2) }] }),
    clauses,
  };
}

/** Up to 26 that can be played together. */
export function randomInventions(
  vocabulary: Vocabulary,
  amount: number,
  random: Random,
): readonly Invention[] {
  const dictionary = dictionaryOf(vocabulary);
  for (;;) {
    const inventions = Array.from({ length: amount }, (_, number) =>
      randomInvention(dictionary, number, random),
    );
    try {
      return readInventions(vocabulary, inventions);
    } catch (error) {
      const isClash = error instanceof HomebrawlError && error.message.includes(' both claim ');
      if (!isClash) throw error;
    }
  }
}
