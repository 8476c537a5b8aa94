import { moveWording } from '../../engine/moves.ts';
import { sentence, type Names } from '../../engine/names.ts';
import type { Referee } from '../../engine/referee.ts';
import { count, percent } from '../../engine/words.ts';
import type { CostlyChoice, Review, SeatSummary, TurningPoint } from './index.ts';

const MOST_CHOICES_A_SEAT = 3;

export const POINTS_HELP = 'A point is 1% of the chance of winning, added up over the game.';
export const NO_TURNING_POINTS = 'No single move swung this game.';
export const NO_COSTLY_CHOICES = 'Nobody made a costly choice.';

/** Each seat's few costliest, in the order that they were made. */
export function choicesWorthTelling({ costlyChoices, seats }: Review): CostlyChoice[] {
  return seats
    .flatMap((_, seat) =>
      costlyChoices.filter((choice) => choice.seat === seat).slice(0, MOST_CHOICES_A_SEAT),
    )
    .sort((one, other) => one.seq - other.seq);
}

export function turningPointText(point: TurningPoint, names: Names): string {
  const swing = `went from ${percent(point.before)} to ${percent(point.after)}`;
  const cause = point.cause === 'luck' ? ', mostly by luck' : '';
  return sentence(`${names.whose(point.seat)} chances ${swing}${cause}.`);
}

/** What was chosen, and what would have been better. */
export function choiceTexts(choice: CostlyChoice, referee: Referee): [string, string] {
  const { seq, seat, move, chance, better } = choice;
  const { game, names } = referee;
  const inWords = moveWording(game, referee.view(seat, seq - 1), names);
  return [
    sentence(`${names.who(seat)} chose "${inWords(move)}", for a ${percent(chance)} chance.`),
    `"${inWords(better.move)}" gave ${percent(better.chance)}. ${better.reason}`,
  ];
}

export function luckText({ luck }: SeatSummary): string {
  const points = Math.round(luck * 100);
  if (Math.abs(points) < 5) return 'about even';
  return `${points > 0 ? 'gained' : 'lost'} ${Math.abs(points)} points`;
}

export function skillText({ choices, costlyChoices, givenAway }: SeatSummary): string {
  const sound = `${choices - costlyChoices} of ${count(choices, 'choice')} sound`;
  return costlyChoices === 0 ? sound : `${sound}; gave away ${Math.round(givenAway * 100)} points`;
}
