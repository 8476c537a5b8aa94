// The menus for what a clause has beside its words: its moment, "if you wish" and its limit.

import { must } from '../../engine/errors.ts';
import { MOST_TIMES } from '../../engine/invention-shape.ts';
import type { Invention, Limit } from '../../engine/invention.ts';
import { momentsFor } from '../grammar.ts';
import type { Parsed } from '../parse.ts';
import type { Path } from '../phrases.ts';
import { limitInWords, momentInWords } from '../sentence.ts';
import { momentHeading } from './headings.ts';
import { EMPTY_CLAUSE, mend } from './mend.ts';
import type { Choice, Menu } from './menu.ts';
import { withValueAt } from './paths.ts';
import { hasStatus } from './status.ts';

const USUAL_LIMITS: readonly Limit[] = [
  { times: 1, per: 'game' },
  { times: 1, per: 'turn' },
  { times: 2, per: 'game' },
  { times: 3, per: 'game' },
];

export function mendedAt(parsed: Parsed, path: Path, value: unknown): Invention {
  return mend(parsed.holder.context.dictionary, withValueAt(parsed.source, path, value));
}

/** For a clause that is there, or for the next one. `kinds` says whether it may be a marked one. */
export function whenMenu(parsed: Parsed, index: number, kinds?: readonly boolean[]): Menu {
  const { context, word: holder } = parsed.holder;
  const old = parsed.clauses[index];
  const mayBeMarked = hasStatus(parsed) || old?.isMarked === true;

  const choicesFor = (marked: boolean): Choice[] =>
    momentsFor(context.dictionary, holder, marked).map((moment) => {
      const clause = { ...(old?.source ?? EMPTY_CLAUSE), when: moment.id, marked };
      return {
        label: momentInWords(parsed, moment, marked),
        heading: momentHeading(moment, marked),
        isCurrent: old?.moment === moment && old.isMarked === marked,
        result: mendedAt(parsed, ['clauses', index], clause),
      };
    });
  const offered = kinds ?? (mayBeMarked ? [false, true] : [false]);
  return { question: 'When does it happen?', choices: offered.flatMap(choicesFor) };
}

export function mayMenu(parsed: Parsed, index: number): Menu {
  const asks = must(parsed.clauses[index]).source.may === true;
  const choice = (label: string, may: boolean): Choice => ({
    label,
    heading: '',
    isCurrent: may === asks,
    result: mendedAt(parsed, ['clauses', index, 'may'], may),
  });
  return {
    question: 'Does it ask you first?',
    choices: [
      choice('Yes, it happens only if you wish', true),
      choice('No, it just happens', false),
    ],
  };
}

export function limitMenu(parsed: Parsed, index: number): Menu {
  const path = ['clauses', index, 'limit'];
  const { limit } = must(parsed.clauses[index]).source;
  const limited = (to: Limit): Invention => withValueAt(parsed.source, path, to);
  const choice = (to: Limit): Choice => ({
    label: limitInWords(to),
    heading: '',
    isCurrent: to.per === limit?.per,
    result: limited(to),
  });
  const question = 'How often?';
  if (!limit) return { question, choices: USUAL_LIMITS.map(choice) };

  const without = mendedAt(parsed, path, undefined);
  return {
    question,
    choices: [choice({ ...limit, per: 'game' }), choice({ ...limit, per: 'turn' })],
    dial: {
      value: limit.times,
      range: { min: 1, max: MOST_TIMES, usual: 1 },
      turnedTo: (times) => limited({ ...limit, times }),
    },
    ...(without.clauses[index]?.limit === undefined && { without }),
  };
}
