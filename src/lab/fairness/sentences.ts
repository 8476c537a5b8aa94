import type { Invention } from '../../engine/invention.ts';
import { count, printable } from '../../engine/words.ts';
import type { Estimate } from '../statistics.ts';
import { estimateText, gamesText, roundText, wholeText } from '../wording.ts';
import { isToyPower, type Table } from './duel.ts';
import type { Search } from './suggestion.ts';
import {
  isClearlyWorthIt,
  isSeldomUsed,
  leadOf,
  STRONGEST,
  verdictOf,
  type Evidence,
  type Verdict,
} from './verdict.ts';
import { peersOf } from './weighing.ts';

const HEADINGS: Readonly<Record<Verdict, string>> = {
  'too-strong': 'Too strong',
  'never-worth-using': 'Never worth using',
  'about-right': 'About right',
  unsure: 'Too few games to tell',
};

/** The score of a side with this edge. */
export function scoreWith({ seats }: Table, { value, interval }: Estimate): Estimate {
  const score = (edge: number): number => Math.min(1, Math.max(0, 1 / seats.length + edge));
  return { value: score(value), interval: [score(interval[0]), score(interval[1])] };
}

function winsText(table: Table, edge: Estimate): string {
  return estimateText(scoreWith(table, edge), 'score');
}

export function verdictLine(table: Table, invention: Invention, evidence: Evidence): string {
  const { games, usage, edge, par, isShared } = evidence;
  const heading = HEADINGS[verdictOf(evidence)];
  if (games === 0) return `${heading}.`;
  if (usage.offered === 0 && !evidence.isIdle) {
    return `${heading}: it never came up in ${gamesText(games)}.`;
  }
  if (isSeldomUsed(evidence)) {
    const came = `it could have acted in ${wholeText(usage.offered)} of ${gamesText(games)}`;
    return `${heading}: ${came}, and did in ${usage.used || 'none'}.`;
  }

  const holder = isToyPower(table.game, invention) ? 'with it on one toy' : 'that has it';
  const isBurden = verdictOf(evidence) === 'too-strong' && edge.value < 0;
  const alone = isBurden ? 'it holds a side back so much that one that' : 'a side that';
  const side = isShared ? `${alone} alone had it would win` : `a side ${holder} wins`;
  const wins = `${heading}: ${side} ${winsText(table, edge)}`;
  if (!par && !evidence.isSwap) return `${wins}.`;
  const [peer, ...others] = peersOf(table, invention);
  const own = peer && others.length === 0 ? printable(peer.name) : 'one of the game’s own';
  if (!par) return `${wins}, against one that has ${own}.`;
  return `${wins}, and with ${own} it wins ${roundText(scoreWith(table, par).value, 'score')}.`;
}

export function basisSentences(evidence: Evidence): string[] {
  const { games, usage, isIdle } = evidence;
  if (games === 0) return [];
  const came = `It could have acted in ${wholeText(usage.offered)}, and did in ${wholeText(usage.used)}.`;
  return [
    ...remarksOn(evidence),
    `Bots played ${gamesText(games)} in which one side had it.${isIdle ? '' : ` ${came}`}`,
  ];
}

function remarksOn(evidence: Evidence): string[] {
  const { isShared } = evidence;
  const verdict = verdictOf(evidence);
  if (verdict === 'too-strong' && isShared) {
    return ['Everybody has a table rule, so it is even, but games will turn on it.'];
  }
  if (verdict === 'about-right' && !isClearlyWorthIt(evidence)) {
    return ['Any help that it gives is too small to show in so few games.'];
  }
  const isMild = verdict === 'unsure' && leadOf(evidence).interval[1] < STRONGEST;
  return isMild ? ['It is clearly not too strong, but it may be of no help.'] : [];
}

export function searchSentence(table: Table, { tried, remedy }: Search): string {
  if (tried === 0) return 'It has no number that could balance it.';
  if (!remedy) return `Of ${count(tried, 'change')} tried, none was shown to balance it.`;
  const { change, evidence } = remedy;
  const fresh = `${gamesText(evidence.games)} that the search had not seen`;
  return `Try ${change}: a side that had that won ${winsText(table, evidence.edge)} of ${fresh}.`;
}
