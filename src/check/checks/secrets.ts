import { quote } from '../../engine/words.ts';
import { isKitGame } from '../../kit/definition.ts';
import type { Check } from '../check.ts';
import { differenceOf } from '../data.ts';
import type { Sample } from '../sample.ts';
import { judge } from '../secrets/judge.ts';
import { perceived } from '../secrets/perception.ts';
import { secretsOf, type Secret } from '../secrets/secrets.ts';
import { Twin } from '../secrets/twin.ts';

/** A strict check compares bots too, which is slow, so it follows a twin only this far. */
const STRICT_STEPS = 12;
const OF_EACH_KIND = 4;
const LATEST = 8;

export const secrets: Check = {
  claim: 'No secret reaches a player who should not know it.',
  samples: 12,
  inspect: (sample) => void compareTwins(sample),
  explore({ inspection }) {
    const { game } = inspection;
    for (const [name, zone] of Object.entries(
      isKitGame(game) && game.kit.cards ? game.kit.each : {},
    )) {
      if (zone.kind !== 'hand' || zone.seenBy !== 'everybody') continue;
      inspection.advise(name, `Everybody sees each player's ${quote(name)}, as its seenBy says.`);
    }
  },
};

/** Gives how many times somebody's sight of a game and of its twin was compared. */
export function compareTwins(sample: Sample): number {
  const all = secretsOf(sample.referee);
  // A game that stops short does so at the step of interest, where the last secrets are still kept.
  const latest = sample.referee.result ? [] : all.splice(-LATEST).reverse();
  sample.random.shuffle(all);
  const draws = all.filter((secret) => secret.draw !== null).slice(0, OF_EACH_KIND);
  const moves = all.filter((secret) => secret.draw === null).slice(0, OF_EACH_KIND);
  return [...latest, ...draws, ...moves].reduce(
    (sum, secret) => sum + compareTwin(sample, secret),
    0,
  );
}

function compareTwin(sample: Sample, secret: Secret): number {
  const { referee, random, script, inspection } = sample;
  const twin = new Twin(referee, secret, random.pick(secret.others));
  const steps = inspection.settings.isStrict ? STRICT_STEPS : Infinity;
  let compared = 0;

  for (let seq = secret.seq; seq <= referee.seq && seq < secret.seq + steps; seq++) {
    sample.at(seq, 'If what is hidden had lain otherwise:');
    if (sample.isSpent() || !twin.follow(seq)) break;

    const probes = script.moves.length > 0 ? [0, 1].map(() => random.pick(script.moves).move) : [];
    const asking = { probes, asksBots: inspection.settings.isStrict === true };
    for (const viewer of twin.unaware) {
      sample.at(seq);
      const seen = perceived(referee, viewer, seq, asking);
      const difference = differenceOf(seen, perceived(twin.referee, viewer, seq, asking));
      compared++;
      if (!difference) continue;
      judge(sample, { twin, viewer, seq, difference });
      twin.unaware.delete(viewer);
    }
  }
  return compared;
}
