// After a change, keeps whatever still fits and makes the rest sound.

import { must } from '../../engine/errors.ts';
import {
  INVENTION_FORMAT,
  type Clause,
  type Invention,
  type Limit,
} from '../../engine/invention.ts';
import type { Dictionary, NamedMoment } from '../dictionary.ts';
import { momentsFor, SLOTS, wordsFor, type ClausePart, type Context } from '../grammar.ts';
import { isEndless } from '../parse.ts';
import type { Word } from '../word.ts';
import { fieldsOf, keptPhrase, keptPhrases, usualPhrase } from './filling.ts';

const USUAL_LIMIT: Limit = { times: 1, per: 'turn' };
export const EMPTY_CLAUSE: Clause = { when: '', do: [] };

export function holderContext(dictionary: Dictionary): Context {
  return { dictionary, clause: null, part: 'holder', within: [] };
}

/** Those that something can be invented for. */
export function holdersOf(dictionary: Dictionary): Word[] {
  return wordsFor(SLOTS.holder, holderContext(dictionary)).filter(
    (holder) => holder.idle !== undefined || momentsFor(dictionary, holder, false).length > 0,
  );
}

/** The plainest sentence for a holder, to begin from. */
export function freshInvention(dictionary: Dictionary, name: string, holder?: Word): Invention {
  return mend(dictionary, {
    format: INVENTION_FORMAT,
    game: dictionary.vocabulary.game,
    id: 'invention',
    name,
    holder: (holder ?? must(holdersOf(dictionary)[0])).id,
    clauses: [EMPTY_CLAUSE],
  });
}

export function mend(dictionary: Dictionary, rough: Invention): Invention {
  const context = holderContext(dictionary);
  const phrase =
    keptPhrase(rough.holder, SLOTS.holder, context) ?? usualPhrase(SLOTS.holder, context);
  const holder = must(holdersOf(dictionary).find(({ id }) => id === fieldsOf(phrase).word));

  const needsClause = rough.clauses.length === 0 && holder.idle === undefined;
  const clauses = (needsClause ? [EMPTY_CLAUSE] : rough.clauses).flatMap((clause) =>
    mendClause(dictionary, holder, clause),
  );
  const { heldBy = [], ...rest } = rough;
  const bearers = heldBy.filter(({ toy }) => toy === undefined || holder.isPower);
  return { ...rest, holder: phrase, ...(bearers.length > 0 && { heldBy: bearers }), clauses };
}

/** A holder that has no moments has no clauses. */
function mendClause(dictionary: Dictionary, holder: Word, rough: Clause): Clause[] {
  const isMarked = rough.marked === true;
  const moments = momentsFor(dictionary, holder, isMarked);
  const contextAt = (moment: NamedMoment, part: ClausePart): Context => {
    return { dictionary, clause: { holder, moment, isMarked }, part, within: [] };
  };
  const keepsSteps = (moment: NamedMoment): boolean =>
    keptPhrases(rough.do, SLOTS.do, contextAt(moment, 'do')).length > 0;
  const moment =
    moments.find(({ id }) => id === rough.when) ??
    moments.find(keepsSteps) ??
    moments.find((each) => !isEndless(each)) ??
    moments[0];
  if (!moment) return [];

  const kept = (part: ClausePart): ReturnType<typeof keptPhrases> =>
    keptPhrases(rough[part], SLOTS[part], contextAt(moment, part));
  const steps = keepsSteps(moment) ? kept('do') : [usualPhrase(SLOTS.do, contextAt(moment, 'do'))];
  const always = { when: moment.id, ...(isMarked && { marked: true }), if: kept('if'), do: steps };
  if (moment.isStanding) return [always];

  const cost = kept('cost');
  const [chance] = kept('chance');
  const limit = rough.limit ?? (isEndless(moment) && cost.length === 0 && USUAL_LIMIT);
  return [
    {
      ...always,
      ...(rough.may && mayAsk(moment) && { may: true }),
      cost,
      ...(chance && { chance, otherwise: kept('otherwise') }),
      ...(limit && { limit }),
    },
  ];
}

/** Whether "if you wish" makes sense. */
export function mayAsk({ asks, isVoluntary }: NamedMoment): boolean {
  return asks === true && !isVoluntary;
}
