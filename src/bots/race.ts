import { must } from '../engine/errors.ts';
import type { Move } from '../engine/game.ts';
import type { RatedMove } from './playbook.ts';

export interface Runner {
  readonly move: Move;
  /** The expected score that the rule of thumb thinks it gains on the first runner: 0 or less. */
  readonly hunch: number;
}

export interface Race<Entry extends Runner> {
  /** The rule of thumb's own choice first. One move may be entered with several sequels. */
  readonly runners: readonly Entry[];
  readonly playouts: number;
  /** How far a hunch near 0 is usually out, in a level game. */
  readonly doubt: number;
  /** The sum of squared differences to start from, since a few heats that agree prove little. */
  readonly scatter?: number;
  /** Guesses a deal and its luck, and gives what scores a runner in it. */
  heat(): (runner: Entry) => number;
}

/** What a race has shown of one runner: how it did beside the first, in the same heats. */
class Form<Entry extends Runner> {
  readonly runner: Entry;
  /** The hunch, corrected as far as the heats warrant. */
  belief = 0;
  /** The most that it is at all likely to gain. */
  hope = 0;
  #heats = 0;
  #gains = 0;
  #squares = 0;

  constructor(runner: Entry) {
    this.runner = runner;
  }

  note(gain: number): void {
    this.#heats++;
    this.#gains += gain;
    this.#squares += gain * gain;
  }

  get gain(): number {
    return this.#heats === 0 ? this.runner.hunch : this.#gains / this.#heats;
  }

  /** Hunches, doubts and luck are all smaller in a game that is less open. */
  review(race: Pick<Race<Runner>, 'doubt' | 'scatter'>, openness: number): void {
    const hunch = openness * (this.runner.hunch - HEAD_START);
    const doubt = openness * (race.doubt + Math.min(MOST_DOUBT, -this.runner.hunch * DOUBTED));
    const usual = race.scatter ?? USUAL_SCATTER;
    const scatter = this.#squares - this.#gains * this.gain + openness * openness * usual;
    const sureness = this.#heats * doubt;
    const trust = (sureness * sureness) / (sureness * sureness + scatter);

    this.belief = hunch + trust * (this.gain - hunch);
    this.hope = this.belief + OPTIMISM * doubt * Math.sqrt(1 - trust);
  }
}

/** What the rule of thumb's own choice gains on a move that it thinks as good. */
const HEAD_START = 0.005;
/** The part of a hunch that adds to the doubt, and the most that it adds. */
const DOUBTED = 0.25;
const MOST_DOUBT = 0.04;
const OPTIMISM = 2;
/** The square of a usual difference between two moves in one heat, twice over. */
const USUAL_SCATTER = 0.03;
/** A gain too small to look for with one playout. */
const TRIFLE = 0.16;
/** A rating needs this many moves to be tried to the end, as hints show them. */
const RATED_IN_FULL = 3;
/** The others are tried this often at least. */
const FEWEST_HEATS = 4;

/** The best move. It stops as soon as no other has a real hope, so a plain choice costs little. */
export function winnerOf<Entry extends Runner>(race: Race<Entry>): Move {
  const { forms } = run(race, (ranked) => {
    const leader = must(ranked[0]);
    const rivals = ranked.slice(1).filter((form) => isHopeful(race, form, leader));
    return rivals.length > 0 ? [leader, ...rivals] : [];
  });
  return must(forms[0]).runner.move;
}

/** The smaller the budget, the larger the gains that are not worth looking for. */
function isHopeful(race: { playouts: number }, form: Form<Runner>, leader: Form<Runner>): boolean {
  return form.hope > leader.belief + TRIFLE / Math.sqrt(race.playouts);
}

/** Every move, best first, each rated by its gap to the best. `include` is tried to the end. */
export function ratingsOf<Entry extends Runner>(race: Race<Entry>, include?: Move): RatedMove[] {
  const { forms, firstScore } = run(race, (ranked, heats) => {
    if (heats < FEWEST_HEATS) return ranked;
    const leader = must(ranked[0]);
    const asked = ranked.find(({ runner }) => runner.move === include);
    return ranked.filter(
      (form, place) => place < RATED_IN_FULL || form === asked || isHopeful(race, form, leader),
    );
  });

  const best = must(forms[0]);
  const rated = new Map<Move, RatedMove>();
  for (const { runner, gain } of forms) {
    const chance = Math.min(1, Math.max(0, firstScore + Math.min(gain, best.gain)));
    if (!rated.has(runner.move)) rated.set(runner.move, { move: runner.move, chance });
  }
  return [...rated.values()];
}

/** Before each heat, `hopefuls` picks who runs from all of them, best first. None ends the race. */
function run<Entry extends Runner>(
  race: Race<Entry>,
  hopefuls: (ranked: readonly Form<Entry>[], heats: number) => readonly Form<Entry>[],
): { forms: Form<Entry>[]; firstScore: number } {
  const forms = race.runners.map((runner) => new Form(runner));
  const first = must(forms[0]);
  let firstTotal = 0;
  let heats = 0;
  const ranking = (): Form<Entry>[] => {
    const openness = opennessOf(firstTotal, heats);
    for (const form of forms) if (form !== first) form.review(race, openness);
    return forms.toSorted((one, other) => other.belief - one.belief);
  };

  for (let spent = 0; spent < race.playouts; heats++) {
    const running = hopefuls(ranking(), heats);
    if (running.length === 0) break;
    const scoreOf = race.heat();
    const mark = scoreOf(first.runner);
    firstTotal += mark;
    spent++;
    for (const form of running) {
      if (form === first) continue;
      form.note(scoreOf(form.runner) - mark);
      spent++;
    }
  }
  return { forms: ranking(), firstScore: firstTotal / heats };
}

/** 1 in a level game, and near 0 in a settled one. It starts from one heat won and one lost. */
function opennessOf(total: number, heats: number): number {
  const chance = (total + 1) / (heats + 2);
  return 4 * chance * (1 - chance);
}
