import { count } from '../engine/words.ts';
import type { Summary } from './summary.ts';
import { roundText } from './wording.ts';

/** From this share of the games on, a family would meet it and mind. */
const COMMON = 0.1;
const USUAL = 0.5;

type Endings = Pick<Summary, 'limited' | 'games' | 'rules'>;

export function hasStalemates({ limited, games }: Endings): boolean {
  return limited > 0 && limited >= COMMON * games;
}

/** So few games finish that the scores say nothing of fairness or skill. */
export function isStalemate({ limited, games }: Endings): boolean {
  return limited > 0 && limited >= USUAL * games;
}

/** Null unless they are common. */
export function stalemateSentence(summary: Endings): string | null {
  if (!hasStalemates(summary)) return null;
  const { limited, games, rules } = summary;
  const lead = isStalemate(summary) ? 'It is a stalemate' : 'It often ends in stalemate';
  const share = limited === games ? 'any' : roundText(limited / games, 'share');
  const limit = count(Number(rules.turnLimit), 'turn');
  return `${lead}: nobody had won ${share} of the games when the limit of ${limit} ran out.`;
}
