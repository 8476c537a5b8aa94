// The JSON Schema of an invention file. It knows an invention's shape and each game's outermost
// words. Only the reader knows which words fit together.

import {
  LAST_SEAT,
  LONGEST_BEARER_NAME,
  LONGEST_ICON,
  LONGEST_ID,
  LONGEST_INVENTION_FLAVOUR,
  LONGEST_INVENTION_NAME,
  LONGEST_TOY_ID,
  MOST_BEARERS,
  MOST_CLAUSES,
  MOST_CONDITIONS,
  MOST_COSTS,
  MOST_STEPS,
  MOST_TIMES,
  SLUG,
} from '../src/engine/invention-shape.ts';
import { INVENTION_FORMAT } from '../src/engine/invention.ts';
import { GAMES } from '../src/games/catalogue.ts';
import { dictionaryOf } from '../src/inventions/dictionary.ts';
import { vocabularyOf } from '../src/inventions/inventive-game.ts';
import type { Sort } from '../src/inventions/slots.ts';
import type { Vocabulary } from '../src/inventions/vocabulary.ts';
import { formatted } from './generated.ts';

export const SCHEMA_FILE = 'docs/invention.schema.json';

const ref = (name: string): object => ({ $ref: `#/definitions/${name}` });
const about = (description: string, schema: object): object => ({ description, allOf: [schema] });
const whole = (minimum: number, maximum: number): object => ({ type: 'integer', minimum, maximum });
const text = (maxLength: number): object => ({ type: 'string', maxLength });
const slug = (longest: number): object => ({ ...text(longest), pattern: SLUG.source });
const record = (properties: object, required: readonly string[] = []): object => ({
  type: 'object',
  properties,
  required,
  additionalProperties: false,
});

/** One thing stands for a list of one. */
function oneOrMore(member: object, maxItems?: number): object {
  return { anyOf: [member, { type: 'array', items: member, maxItems }] };
}

const CLAUSE = {
  when: { description: 'A moment, or "always" for a standing rule.', type: 'string' },
  marked: { description: 'It is for the pieces that it has marked.', type: 'boolean' },
  if: about('Conditions, which must all be true.', oneOrMore(ref('phrase'), MOST_CONDITIONS)),
  may: { description: 'Its owner is asked first.', type: 'boolean' },
  cost: about('Steps that must be paid.', oneOrMore(ref('phrase'), MOST_COSTS)),
  chance: about('A coin or a die.', ref('phrase')),
  do: about('Its steps.', oneOrMore(ref('phrase'), MOST_STEPS)),
  otherwise: about('Steps for when the chance fails.', oneOrMore(ref('phrase'), MOST_STEPS)),
  limit: record({ times: whole(1, MOST_TIMES), per: { enum: ['turn', 'game'] } }, ['times', 'per']),
};

const BEARER = record({
  seat: whole(0, LAST_SEAT),
  toy: slug(LONGEST_TOY_ID),
  name: text(LONGEST_BEARER_NAME),
});

const INVENTION = {
  $schema: { type: 'string' },
  format: { const: INVENTION_FORMAT },
  game: { description: 'The id of its game.', type: 'string' },
  id: about('Its name in moves. Left out, it is made from the name.', slug(LONGEST_ID)),
  name: { ...text(LONGEST_INVENTION_NAME), minLength: 1 },
  icon: about('A name from the game-icons set.', slug(LONGEST_ICON)),
  flavour: text(LONGEST_INVENTION_FLAVOUR),
  holder: about('What has it.', ref('phrase')),
  heldBy: about('Who alone has it. Left out, all do.', oneOrMore(BEARER, MOST_BEARERS)),
  clauses: about('A single one may stand beside the name.', oneOrMore(ref('clause'), MOST_CLAUSES)),
  ...Object.fromEntries(
    Object.keys(CLAUSE).map((name) => [name, ref(`clause/properties/${name}`)]),
  ),
};

const PHRASE = {
  description: 'A word, or a word with what fills each of its blanks.',
  anyOf: [
    { type: 'string' },
    {
      type: 'object',
      properties: { word: { type: 'string' } },
      required: ['word'],
      additionalProperties: { anyOf: [{ type: 'integer' }, oneOrMore(ref('phrase'))] },
    },
  ],
};

/** The definitions that hold an invention to one game's words. */
function definitionsOf(vocabulary: Vocabulary): [string, object][] {
  const { game } = vocabulary;
  const { words, moments } = dictionaryOf(vocabulary);
  const sorts: Sort[] = ['holder', 'condition', 'chance', 'step'];
  const idsOf = (sort: Sort): string[] => [...new Set(words.get(sort)?.map(({ id }) => id))];
  const phrase = (sort: Sort): object => {
    const word = ref(`${game}-${sort}`);
    return { anyOf: [word, { type: 'object', properties: { word } }] };
  };
  const steps = oneOrMore(phrase('step'));
  const clause = {
    when: { enum: moments.map(({ id }) => id) },
    if: oneOrMore(phrase('condition')),
    chance: phrase('chance'),
    cost: steps,
    do: steps,
    otherwise: steps,
  };
  const own = { holder: phrase('holder'), clauses: oneOrMore(ref(`${game}-clause`)) };
  return [
    [game, { type: 'object', properties: own, allOf: [ref(`${game}-clause`)] }],
    [`${game}-clause`, { type: 'object', properties: clause }],
    ...sorts.map((sort): [string, object] => [`${game}-${sort}`, { enum: idsOf(sort) }]),
  ];
}

export function schemaText(): Promise<string> {
  const vocabularies = GAMES.flatMap((game) => vocabularyOf(game) ?? []);
  const byGame = vocabularies.map(({ game }) => ({
    anyOf: [{ not: { properties: { game: { const: game } }, required: ['game'] } }, ref(game)],
  }));
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Homebrawl inventions',
    $comment: 'Made from the vocabularies in src/games by "npm run docs".',
    anyOf: [
      ref('invention'),
      { type: 'array', items: { anyOf: [{ type: 'string' }, ref('invention')] } },
    ],
    definitions: {
      invention: {
        ...record(INVENTION, ['holder']),
        dependencies: { when: ['do'], do: ['when'] },
        allOf: [{ anyOf: [{ required: ['id'] }, { required: ['name'] }] }, ...byGame],
      },
      clause: record(CLAUSE, ['when', 'do']),
      phrase: PHRASE,
      ...Object.fromEntries(vocabularies.flatMap(definitionsOf)),
    },
  };
  return formatted(SCHEMA_FILE, JSON.stringify(schema));
}
