import { count, listed, printable } from '../engine/words.ts';
import type { Simulation } from './findings.ts';
import { moveUsageOf, moveUsageSentences } from './moves/usage.ts';
import { flawsOf } from './spoilers.ts';
import { hasStalemates, isStalemate, stalemateSentence } from './stalemate.ts';
import { excludes, wilson } from './statistics.ts';
import { studyOf } from './studies.ts';
import { figureIn, summaryOf, type Summary } from './summary.ts';
import type { Tally } from './tally.ts';
import { skillTestOf, type Trial } from './trial.ts';
import { usageSentences } from './usage.ts';
import { estimateText, roundText } from './wording.ts';

export function simulationOf(trial: Trial, tally: Tally): Simulation {
  const summary = summaryOf(trial, tally, 0);
  const usage = moveUsageOf(trial, tally);
  const sentences = [
    stalemateSentence(summary),
    ...flawsOf(trial, 0),
    lengthSentence(summary),
    // Games that nobody wins look fair, and say nothing of skill.
    ...(isStalemate(summary) ? [] : contestSentences(trial, summary)),
    ...headlines(trial, summary),
    ...usageSentences(trial, 0, summary),
    ...moveUsageSentences(trial, { ...summary, usage }),
  ];
  return {
    kind: 'simulate',
    ...summary,
    usage,
    sentences: sentences.filter((text) => text !== null),
  };
}

function contestSentences(trial: Trial, summary: Summary): (string | null)[] {
  return [
    firstMoverSentence(summary),
    seatSentence(summary),
    skillSentence(trial, summary),
    endingSentence(summary),
    dramaSentence(summary),
  ];
}

function lengthSentence({ turns: { mean, short, long, shortest, longest } }: Summary): string {
  const lead = `${roundText(mean, 'mean')} ${mean === 1 ? 'turn' : 'turns'}`;
  if (shortest?.turns === longest?.turns) return `Every game took ${lead}.`;
  const most = short.value === long.value ? short.value : `from ${short.value} to ${long.value}`;
  return `A game takes ${lead} on average, and most take ${most}.`;
}

function firstMoverSentence({ firstMover: { score, interval }, fairScore }: Summary): string {
  const scores = `the first mover scores ${estimateText({ value: score, interval }, 'score')}`;
  if (!excludes(interval, fairScore)) return `Going first makes no clear difference: ${scores}.`;
  const effect = score > fairScore ? 'helps' : 'hurts';
  return `Going first ${effect}: ${scores}, where ${roundText(fairScore, 'score')} would be fair.`;
}

/** Only when a seat stands out, allowing for its being the best of several. */
function seatSentence({ seats, fairScore, games }: Summary): string | null {
  const looks = seats.length === 2 ? 1 : seats.length;
  const ahead = seats.filter(({ score }) => wilson(score, games, looks)[0] > fairScore);
  if (ahead.length === 0) return null;
  const scores = ahead.map(
    ({ name, score, interval }) =>
      `${printable(name)} scores ${estimateText({ value: score, interval }, 'score')}`,
  );
  return `The seats look uneven: ${listed(scores)}.`;
}

function skillSentence(trial: Trial, summary: Summary): string | null {
  const skill = figureIn(summary, 'skill');
  const test = skillTestOf(trial);
  if (!skill || !test) return null;
  const rivals = listed([...new Set(test.bots)].filter((bot) => bot !== test.better));
  const scores = `the ${test.better} bot scores ${estimateText(skill, 'score')} against ${rivals}`;
  return `Skill ${skill.interval[0] > summary.fairScore ? 'matters' : 'gives no clear edge'}: ${scores}.`;
}

function endingSentence(summary: Summary): string | null {
  const { draws, limited, games } = summary;
  if (draws + limited === 0) return 'Every game had a winner.';
  const share = (amount: number): string => roundText(amount / games, 'share');
  const endings = [
    draws > 0 && `${share(draws)} were drawn`,
    limited > 0 &&
      !hasStalemates(summary) &&
      `${share(limited)} ended in stalemate at the turn limit`,
  ].filter((ending) => ending !== false);
  return endings.length > 0 ? `Of the games, ${listed(endings)}.` : null;
}

function dramaSentence(summary: Summary): string | null {
  const changes = figureIn(summary, 'leadChanges');
  const comebacks = figureIn(summary, 'comebacks');
  if (!changes || !comebacks) return null;
  const times = count(Number(roundText(changes.value, 'mean')), 'time');
  return (
    `The lead changes hands ${times} a game, and ` +
    `${roundText(comebacks.value, 'share')} of winners come from well behind.`
  );
}

function headlines(trial: Trial, summary: Summary): string[] {
  return studyOf(trial.game).figures.flatMap(({ id, headline }) => {
    const figure = headline ? figureIn(summary, id) : undefined;
    return figure ? `${figure.label}: ${estimateText(figure, figure.unit)}.` : [];
  });
}
