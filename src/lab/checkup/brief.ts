// What a worker tells a check-up about each game.

import { playbookOf } from '../../bots/playbooks.ts';
import { must } from '../../engine/errors.ts';
import type { Game, Move, Seat } from '../../engine/game.ts';
import { scoreOf } from '../../engine/results.ts';
import { valueAt } from '../../engine/seat-paths.ts';
import { capitalised } from '../../engine/words.ts';
import { isKitGame } from '../../kit/definition.ts';
import { ArmPlayer, type Played } from '../arm-player.ts';
import { attempt, type Mishap } from '../replay.ts';
import { studyOf } from '../studies.ts';
import type { Holdings } from '../study.ts';
import { fixtureOf, type Arm, type Trial } from '../trial.ts';
import { Meter } from './work.ts';

export interface BriefUse {
  readonly id: string;
  readonly used: number;
  readonly choices: number;
  readonly chosen: number;
}

export interface Brief {
  readonly round: number;
  /** By seat. */
  readonly scores: readonly number[];
  /** The seat of the arm's first bot. */
  readonly first: Seat;
  readonly firstMover: Seat;
  readonly ending: 'win' | 'draw' | 'limit';
  readonly turns: number;
  /** Whoever was clearly ahead after a third of the turns. Only plain games are followed. */
  readonly leader: Seat | null;
  /** Of the kinds of move that were on offer. */
  readonly uses: readonly BriefUse[];
  readonly holdings: Holdings;
  readonly work: number;
}

/** A shorter game has no early part to run away from. */
const FEWEST_TURNS = 6;
const CLEAR_LEAD = 0.1;

/** Plays the games of a trial's one arm. */
export class Briefer {
  readonly #trial: Trial;
  readonly #arm: Arm;
  readonly #meter: Meter;
  readonly #player: ArmPlayer;

  constructor(trial: Trial) {
    this.#trial = trial;
    this.#arm = must(trial.arms[0]);
    this.#meter = new Meter(trial.game);
    this.#player = new ArmPlayer({ ...trial, game: this.#meter.game }, this.#arm);
  }

  play(round: number): Brief | Mishap {
    const { game } = this.#meter;
    const study = studyOf(game);
    const fixture = fixtureOf(this.#trial, this.#arm, round);
    const { habit, bots, subject } = this.#arm;
    const turnsKept = !habit && !bots && !subject ? Infinity : 1;
    const sorter = must(this.#player.sorter);
    const turnStarts: object[] = [];
    const onDecision = (state: object, legal: readonly Move[]): void => {
      this.#meter.note(must(fixture.bots[must(game.toMove(state))]), state, legal, sorter);
      const { length } = turnStarts;
      if (length < turnsKept && study.clock(state).turnNumber > length)
        turnStarts.push(game.clone(state));
    };

    // The record of an earlier game's error may have been made since the last reading.
    this.#meter.read();
    const played = attempt(this.#player, { ...fixture, onDecision });
    if ('failureAt' in played) return played;
    const { result, firstMover, turns } = played;
    const [opening] = turnStarts;
    return {
      round,
      scores: fixture.bots.map((_, seat) => scoreOf(result, seat)),
      first: must(fixture.first),
      firstMover,
      ending: result.reason === 'limit' ? 'limit' : endingOf(result.draw),
      turns,
      leader: earlyLeader(game, turnStarts),
      uses: this.#usesIn(played),
      holdings: opening && !subject ? cardsHeld(game, opening) : played.holdings,
      work: this.#meter.read(),
    };
  }

  #usesIn({ uses }: Played): BriefUse[] {
    return must(this.#player.sorter).kinds.flatMap(({ id }, place) => {
      const { offered, used, choices, chosen } = must(uses[place]);
      return offered > 0 ? { id, used, choices, chosen } : [];
    });
  }
}

function endingOf(isDraw: boolean): Brief['ending'] {
  return isDraw ? 'draw' : 'win';
}

function earlyLeader(game: Game, turnStarts: readonly object[]): Seat | null {
  if (turnStarts.length < FEWEST_TURNS) return null;
  const state = must(turnStarts[Math.floor(turnStarts.length / 3)]);
  const chances = playbookOf(game).estimate(state);
  const leader = chances.indexOf(Math.max(...chances));
  const team = game.teamOf?.(state, leader) ?? [leader];
  const rivals = chances.filter((_, seat) => !team.includes(seat));
  return rivals.length > 0 && must(chances[leader]) - Math.max(...rivals) > CLEAR_LEAD
    ? leader
    : null;
}

/** The cards in each seat's own zones, in a kit game whose cards are its own. */
function cardsHeld(game: Game, state: object): Holdings {
  const cards = isKitGame(game) ? game.kit.cards : null;
  if (!cards || !isKitGame(game)) return [];
  const piles = Object.entries(game.kit.each).filter(([, { kind }]) =>
    ['hand', 'pile'].includes(kind),
  );
  const seats = valueAt(game.toPosition(state), ['seats']) as readonly object[];
  return seats.map((seat) => {
    const ids = piles.flatMap(([name]) => valueAt(seat, [name]) as readonly string[]);
    return [...new Set(ids)].map((id) => ({
      id,
      name: capitalised(cards.nameOf(cards.all[cards.ids.indexOf(id)])),
    }));
  });
}
