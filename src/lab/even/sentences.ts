import { must } from '../../engine/errors.ts';
import { sentence } from '../../engine/names.ts';
import { listed } from '../../engine/words.ts';
import { estimateText, gamesText, roundText } from '../wording.ts';
import type { Evening } from './index.ts';
import type { SideScore } from './outcome.ts';

/** "Ana gets 2 more cards." */
export function giftSentence(name: string, words: string): string {
  return sentence(`${name} ${name === 'You' ? 'get' : 'gets'} ${words}.`);
}

/** Who gets what. `names` are by seat. */
export function giftSentences({ headStarts }: Evening, names: readonly string[]): string[] {
  return headStarts.flatMap((headStart, seat) =>
    headStart ? giftSentence(must(names[seat]), headStart.words) : [],
  );
}

/** How close it came, with no figures. */
export function verdictSentence(evening: Evening): string {
  const why = 'With these inventions that is a burden, so it goes to whoever is ahead. ';
  return (evening.burden && evening.headStarts.some(Boolean) ? why : '') + closenessOf(evening);
}

function closenessOf({ verdict, headStarts, games }: Evening): string {
  if (games === 0) return 'No game was finished, so this is only a guess.';
  const isHelped = headStarts.some(Boolean);
  switch (verdict) {
    case 'even':
      return isHelped ? 'That makes it even.' : 'It is even already: nobody needs a head start.';
    case 'short':
      return 'That is the most that there is, and it is not enough to make it even.';
    case 'uneven':
      return `${isHelped ? 'That' : 'No head start'} comes closest, but it is not quite even.`;
    case 'unsure':
      return `${isHelped ? 'That' : 'No head start'} looks best, from too few games to be sure.`;
  }
}

/** How close it came, in figures. */
export function scoreSentences(evening: Evening, names: readonly string[]): string[] {
  const { sides, games, confirmed } = evening;
  if (games === 0) return [];
  const scoreText = ({ seats, score, interval }: SideScore): string => {
    const who = listed(seats.map((seat) => must(names[seat])));
    return `${who}, ${estimateText({ value: score, interval }, 'score')}`;
  };
  const basis = `${gamesText(games)} ${confirmed ? 'played afresh' : 'of the search'}`;
  return [
    `Scores in ${basis}: ${sides.map(scoreText).join('; ')}.`,
    ...(sides.length > 2 ? [`An even share is ${roundText(1 / sides.length, 'score')}.`] : []),
  ];
}
