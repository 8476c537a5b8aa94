import { must } from '../engine/errors.ts';
import { readSeats } from '../engine/seats.ts';
import { count, listed, printable } from '../engine/words.ts';
import { fullRules, labelled, trialWith, type RankExperiment } from './experiment.ts';
import type { Ranked, Ranking } from './findings.ts';
import { entriesOf } from './own-entrants.ts';
import { stalemateSentence } from './stalemate.ts';
import { estimateOf, wilson, type Interval } from './statistics.ts';
import { findSubject } from './studies.ts';
import type { Subject } from './study.ts';
import { summaryOf } from './summary.ts';
import type { Tally } from './tally.ts';
import type { Trial } from './trial.ts';
import { estimateText, roundText } from './wording.ts';

/** A lead of less than five wins in a hundred is not worth changing a game for. */
const WORTH_NOTICE = 0.05;
const MOST_NAMED = 5;
const YOURS = ' (yours)';

export function rankTrial(experiment: RankExperiment): Trial {
  const { game } = experiment;
  const subject = findSubject(game, experiment.subject);
  const rules = fullRules(
    experiment,
    Object.assign({}, fullRules(experiment, experiment.rules), subject.rules),
  );
  const entries = entriesOf(experiment, subject);
  const trial = trialWith({ ...experiment, ...entries }, [
    { ...labelled('These rules', experiment.name), rules },
  ]);
  subject.check?.({ revision: game.revision, rules, seats: readSeats(game, trial.seats) });
  return { ...trial, ...entries, subject: subject.id };
}

export function rankingOf(trial: Trial, tally: Tally): Ranking {
  const subject = findSubject(trial.game, trial.subject);
  const summary = summaryOf(trial, tally, 0);
  const { fairScore, rules } = summary;
  const { own = [] } = trial;
  const scored = Object.values(tally.entrants).map(({ id, name: called, sums }) => {
    const name = own.includes(id) ? called + YOURS : called;
    const { value, interval } = estimateOf(sums, 'score');
    return { id, name, score: value, interval, games: sums.games, adds: value - fairScore };
  });
  scored.sort((one, other) => other.score - one.score || (one.id < other.id ? -1 : 1));

  const average = scored.reduce((sum, { score }) => sum + score, 0) / scored.length;
  const ranking = scored.map((entry) => {
    const interval = wilson(entry.score, entry.games, scored.length);
    return { ...entry, flag: flagOf(interval, subject, fairScore, average) };
  });
  const stalemate = stalemateSentence(summary);
  const sentences = [
    ...(stalemate ? [stalemate] : []),
    ...ownSentences(ranking, own),
    ...sentencesOn(ranking, subject, fairScore),
  ];
  return { kind: 'rank', subject: subject.id, rules, fairScore, ranking, sentences };
}

/** `interval` allows for the number ranked: among hundreds, some are bound to be lucky. */
function flagOf(
  [low, high]: Interval,
  { extra }: Subject,
  fair: number,
  average: number,
): Ranked['flag'] {
  if (low > (extra ? Math.max(average, fair) : fair) + WORTH_NOTICE) return 'overpowered';
  return high < fair + (extra ? WORTH_NOTICE : -WORTH_NOTICE) ? 'useless' : null;
}

/** Whether the leader's lead over another is more than luck, for the luckiest of `ranked`. */
function isClearlyAhead(leader: Ranked, other: Ranked, ranked: number): boolean {
  const below = leader.score - wilson(leader.score, leader.games, ranked)[0];
  const above = wilson(other.score, other.games, ranked)[1] - other.score;
  // The sum, not the root of squares: one's wins may be the other's losses.
  return leader.score - other.score > below + above;
}

function sentencesOn(ranking: readonly Ranked[], subject: Subject, fair: number): string[] {
  const [best, ...others] = ranking;
  if (!best) return ['No game gave one side something that another lacked, so nothing is ranked.'];
  const scores = ({ score, interval }: Ranked): string =>
    `scoring ${estimateText({ value: score, interval }, 'score')}`;
  const sentences = [
    `${nameOf(best)} comes top, ${scores(best)} where ${roundText(fair, 'score')} is even.`,
  ];
  if (others.length > 0) {
    const close = others.filter((other) => !isClearlyAhead(best, other, ranking.length)).length;
    const last = must(others.at(-1));
    sentences.push(
      close === 0
        ? 'It is clearly ahead of all the rest.'
        : `It may have been lucky: ${count(close, 'other')} could be as good.`,
      `${nameOf(last)} comes last, ${scores(last)}.`,
    );
  }
  return [
    ...sentences,
    flagSentence(ranking, 'overpowered'),
    flagSentence(ranking, 'useless'),
    subject.method,
  ];
}

/** Among many starters, a player's own may be at neither end. */
function ownSentences(ranking: readonly Ranked[], own: readonly string[]): string[] {
  const places = ranking.flatMap((entry, place) =>
    own.includes(entry.id)
      ? `${nameOf(entry).replace(YOURS, '')} is number ${place + 1} (${roundText(entry.score, 'score')})`
      : [],
  );
  if (places.length === 0) return [];
  const rest = places.length - MOST_NAMED;
  const named = rest > 0 ? places.toSpliced(MOST_NAMED - 1, rest) : places;
  const more = rest > 0 ? ` The table has your other ${rest}.` : '';
  return [`Among all ${ranking.length}, your ${listed(named)}.${more}`];
}

function nameOf({ name }: Ranked): string {
  return name.includes(',') ? `"${printable(name)}"` : printable(name);
}

function flagSentence(ranking: readonly Ranked[], flag: Ranked['flag']): string {
  const flagged = ranking.filter((entry) => entry.flag === flag);
  if (flagged.length === 0) return `Nothing is clearly ${flag}.`;
  const names = (flag === 'useless' ? flagged.toReversed() : flagged).map(nameOf);
  const more = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return `Clearly ${flag}: ${listed([...names.slice(0, MOST_NAMED), ...more])}.`;
}
