// Reads untrusted inventions for one game.

import { refuse } from '../engine/errors.ts';
import { copyOf, deepFreeze } from '../engine/input.ts';
import { inventionNamed, MOST_INVENTIONS, readInventionShape } from '../engine/invention-shape.ts';
import { INVENTION_FORMAT, type Invention } from '../engine/invention.ts';
import type { Rules } from '../engine/options.ts';
import { capitalised, didYouMean, listed, quote } from '../engine/words.ts';
import { dictionaryOf } from './dictionary.ts';
import { inventionOf, parse, placeOf, type Parsed } from './parse.ts';
import type { OwnInvention, Vocabulary } from './vocabulary.ts';

/** These are frozen, so they need no second check. */
const trees = new WeakMap<object, Parsed>();
const checkedLists = new WeakMap<object, Vocabulary>();
const ownOnes = new WeakMap<OwnInvention, Invention>();
const shippedLists = new WeakMap<Vocabulary, readonly Invention[]>();

function checked(vocabulary: Vocabulary, shaped: Invention): Invention {
  const parsed = parse(dictionaryOf(vocabulary), shaped);
  const invention = deepFreeze(copyOf(inventionOf(parsed)));
  trees.set(invention, { ...parsed, source: invention });
  return invention;
}

function fromOwn(vocabulary: Vocabulary, own: OwnInvention): Invention {
  const invention =
    ownOnes.get(own) ??
    checked(vocabulary, { format: INVENTION_FORMAT, game: vocabulary.game, ...own });
  if (Object.isFrozen(own)) ownOnes.set(own, invention);
  return invention;
}

export function shippedOf(vocabulary: Vocabulary): readonly Invention[] {
  let shipped = shippedLists.get(vocabulary);
  if (!shipped) {
    shipped = Object.freeze((vocabulary.shipped ?? []).map((own) => fromOwn(vocabulary, own)));
    shippedLists.set(vocabulary, shipped);
  }
  return shipped;
}

/** The game's own Trainers, effects or items, with the figures of these rules. */
export function builtInOf(vocabulary: Vocabulary, rules: Rules): Invention[] {
  return (vocabulary.builtIn?.(rules) ?? []).map((own) => fromOwn(vocabulary, own));
}

function isChecked(vocabulary: Vocabulary, input: unknown): input is Invention {
  return trees.get(input as object)?.holder.context.dictionary.vocabulary === vocabulary;
}

/** A shipped id, or a whole definition. */
export function readInvention(vocabulary: Vocabulary, input: unknown): Invention {
  if (isChecked(vocabulary, input)) return input;
  if (typeof input === 'string') return findShipped(vocabulary, input);
  const shaped = readInventionShape(input, vocabulary.game);
  if (shaped.game !== vocabulary.game) {
    const games = `is for ${quote(shaped.game)}, not ${quote(vocabulary.game)}`;
    refuse('bad-invention', `${capitalised(inventionNamed(shaped))} ${games}.`);
  }
  return checked(vocabulary, shaped);
}

export function treeOf(vocabulary: Vocabulary, input: unknown): Parsed {
  return trees.get(readInvention(vocabulary, input)) as Parsed;
}

function findShipped(vocabulary: Vocabulary, id: string): Invention {
  const shipped = shippedOf(vocabulary);
  const found = shipped.find((invention) => invention.id === id.trim().toLowerCase());
  if (found) return found;
  const ids = shipped.map((invention) => invention.id);
  const help = ids.length > 0 ? `${didYouMean(id, ids)} It has ${listed(ids)}.` : '';
  return refuse('bad-invention', `This game has no invention ${quote(id)}.${help}`);
}

export function readInventions(vocabulary: Vocabulary, input: unknown): readonly Invention[] {
  if (!Array.isArray(input)) {
    refuse('bad-invention', `The inventions must be a list, not ${quote(input)}.`);
  }
  if (checkedLists.get(input) === vocabulary) return input as readonly Invention[];
  if (input.length > MOST_INVENTIONS) {
    const most = `A game can have ${MOST_INVENTIONS} inventions, counting toys' and heroes' powers`;
    refuse('too-large', `${most}, and this one has ${input.length}.`);
  }
  const inventions = Object.freeze(Array.from(input, (one) => readInvention(vocabulary, one)));
  checkApart(vocabulary, inventions);
  checkedLists.set(inventions, vocabulary);
  return inventions;
}

function checkApart(vocabulary: Vocabulary, inventions: readonly Invention[]): void {
  const claims = new Map<string, Invention>();
  for (const invention of inventions) {
    const place = placeOf(treeOf(vocabulary, invention));
    const wanted = [`have the id "${invention.id}"`, ...(place ? [`claim ${place}`] : [])];
    for (const claim of wanted) {
      const earlier = claims.get(claim);
      if (earlier) {
        const both = `${quote(earlier.name)} and ${quote(invention.name)}`;
        refuse('bad-invention', `The inventions ${both} both ${claim}. Keep one of them.`);
      }
      claims.set(claim, invention);
    }
  }
}
