// Makes a failing game shorter and plainer, by trying variations of it and keeping any that fail too.

import { must } from '../engine/errors.ts';
import type { GameTypes } from '../engine/game.ts';
import { inventionsIn, withInventions } from '../engine/invention.ts';
import type { Random } from '../engine/random.ts';
import type { RecordedMove } from '../engine/record.ts';
import type { Terms } from '../engine/referee.ts';
import { changedRules, findOption } from '../engine/rules.ts';
import { termsOf } from '../engine/start.ts';
import type { Check } from './check.ts';
import { failureOf, type Failure } from './finding.ts';
import { mannerOf } from './habits.ts';
import type { Inspection } from './inspection.ts';
import { Luck } from './luck.ts';
import { emptySeats, unlessRefused } from './random-terms.ts';
import { Sample } from './sample.ts';
import { replay, type Script } from './script.ts';
import { Walk } from './walk.ts';

const MOST_TRIES = 3000;
const MOST_WORK = 150_000;
/** Each of these has to be waited for. */
const MOST_HANGS = 8;
const TRIES_AT_PLAINER_TERMS = 12;

/** A game to try. Any move that is null, missing or illegal is chosen afresh. */
interface Draft extends Pick<Script, 'terms' | 'opening'> {
  readonly moves: readonly (RecordedMove | null)[];
}

export function shrink(inspection: Inspection, failure: Failure, check: Check): Failure {
  if (!failure.script || failure.fault.recheck === null) return failure;
  const shrinker = new Shrinker(inspection, failure, failure.fault.recheck ?? check.inspect);
  shrinker.halve();
  shrinker.makePlainer();
  shrinker.shorten();
  shrinker.makePlainer();
  return shrinker.best;
}

class Shrinker {
  best: Failure;
  readonly #inspection: Inspection;
  readonly #inspect: Check['inspect'];
  readonly #random: Random;
  #tries = 0;
  #hangs = 0;

  constructor(inspection: Inspection, failure: Failure, inspect: Check['inspect']) {
    this.best = failure;
    this.#inspection = inspection;
    this.#inspect = inspect;
    this.#random = inspection.randomFor('shrink');
  }

  get #script(): Script {
    return must(this.best.script);
  }

  /** A fault is often there long before it is noticed. */
  halve(): void {
    while (this.#script.moves.length > 0) {
      if (!this.#try(this.#script, Math.floor(this.#script.moves.length / 2))) return;
    }
  }

  shorten(): void {
    const isSpent = this.#inspection.budget(MOST_WORK);
    while (this.#tries < MOST_TRIES && this.#hangs < MOST_HANGS && !isSpent()) {
      const { length } = this.#script.moves;
      if (length === 0) return;
      this.#try(variationOf(this.#script, this.#random), length - 1);
    }
  }

  /** Drops the seats, the house rules and the inventions that the fault does not need. */
  makePlainer(): void {
    const { game } = this.#inspection;
    this.#tryTerms(({ rules }) => ({ rules, seats: emptySeats(game.seats.min) }));
    for (const name of Object.keys(changedRules(game, this.#script.terms.rules))) {
      const usual = findOption(game, name).default;
      this.#tryTerms(({ rules, seats }) => ({ rules: { ...rules, [name]: usual }, seats }));
    }
    for (const { id } of inventionsIn(this.#script.terms.rules)) {
      this.#tryTerms(({ rules, seats }) => {
        const others = inventionsIn(rules).filter((invention) => invention.id !== id);
        return { rules: withInventions(rules, others), seats };
      });
    }
  }

  #tryTerms(change: (terms: Terms<GameTypes>) => Pick<Terms<GameTypes>, 'rules'>): void {
    const { terms: old, moves } = this.#script;
    const request = { ...change(old), seed: old.seed };
    const terms = unlessRefused(() => termsOf(this.#inspection.game, request));
    if (!terms || JSON.stringify(terms) === JSON.stringify(old)) return;
    for (let tries = 0; tries < TRIES_AT_PLAINER_TERMS; tries++) {
      const draft = tries === 0 ? this.#script : variationOf(this.#script, this.#random);
      if (this.#try({ ...draft, terms }, moves.length)) return;
    }
  }

  #try(draft: Draft, longest: number): boolean {
    const inspection = this.#inspection;
    const index = this.#tries++;
    try {
      inspection.guarded(() => this.#play(draft, longest, index));
      return false;
    } catch (thrown) {
      const failure = failureOf(inspection, thrown);
      if (failure.fault.kind === 'hang') this.#hangs++;
      const isShort = failure.script !== null && failure.script.moves.length <= longest;
      if (failure.fault.kind !== this.best.fault.kind || !isShort) return false;
      this.best = failure;
      return true;
    }
  }

  #play(draft: Draft, longest: number, index: number): void {
    const inspection = this.#inspection;
    const random = inspection.randomFor('shrink', index);
    const { habit, streak } = mannerOf(index);
    const walking = { luck: new Luck(random, streak), hear: (): void => {} };
    const walk = unlessRefused(() => new Walk(inspection, draft.terms, walking, draft.opening));
    if (!walk) return;

    const choose = habit(random);
    for (let place = 0; place < longest && !walk.isOver; place++) {
      const planned = draft.moves[place];
      if (planned && walk.playText(planned.move, planned.chance)) continue;
      walk.play(choose(walk.legalMoves(), walk), planned?.chance);
    }
    walk.legalMoves();

    const { script } = walk;
    const referee = replay(inspection.game, script, (length) => inspection.standAt(script, length));
    const looking = { random, isThorough: true, isSpent: inspection.budget(MOST_WORK / 10) };
    this.#inspect?.(new Sample(inspection, { script, referee }, looking));
  }
}

/** The same game with a run of moves left out or a move changed, or else a new one. */
function variationOf({ terms, opening, moves }: Script, random: Random): Draft {
  if (random.below(3) === 0) return { terms, opening: [], moves: [] };
  const kept: (RecordedMove | null)[] = [...moves];
  const run = random.pick([0, 1, 2, terms.seats.length, random.below(moves.length)]);
  kept.splice(random.below(kept.length), run);
  if (run === 0 || random.below(2) === 0) kept[random.below(kept.length)] = null;
  return { terms, opening, moves: kept };
}
