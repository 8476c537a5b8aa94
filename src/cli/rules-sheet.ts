// What `homebrawl rules` says of a set of house rules, in the terminal and on a page.

import type { Game } from '../engine/game.ts';
import { inventionsIn } from '../engine/invention.ts';
import type { OptionValue } from '../engine/options.ts';
import { hasDepartures, hasRulings, type Entry, type Rulebook } from '../engine/rulebook.ts';
import { changedRules, findOption } from '../engine/rules.ts';
import { printable } from '../engine/words.ts';
import { vocabularyOf } from '../inventions/inventive-game.ts';
import { inventionInWords } from '../inventions/sentence.ts';
import { valueLabel } from '../lab/wording.ts';
import type { SignedRules } from './rule-flags.ts';

export const CHANGES_TITLE = 'What is changed';
export const RULING = '[our ruling]';
const DEPARTURE = '[our change]';

interface Change {
  readonly option: string;
  readonly label: string;
  readonly from: OptionValue;
  readonly to: OptionValue;
}

export interface Sheet {
  readonly title: string;
  /** The tagline, and who made the game and these rules. */
  readonly about: readonly string[];
  /** The maker's own words, by line. */
  readonly note: readonly string[];
  readonly changes: readonly Change[];
  /** Those, and any inventions, in words. */
  readonly changeLines: readonly string[];
  readonly rulebook: Rulebook;
}

export function sheetOf(game: Game, { rules, name, maker, note = '' }: SignedRules): Sheet {
  const changes = Object.entries(changedRules(game, rules)).map(([option, to]) => {
    const { label, default: from } = findOption(game, option);
    return { option, label, from, to };
  });
  const vocabulary = vocabularyOf(game);
  const inventions = inventionsIn(rules).flatMap((one) =>
    vocabulary ? inventionInWords(vocabulary, one) : [],
  );
  const credit = maker
    ? `${game.credit} These house rules are by ${printable(maker)}.`
    : game.credit;
  return {
    title: name ? `${printable(name)}: house rules for ${game.name}` : game.name,
    about: [game.tagline, credit],
    note: note
      .split(/[\r\n]+/)
      .flatMap((line) => printable(line.replaceAll('\t', ' ').trim()) || []),
    changes,
    changeLines: [...changes.map((change) => changeLine(game, change)), ...inventions],
    rulebook: game.rulebook(rules),
  };
}

function changeLine(game: Game, { option, label, from, to }: Change): string {
  const [now, usually] = [to, from].map((value) => valueLabel(findOption(game, option), value));
  return `${label}: ${now}, instead of ${usually}.`;
}

export function markOf({ ours, departs }: Extract<Entry, { kind: 'text' }>): string | undefined {
  if (!ours) return undefined;
  return departs ? DEPARTURE : RULING;
}

/** The marks that a rule book uses, each with what it means. */
export function marksIn(rulebook: Rulebook): [mark: string, meaning: string][] {
  const marks: [string, string][] = [];
  if (hasRulings(rulebook))
    marks.push([RULING, 'marks what we decided where the author is silent.']);
  if (hasDepartures(rulebook))
    marks.push([DEPARTURE, 'marks a change from what the author wrote.']);
  return marks;
}
