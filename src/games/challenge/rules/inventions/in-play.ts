// Which moments and traits the inventions of one game use. A battle is over so quickly that asking
// after all the others would be most of its cost.

import { STATS } from '../../../../collection/toy.ts';
import type { Compiled } from '../../../../inventions/compiled.ts';
import type { ChallengeState } from '../state.ts';

const BY_STAT: readonly string[] = STATS;
const DECIDERS = ['beats-any', 'lower-wins', 'wins-ties'];

type InPlay = Readonly<
  Record<'answers' | 'battles' | 'wouldRest' | 'sequels', boolean> &
    Record<
      'stats' | 'singleStats' | 'figureAbilities' | 'beatsAny' | 'lowerWins' | 'winsTies',
      boolean
    >
>;

function inPlayOf({ byMoment, traits }: Compiled): InPlay {
  const others = [...traits.keys()].filter((name) => !DECIDERS.includes(name));
  return {
    answers: byMoment.has('answers'),
    battles: byMoment.has('battles'),
    wouldRest: byMoment.has('would-rest'),
    /** Those that follow the verdict, and may ask. */
    sequels: ['wins', 'beaten', 'ties', 'rests'].some((moment) => byMoment.has(moment)),
    stats: traits.has('stats'),
    singleStats: others.some((name) => BY_STAT.includes(name)),
    /** The abilities that change a figure. */
    figureAbilities: others.some((name) => name !== 'stats' && !BY_STAT.includes(name)),
    beatsAny: traits.has('beats-any'),
    lowerWins: traits.has('lower-wins'),
    winsTies: traits.has('wins-ties'),
  };
}

let last: { compiled: Compiled; inPlay: InPlay } | undefined;

export function inPlay({ invented: { compiled } }: ChallengeState): InPlay {
  if (last?.compiled !== compiled) last = { compiled, inPlay: inPlayOf(compiled) };
  return last.inPlay;
}
