import { count, listed, printable } from '../engine/words.ts';
import type { Simulation } from './findings.ts';
import { moveUsageOf, moveUsageSentences } from './moves/usage.ts';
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
    lengthSentence(summary),
    firstMoverSentence(summary),
    seatSentence(summary),
    skillSentence(trial, summary),
    endingSentence(summary),
    dramaSentence(summary),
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

function endingSentence({ draws, limited, games }: Summary): string {
  const share = (amount: number): string =>
    amount === 0 ? 'none' : roundText(amount / games, 'share');
  if (draws + limited === 0) return 'Every game had a winner.';
  return `Of the games, ${share(draws)} were drawn and ${share(limited)} ran into the turn limit.`;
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
