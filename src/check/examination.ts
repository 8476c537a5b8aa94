import type { Game } from '../engine/game.ts';
import type { Check } from './check.ts';
import { failureOf, findingOf, type Finding } from './finding.ts';
import { mannerOf, varied } from './habits.ts';
import { Inspection, type Settings } from './inspection.ts';
import { Luck } from './luck.ts';
import { withoutOutsideLuck } from './outside-luck.ts';
import { playOut } from './play-out.ts';
import { startRandomly } from './random-terms.ts';
import { Sample, type Played } from './sample.ts';
import { replay, type Script } from './script.ts';
import { shrink } from './shrink.ts';

const SAMPLES = 22;
/** Most samples are cut short, since a game's faults mostly show early. */
const TURN_LIMITS = [24, 24, 60, 24];
/** For each check's look at the samples. Only a large or slow game comes near it. */
const WORK_FOR_SAMPLES = 100_000;

/** Puts one game through checks, which share its sample games. */
export class Examination {
  readonly inspection: Inspection;
  readonly #samples: Played[] = [];
  readonly #rarities: Played[] = [];

  constructor(game: Game, settings: Settings) {
    this.inspection = new Inspection(game, settings);
  }

  /** Null if the game passes. */
  run(check: Check): Finding | null {
    const { inspection } = this;
    return withoutOutsideLuck(() => {
      try {
        inspection.place = null;
        this.#inspectSamples(check);
        check.explore?.(this);
        return null;
      } catch (thrown) {
        return findingOf(inspection, shrink(inspection, failureOf(inspection, thrown), check));
      }
    });
  }

  /** A game in which something unusual happened, for the later checks to look at as well. */
  keepRarity(script: Script): void {
    this.#rarities.push(this.inspection.guarded(() => this.#replayed(script)));
  }

  sample(index: number): Played {
    return (this.#samples[index] ??= this.inspection.guarded(() => this.#play(index)));
  }

  #inspectSamples({ claim, inspect, samples = SAMPLES }: Check): void {
    if (!inspect) return;
    const { inspection } = this;
    const isSpent = inspection.budget(inspection.settings.isStrict ? Infinity : WORK_FOR_SAMPLES);
    const rarities = this.#rarities;

    for (let index = 0; index < rarities.length + samples && !isSpent(); index++) {
      const played = rarities[index] ?? this.sample(index - rarities.length);
      inspection.guarded(() => {
        const random = inspection.randomFor(claim, index);
        inspect(new Sample(inspection, played, { random, isThorough: false, isSpent }));
      });
    }
  }

  #play(index: number): Played {
    const { inspection } = this;
    const { game } = inspection;
    const random = inspection.randomFor('sample', index);
    const { habit, streak } = index < 16 ? { habit: varied, streak: 0 } : mannerOf(index);
    const fixed = { turnLimit: TURN_LIMITS[index % TURN_LIMITS.length] as number };

    // The kit names more mistakes as it tells a story, but a search tells none, so both are tried.
    const hear = index % 2 === 0 ? (): void => {} : undefined;

    const walk = startRandomly(game, inspection.seedFor('sample', index), fixed, (request) =>
      inspection.begin(request, { luck: new Luck(random, streak), hear }),
    );
    playOut(walk, habit, random);
    return this.#replayed({ ...walk.script, reached: game.toPosition(walk.state) });
  }

  #replayed(script: Script): Played {
    const { inspection } = this;
    const referee = replay(inspection.game, script, (length) => inspection.standAt(script, length));
    return { script, referee };
  }
}
