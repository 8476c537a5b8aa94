// A secret is spelt out if, in twin after twin, what a viewer is told names whatever it is there.

import type { Outcome } from '../../engine/chance.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Declarations } from '../../kit/definition.ts';
import type { Holder } from '../../kit/layout.ts';
import type { Sample } from '../sample.ts';
import type { Suspicion } from './judge.ts';
import { told } from './perception.ts';
import { Twin } from './twin.ts';

const MOST_TWINS = 5;
/** Fewer could be chance: a count of 2 where the secret is 2, and of 3 where it is 3. */
const CONVINCING = 3;

/** The words that would stand for a secret, and not for another that it might have been. */
type Spelling = (secret: Outcome, other: Outcome) => string[];

export function isSpeltOut(
  sample: Sample,
  kit: Declarations,
  suspicion: Suspicion,
  isInAHand: boolean,
): boolean {
  const { referee } = sample;
  const { viewer, seq } = suspicion;
  const { secret } = suspicion.twin;
  const twins = twinsStillUnseen(sample, suspicion);
  const isAtOnce = seq === secret.seq;

  const allTold = (one: Referee): string => JSON.stringify(told(one, viewer, seq));
  const logOf = (one: Referee): string => one.log(viewer, seq, seq).join(' ');
  const versions = new Set([referee, ...twins.map((twin) => twin.referee)].map(allTold));
  if (isAtOnce && secret.draw === null && versions.size > CONVINCING) return true;

  const isSpelt = (textOf: (one: Referee) => string, spell: Spelling): boolean => {
    const naming = twins.filter(({ other, referee: changed }) => {
      const [here, there] = [textOf(referee), textOf(changed)];
      const leanOf = (words: string[]): number =>
        words.reduce((sum, word) => sum + countIn(here, word) - countIn(there, word), 0);
      // Either way round: naming what is left in the deck also gives a drawn card away.
      return leanOf(spell(secret.truth, other)) * leanOf(spell(other, secret.truth)) < 0;
    });
    return naming.length > 0 && naming.length >= Math.min(CONVINCING, twins.length);
  };
  if (isSpelt(allTold, byName(kit, isAtOnce))) return true;
  return isInAHand && byNumbers(kit, secret.truth).some((spell) => isSpelt(logOf, spell));
}

function twinsStillUnseen({ referee, random }: Sample, { twin, viewer, seq }: Suspicion): Twin[] {
  const { secret } = twin;
  const others = random.shuffle(secret.others.filter((other) => other !== twin.other));
  const more = others.slice(0, MOST_TWINS - 1).flatMap((other) => {
    const another = new Twin(referee, secret, other);
    for (let step = secret.seq; step <= seq; step++) if (!another.follow(step)) return [];
    return another.unaware.has(viewer) ? another : [];
  });
  return [twin, ...more];
}

/** Dice and bids count only at once, since they are often read out later and then left lying. */
function byName({ cards }: Declarations, isAtOnce: boolean): Spelling {
  return (secret, other) => {
    const otherWords = String(other).split(' ');
    const words = String(secret)
      .split(' ')
      .filter((word, place) => word !== otherWords[place]);
    return words.flatMap((word) => {
      const card = typeof secret === 'string' ? cards?.find(word) : undefined;
      if (cards && card !== undefined) return [word, cards.nameOf(card)];
      return isAtOnce ? [word] : [];
    });
  };
}

/** One spelling for each number that a card has, such as its rank. */
function byNumbers({ cards }: Declarations, truth: Outcome): Spelling[] {
  const fieldsOf = (id: Outcome): Holder =>
    (typeof id === 'string' && (cards?.find(id) as Holder)) || {};
  return Object.entries(fieldsOf(truth))
    .filter(([, value]) => typeof value === 'number')
    .map(([field]) => (secret) => [String(fieldsOf(secret)[field])]);
}

function countIn(text: string, word: string): number {
  const literal = word.replace(/[$()*+.?[\\\]^{|}]/g, String.raw`\$&`);
  return text.match(new RegExp(`(?<![a-z0-9])${literal}(?![a-z0-9])`, 'gi'))?.length ?? 0;
}
