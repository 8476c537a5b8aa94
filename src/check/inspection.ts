import { generalPlaybook } from '../bots/general.ts';
import type { Game } from '../engine/game.ts';
import type { Rules } from '../engine/options.ts';
import { createRandom, type Random } from '../engine/random.ts';
import { termsOf, type StartRequest } from '../engine/start.ts';
import { didYouMean, quote } from '../engine/words.ts';
import type { Parts } from '../games/parts.ts';
import { fail, type FaultKind } from './fault.ts';
import { Walk, type Walking } from './walk.ts';
import type { Script } from './script.ts';

/** Stops code that never returns, which only a platform can do. */
export interface Watchdog {
  /** Called whenever the game is asked anything. */
  feed(): void;
  /** Throws a `hang` fault if it goes unfed. It may stop `work` and begin it again. */
  watch<T>(work: () => T): T;
}

export type Saying = 'log' | 'prompt' | 'refusal' | 'order' | 'reason' | 'rule';

export interface Settings {
  readonly seed: string;
  /** For games that we ship: whatever would be advice is a fault, and no check is cut short. */
  readonly isStrict?: boolean;
  /** Scales every budget of work. It is 1 if left out. */
  readonly effort?: number;
  /** The inventions of the sample game that has this seed. */
  readonly inventions?: (seed: string) => readonly unknown[];
  readonly watchdog?: Watchdog;
  /** For a game from a file: its code, and a way to run that afresh. */
  readonly file?: { readonly code: string; readonly load: () => Game };
  /** Hears all the words that the checks come across. */
  readonly hear?: (saying: Saying, text: string) => void;
}

/** The game that is being looked at, which is the one to blame for whatever is thrown. */
export interface Place {
  readonly script: Script;
  /** How many of its moves have been played. */
  readonly length: number;
  /** Comes before a fault's message, if more was tried from there. */
  readonly lead?: string | undefined;
}

/** The checks ask whether bots are sound, not whether they are strong. */
const LITTLE_EFFORT = { easy: 1, normal: 3, hard: 10, estimate: 3 };

/** A watchdog starts a thread, which takes far longer than a tiny game does. */
const WORK_OF_GUARDING = 40;

/** What the checks of one game share. */
export class Inspection {
  readonly game: Game & Parts;
  readonly settings: Settings;
  /** The first advice on each topic. */
  readonly advice = new Map<string, string>();
  place: Place | null = null;
  /** Roughly, in moves played. Budgets count this and not time, so that a seed gives one verdict. */
  work = 0;

  constructor(game: Game & Parts, settings: Settings) {
    const metered = this.#metered(game);
    this.game = { ...metered, playbook: game.playbook ?? generalPlaybook(metered, LITTLE_EFFORT) };
    this.settings = settings;
  }

  seedFor(...purpose: (string | number)[]): string {
    return [this.settings.seed, ...purpose].join(' ');
  }

  randomFor(...purpose: (string | number)[]): Random {
    return createRandom(this.seedFor(...purpose), 'check');
  }

  /** Gives a test of whether this much more work has been done. */
  budget(amount: number): () => boolean {
    const end = this.work + amount * (this.settings.effort ?? 1);
    return () => this.work >= end;
  }

  /** All of a game's code is run inside this, a game or so at a time. */
  guarded<T>(work: () => T): T {
    const { watchdog } = this.settings;
    const before = this.work + WORK_OF_GUARDING;
    const fromTheStart = (): T => {
      this.work = before;
      return work();
    };
    return watchdog ? watchdog.watch(fromTheStart) : work();
  }

  begin(request: StartRequest, walking: Walking): Walk {
    const inventions = this.settings.inventions?.(String(request.seed));
    return new Walk(this, termsOf(this.game, { ...request, inventions }), walking);
  }

  standAt(script: Script, length = script.moves.length, lead?: string): void {
    this.place = { script, length, lead };
  }

  advise(topic: string, advice: string): void {
    if (!this.advice.has(topic)) this.advice.set(topic, advice);
  }

  /** For what does little harm, or may be meant. */
  doubt(kind: FaultKind, topic: string, message: string): void {
    if (this.settings.isStrict) fail(kind, message);
    this.advise(topic, message);
  }

  #metered(game: Game): Game {
    const metering =
      <Given extends unknown[], T>(cost: number, member: (...given: Given) => T) =>
      (...given: Given): T => {
        this.work += cost;
        this.settings.watchdog?.feed();
        return member(...given);
      };
    return {
      ...game,
      start: metering(4, (setup, chance, story) => {
        const rules = this.settings.isStrict ? setup.rules : withoutGaps(setup.rules);
        return game.start({ ...setup, rules }, chance, story);
      }),
      apply: metering(1, game.apply.bind(game)),
      view: metering(8, game.view.bind(game)),
      deal: metering(8, game.deal.bind(game)),
      toPosition: metering(1, game.toPosition.bind(game)),
      legalMoves: metering(0, (state: object) => {
        const legal = game.legalMoves(state);
        this.work += legal.length / 8;
        return legal;
      }),
    };
  }
}

/** Reading a misspelt house rule gives undefined, which often passes for "off". */
function withoutGaps(rules: Rules): Rules {
  return new Proxy(rules, {
    get(_, name): unknown {
      if (typeof name === 'symbol' || name in rules || ['toJSON', 'inventions'].includes(name))
        return Reflect.get(rules, name);
      const hint = didYouMean(name, Object.keys(rules));
      return fail('error', `There is no house rule ${quote(name)}.${hint}`);
    },
  });
}
