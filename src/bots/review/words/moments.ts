import { must } from '../../../engine/errors.ts';
import { moveWording } from '../../../engine/moves.ts';
import { sentence, type Names } from '../../../engine/names.ts';
import type { Referee } from '../../../engine/referee.ts';
import { percent } from '../../../engine/words.ts';
import { NO_PLAIN_REASON } from '../../general-reason.ts';
import type { CostlyChoice, Review, SwingKind, TurningPoint } from '../types.ts';

const MOST_CHOICES_A_SEAT = 3;

export const NO_TURNING_POINTS = 'No single move swung this game.';
export const NO_COSTLY_CHOICES = 'Nobody made a costly choice.';

const HEADINGS: Readonly<Record<SwingKind, string>> = {
  luck: 'By luck',
  mistake: 'By play',
  hidden: 'By hidden cards',
  'good-move': 'By play',
  setback: 'By play',
};

const SURE_RESULTS = new Map([
  [0, 'a loss'],
  [0.5, 'a draw'],
  [1, 'a win'],
]);

export interface TurningPointWords {
  readonly heading: string;
  /** The swing, and why it came. */
  readonly text: string;
}

export function turningPointWords(
  point: TurningPoint,
  { chances, costlyChoices }: Review,
  names: Names,
): TurningPointWords {
  const { seq, seat, mover, kind, before, after } = point;
  // Among three or more, a move can matter far more to the others than to its own player.
  const ownLoss = must(chances[seq - 1]?.[mover]) - must(chances[seq]?.[mover]);
  const tippedOthers = must(chances[seq]).length > 2 && ownLoss < (after - before) / 2;
  const wasAlsoCostly = costlyChoices.some((choice) => choice.seq === seq);
  const who = names.who(mover);
  const why: Record<SwingKind, string> = {
    luck: wasAlsoCostly ? `${who} had also missed a better move.` : '',
    mistake: `${who} missed a better move.`,
    hidden: `It hung on cards that ${who} could not see.`,
    'good-move': `${who} found a strong move.`,
    setback: tippedOthers
      ? `${names.whose(mover)} move tipped the game between the others.`
      : `${names.whose(mover)} move went badly, but no other was clearly better.`,
  };
  const swing = `${names.whose(seat)} chance went from ${percent(before)} to ${percent(after)}.`;
  return { heading: HEADINGS[kind], text: `${sentence(swing)} ${sentence(why[kind])}`.trim() };
}

/** Each seat's few costliest and any that turned the game, in the order that they were made. */
export function choicesWorthTelling(review: Review): CostlyChoice[] {
  const { costlyChoices, turningPoints } = review;
  const isAmongWorst = (choice: CostlyChoice): boolean =>
    costlyChoices.filter(({ seat }) => seat === choice.seat).indexOf(choice) < MOST_CHOICES_A_SEAT;
  return costlyChoices
    .filter((choice) => isAmongWorst(choice) || turningPoints.some(({ seq }) => seq === choice.seq))
    .sort((one, other) => one.seq - other.seq);
}

/** A word on the choices that are listed, to stand above them. */
export function choicesIntro(review: Review): string {
  const [told, all] = [choicesWorthTelling(review).length, review.costlyChoices.length];
  if (all === 0) return NO_COSTLY_CHOICES;
  const judged = 'Nobody is blamed for what they could not see.';
  return told < all ? `These ${told} of the ${all} mattered most. ${judged}` : judged;
}

export interface ChoiceWords {
  readonly heading: string;
  /** The move, with the chance of winning that it left. */
  readonly played: string;
  /** The same, and why it is good. */
  readonly better: string;
  /** Why the chart shows another figure after the move, if it does. */
  readonly chartNote: string | null;
}

export function choiceWords(choice: CostlyChoice, referee: Referee): ChoiceWords {
  const { seq, seat, move, chance, better } = choice;
  const { game, names } = referee;
  const inWords = moveWording(game, referee.view(seat, seq - 1), names);
  const [played, advised] = [inWords(move), inWords(better.move)];
  // Words can be too coarse to tell two moves apart, as with two hexes side by side.
  const difference = advised === played ? ', but a little differently' : '';
  const reason = better.reason === NO_PLAIN_REASON ? '' : ` ${better.reason}`;
  const outlook = choice.exact && referee.terms.seats.length === 2 ? sureOutlook : likelyOutlook;
  return {
    heading: sentence(`${names.whose(seat)} choice`),
    played: `${played} (${outlook(chance)}).`,
    better: `${advised}${difference} (${outlook(better.chance)}).${reason}`,
    chartNote: chartNoteOn(choice, names),
  };
}

function likelyOutlook(chance: number): string {
  return `${percent(chance)} to win`;
}

/** Only positions with no luck to come are solved, so between two 50% is a draw and not a gamble. */
function sureOutlook(chance: number): string {
  const result = SURE_RESULTS.get(chance);
  return result ? `${percent(chance)}: ${result} with perfect play` : likelyOutlook(chance);
}

function chartNoteOn({ seat, hidden, charted }: CostlyChoice, names: Names): string | null {
  const [chosen, after] = [percent(charted.chosen), percent(charted.after)];
  const luck = chosen === after ? null : `Luck then made it ${after}.`;
  if (hidden === null) return luck;

  const outcome = {
    harmless: 'the choice did no harm',
    better: 'things were better than they looked',
    worse: 'things were worse than they looked',
  }[hidden];
  const seen = `These figures go by what ${names.who(seat)} could see.`;
  const lay = `As the hidden cards lay, ${outcome}`;
  if (luck === null) return `${seen} ${lay}, so the chart shows ${chosen}.`;
  return `${seen} ${lay}, and the chance was ${chosen}. ${luck}`;
}
