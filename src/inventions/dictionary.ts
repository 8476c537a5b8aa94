// A game's own words, joined to those that all games share and those that follow from them.

import type { Scene } from './scene.ts';
import { PIECE, type Slot, type Sort } from './slots.ts';
import type { Moment, Vocabulary } from './vocabulary.ts';
import { shared, wordsOf, type Word } from './word.ts';
import { CHANCES, CONDITIONS, sharedAmounts } from './words/amounts.ts';
import { abilitySteps, LASTINGS, numberSteps, STATUS_WORDS } from './words/marks.ts';
import { endingSteps, momentSteps } from './words/outcomes.ts';
import { namedThings, picksOf, pieceGroups } from './words/targets.ts';

export const MOST_FILTERS = 2;

export interface NamedMoment extends Moment {
  readonly id: string;
  /** Its clauses never act: they count whenever a number or an ability is read. */
  readonly isStanding: boolean;
}

export interface Dictionary {
  readonly vocabulary: Vocabulary;
  readonly moments: readonly NamedMoment[];
  /** In the order that menus show them. */
  readonly words: ReadonlyMap<Sort, readonly Word[]>;
}

const dictionaries = new WeakMap<Vocabulary, Dictionary>();

export function dictionaryOf(vocabulary: Vocabulary): Dictionary {
  let dictionary = dictionaries.get(vocabulary);
  if (!dictionary) dictionaries.set(vocabulary, (dictionary = build(vocabulary)));
  return dictionary;
}

function build(vocabulary: Vocabulary): Dictionary {
  const standing = standingMoments(vocabulary);
  const moments = { ...vocabulary.moments, ...standing };
  const { piece, numbers = {}, abilities = {} } = vocabulary;

  const ownGroups = wordsOf('group', vocabulary.groups);
  const usualGroups = piece ? pieceGroups(piece) : [];
  const groups = [...usualGroups.filter(({ id }) => !vocabulary.groups?.[id]), ...ownGroups];
  const kinds = new Set(groups.map(({ kind = PIECE }) => kind));
  const declared = [
    ...wordsOf('holder', vocabulary.holders),
    ...wordsOf('holder', { table: shared({ say: 'the table', run: () => true }) }),
    ...namedThings(vocabulary, moments),
    ...wordsOf('target', vocabulary.things),
    ...[...kinds].flatMap((kind) => picksOf(kind, piece)),
    ...groups.map(withFilters),
    ...wordsOf('amount', vocabulary.amounts),
    ...sharedAmounts(moments),
    ...wordsOf('condition', vocabulary.conditions),
    ...CONDITIONS,
    ...Object.entries(moments).flatMap(([id, moment]) => momentSteps(id, moment)),
    ...wordsOf('step', vocabulary.steps),
    ...Object.entries(numbers).flatMap(([id, number]) => numberSteps(id, number)),
    ...Object.entries(abilities).flatMap(([id, ability]) => abilitySteps(id, ability)),
    ...(piece ? STATUS_WORDS : []),
    ...endingSteps(vocabulary),
    ...CHANCES,
    ...LASTINGS,
  ].flatMap(withOpposite);

  const words = new Map<Sort, Word[]>();
  for (const word of [...declared, ...declared.flatMap(asTest)]) {
    words.set(word.sort, [...(words.get(word.sort) ?? []), word]);
  }
  return {
    vocabulary,
    moments: Object.entries(moments).map(([id, moment]) => {
      return { ...moment, id, isStanding: id in standing };
    }),
    words,
  };
}

function standingMoments({
  numbers,
  abilities,
  piece,
  opponent,
}: Vocabulary): Vocabulary['moments'] {
  const traits = [...Object.values(numbers ?? {}), ...Object.values(abilities ?? {})];
  const ofPieces: Moment = {
    say: 'always',
    about: 'piece',
    ...(opponent !== undefined && { other: { say: opponent } }),
  };
  const ofSides: Moment = { say: 'for each side', about: 'side', holders: ['table'] };
  return {
    ...(piece && traits.length > 0 && { always: ofPieces }),
    ...(traits.some((trait) => trait.of === 'side') && { 'each-side': ofSides }),
  };
}

function withFilters(group: Word): Word {
  const where: Slot = {
    name: 'where',
    sort: 'test',
    kind: group.kind ?? PIECE,
    most: MOST_FILTERS,
  };
  return { ...group, say: `${group.say}{where}`, slots: [...group.slots, where] };
}

function withOpposite(word: Word): Word[] {
  if (word.sayNot === undefined) return [word];
  const run = (scene: Scene, ...values: unknown[]): boolean => !word.run(scene, ...values);
  return [word, { ...word, id: `not-${word.id}`, say: word.sayNot, run }];
}

/** "{target} is prone" also gives the filter "that is prone". */
function asTest(word: Word): Word[] {
  const [first, ...slots] = word.slots;
  if (word.sort !== 'condition' || first?.sort !== 'target') return [];
  const lead = `{${first.name}} `;
  if (!word.say.startsWith(lead)) return [];
  return [
    { ...word, sort: 'test', kind: first.kind ?? PIECE, say: word.say.slice(lead.length), slots },
  ];
}
