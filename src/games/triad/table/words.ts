import { rankText } from '../../../collection/ranks.ts';
import { must } from '../../../engine/errors.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import { count, listed } from '../../../engine/words.ts';
import { starsNote } from '../../../kit/toy-stars.ts';
import { describeCapture, type Capture } from '../rules/events.ts';
import type { TriadRules } from '../rules/options.ts';
import { boostText, describeRanks, type Preview } from '../rules/stakes.ts';
import type { TriadView } from '../rules/view.ts';

export function describeCard({ cards }: TriadView, id: string): string {
  const card = must(cards[id]);
  const element = card.element === null ? '' : `, ${card.element}`;
  return `${card.name}${element}: ${describeRanks(card)}.${starsNote(card)}${card.madeUp ? ' Made-up figures.' : ''}`;
}

/** What is on a cell, 1 to 9. */
export function describeCell(view: TriadView, names: Names, cell: number): string {
  const placed = view.board[cell - 1];
  const element = view.elements[cell - 1];
  if (placed) {
    const boost =
      placed.boost === 0
        ? ''
        : ` ${view.invented ? 'Here each is' : 'Its cell makes each'} ${boostText(placed.boost)}.`;
    const sides = Object.entries(placed.sides ?? {}).map(
      ([side, by]) => ` Its ${side} is ${boostText(by)}.`,
    );
    const card = describeCard(view, placed.card);
    return sentence(`${names.whose(placed.owner)} ${card}${boost}${sides.join('')}`);
  }
  if (!element) return 'Empty.';
  const { elementBonus, elementPenalty } = view.rules;
  return `Empty. Here ${element} cards gain ${elementBonus}, and all others lose ${elementPenalty}.`;
}

export function describePreview({ boost, captures, isChancy }: Preview): string {
  const taken = captures.map((capture) => `${capture.card.name} (${describeCapture(capture)})`);
  const takes = `Takes ${listed(taken) || 'nothing'}${isChancy ? ', or more with luck' : ''}.`;
  return boost === 0 ? takes : `Ranks ${boostText(boost)}. ${takes}`;
}

/** An invention may let an equal or a lower number capture. */
const SIGNS = ['<', '=', '>'];

/** The two numbers that meet, as they lie on the board: left to right, or top to bottom. */
export function clashText({ rule, rank, against, from, cell }: Capture): string {
  const [first, second] = from < cell ? [rank, against] : [against, rank];
  if (rule === 'plus') return `${first}+${second}=${first + second}`;
  if (rule === 'same') return `${rankText(first)} = ${rankText(second)}`;
  return `${rankText(first)} ${SIGNS[Math.sign(first - second) + 1]} ${rankText(second)}`;
}

export interface RuleNote {
  readonly name: string;
  readonly text: string;
}

export const PLAIN_RULE: RuleNote = {
  name: 'The bigger number takes the card',
  text: 'Where your new card touches a rival’s, the bigger number takes it. A is 10. Own the most cards to win.',
};

export function optionalRuleNotes(rules: TriadRules): RuleNote[] {
  return [
    rules.same && {
      name: 'Same',
      text: 'Match the numbers of two neighbours at once, and you take them. Your own cards count towards the two.',
    },
    rules.same &&
      rules.sameWall && {
        name: 'Same Wall',
        text: 'An A that faces the edge of the board counts as one match for Same.',
      },
    rules.plus && {
      name: 'Plus',
      text: 'If two sides add up to the same sum with their neighbours, you take those cards.',
    },
    rules.combo &&
      (rules.same || rules.plus) && {
        name: 'Combo',
        text: 'A card taken by Same or Plus goes on to take any smaller numbers beside it.',
      },
    rules.elemental && {
      name: 'Elemental',
      text: `On a cell of its own element a card gains ${rules.elementBonus}. On any other element it loses ${rules.elementPenalty}.`,
    },
    rules.suddenDeath && {
      name: 'Sudden Death',
      text: `At five each, you pick up the cards that you own and play again, for up to ${count(rules.turnLimit, 'turn')} in all.`,
    },
  ].filter((note) => note !== false);
}
