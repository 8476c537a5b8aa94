// Cards, toys, items and inventions that may all but decide the game for whoever gets them.

import { must } from '../../engine/errors.ts';
import { inventionsIn } from '../../engine/invention.ts';
import { printable } from '../../engine/words.ts';
import { findSubject } from '../studies.ts';
import type { Entrant } from '../study.ts';
import { estimateText, roundText } from '../wording.ts';
import type { Brief } from './brief.ts';
import type { Examination } from './examination.ts';
import { holderKey, PIECES } from './plan.ts';
import { beyond, evidenceOf, meanOf, type Probe, type Suspicion } from './probe.ts';

const STRONG = { line: 0.4, harmless: 0.2 };
const WEAK = { line: -0.36, harmless: -0.16 };
/** Where cards are meant to differ, a piece must also be this many times further out than most. */
const OUTLYING = { line: 3, harmless: 1.5 };

export function pieceSuspicions(examination: Examination, fair: number): Suspicion[] {
  return [...inventionSuspicions(examination, fair), ...dealtSuspicions(examination, fair)];
}

function overpowered({ id, name }: Entrant, figure: Probe, fair: number): Suspicion {
  return {
    kind: 'overpowered',
    id,
    title: 'An overpowered piece',
    topic: 'some pieces',
    figure,
    says: (score) =>
      `A side that has “${printable(name)}” scores ${estimateText(score, 'score')} against ` +
      `one that has not, where ${roundText(fair, 'score')} is even.`,
  };
}

function inventionSuspicions(examination: Examination, fair: number): Suspicion[] {
  const { trial, kinds } = examination.plan;
  return inventionsIn(must(trial.arms[0]).rules).flatMap((invention) => {
    const keys = [0, 1].map((seat) => holderKey(seat, invention.id));
    if (!keys.every((key) => examination.has(key))) return [];
    const figure: Probe = {
      keys,
      read: ({ scores }, key) => must(scores[keys.indexOf(key)]),
      line: beyond(fair, STRONG.line),
      harmless: beyond(fair, STRONG.harmless),
    };
    const about = kinds.find((kind) => kind.invention === invention.id);
    return { ...overpowered(invention, figure, fair), about };
  });
}

/** The score of those who hold it, in a game in which others do not. */
function holdersScore({ holdings, scores }: Brief, id: string): number | null {
  const held = scores.filter((_, seat) => holdings[seat]?.some((one) => one.id === id));
  return held.length === 0 || held.length === scores.length ? null : meanOf(held);
}

function dealtSuspicions(examination: Examination, fair: number): Suspicion[] {
  const { trial, keys, kinds } = examination.plan;
  const subject = trial.arms[keys.indexOf(PIECES)]?.subject;
  const isExtra = subject !== undefined && findSubject(trial.game, subject).extra === true;
  const dealt = examination.briefsOf(PIECES).flatMap(({ holdings }) => holdings.flat());

  const entries = [...new Map(dealt.map((one) => [one.id, one])).values()].flatMap((entrant) => {
    const read = (brief: Brief): number | null => holdersScore(brief, entrant.id);
    const { value, games } = evidenceOf(examination, { keys: [PIECES], read });
    return games > 0 ? { entrant, read, edge: Math.abs(value - fair) } : [];
  });
  const edges = entries.map(({ edge }) => edge).sort((one, other) => one - other);
  const usual = edges[Math.floor((edges.length - 1) / 2)] ?? 0;
  const bound = (what: 'line' | 'harmless', parts: typeof STRONG): number => {
    const least = Math.abs(beyond(fair, parts[what]) - fair);
    return fair + Math.sign(parts[what]) * Math.max(least, OUTLYING[what] * usual);
  };

  return entries.flatMap(({ entrant, read }) => {
    const about = kinds.find(({ id }) => id === entrant.id);
    const [strong, weak] = [STRONG, WEAK].map((parts) => {
      const figure = {
        keys: [PIECES],
        read,
        line: bound('line', parts),
        harmless: bound('harmless', parts),
      };
      return { ...overpowered(entrant, figure, fair), about };
    });
    const burden: Suspicion = { ...must(weak), kind: 'dead', title: 'A dead piece' };
    // An extra that adds nothing scores an even share, which only very many games could prove.
    return isExtra ? [must(strong)] : [must(strong), burden];
  });
}
