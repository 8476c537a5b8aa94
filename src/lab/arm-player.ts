import { chooseMove } from '../bots/levels.ts';
import type { BotFiles } from '../bots/own-bot.ts';
import type { Playbook } from '../bots/playbook.ts';
import { playbookOf } from '../bots/playbooks.ts';
import { RandomChance, type Chance } from '../engine/chance.ts';
import { must } from '../engine/errors.ts';
import type { Game, GameTypes, Move, Result, Seat, Setup } from '../engine/game.ts';
import { createRandom, type Random } from '../engine/random.ts';
import { readLevel } from '../engine/seats.ts';
import { Story, type BaseEvent } from '../engine/story.ts';
import type { Look } from './calibration.ts';
import { HabitBot, type Habit, type Mind } from './habits/habit.ts';
import { Lender } from './lender.ts';
import { UseCounter, type Uses } from './moves/counter.ts';
import { Sorter } from './moves/sorter.ts';
import { findSubject, studyOf } from './studies.ts';
import type { Counts, Holdings, Study, Subject } from './study.ts';
import { setupOf, type Arm, type Fixture, type Trial } from './trial.ts';
import { Listener } from './usage.ts';

/** What one finished game showed. */
export interface Played {
  readonly result: Result;
  readonly turns: number;
  readonly firstMover: Seat;
  /** The decisions after set-up that had more than one legal move, and all their moves. */
  readonly choices: number;
  readonly alternatives: number;
  /** Null unless the game was watched. */
  readonly looks: readonly Look[] | null;
  readonly counts: Counts;
  readonly holdings: Holdings;
  /** Equal for two games only if their moves, luck and result are. */
  readonly trace?: string;
  /** The inventions that were offered, and whether each was used. */
  readonly heard: ReadonlyMap<string, boolean>;
  /** For each of the sorter's kinds, if moves are counted. */
  readonly uses: readonly Uses[];
}

/** Stands between a game and its luck, to write both down. */
export interface Scribe {
  begin(setup: Setup<GameTypes>, position: object | undefined, random: Random): Chance;
  /** Called before each move is applied. */
  note(state: object, move: Move): void;
}

/** No game is near this long, so a game that reaches it is stuck. */
const MOST_MOVES = 1_000_000;

/** Keeps only the private form of each event, which is the one that counts need. */
class FullStory extends Story<BaseEvent> {
  readonly events: BaseEvent[] = [];

  override tell(event: BaseEvent): void {
    this.events.push(event);
  }

  override confide(_to: unknown, secret: BaseEvent): void {
    this.events.push(secret);
  }
}

/** Plays the games of one arm of a trial. */
export class ArmPlayer {
  readonly game: Game;
  readonly botFiles: BotFiles | undefined;
  readonly sorter: Sorter | undefined;
  readonly #habit: Habit | undefined;
  readonly #study: Study;
  readonly #playbook: Playbook;
  readonly #subject: Subject | undefined;
  readonly #among: Trial['among'];
  readonly #setup: Setup<GameTypes>;
  readonly #seed: string;
  readonly #lender: Lender | undefined;

  constructor(trial: Trial, arm: Arm) {
    const { game } = trial;
    this.game = game;
    this.botFiles = trial.botFiles;
    this.#study = studyOf(game);
    this.#playbook = playbookOf(game);
    const { subject = trial.subject } = arm;
    this.#subject = subject === undefined ? undefined : findSubject(game, subject);
    this.#among = trial.among;
    this.#setup = setupOf(trial, arm);
    this.sorter = trial.counts && new Sorter(trial, this.#setup);
    this.#habit = arm.habit;
    this.#seed = arm.seed;
    this.#lender = arm.lent && new Lender(game, this.#setup.rules, arm.lent);
  }

  /** As in "never Attack", for the one seat of a game that has a habit. */
  habitText(): string | undefined {
    const habit = this.#habit;
    if (!habit || habit.way === 'sparingly') return undefined;
    const kind = must(this.sorter?.kinds.find(({ id }) => id === habit.kind));
    return `${habit.way} ${kind.label}`;
  }

  play({ key, bots, first, watched, onDecision }: Fixture, scribe?: Scribe): Played {
    const { game } = this;
    const study = this.#study;
    const seed = `${this.#seed}/${key}`;
    const minds = bots.map((bot, seat) => {
      const random = createRandom(seed, `bot ${seat}`);
      const mind = this.#sit(bot, seat, random);
      const hasHabit = this.#habit && (seat === first || this.#habit.way === 'sparingly');
      return hasHabit ? this.#withHabit(mind, bot, seat, seed) : mind;
    });
    const counter = this.sorter && new UseCounter(this.sorter);
    const story = new FullStory();
    const listener = new Listener(counter);
    const { state, chance, holdings } = this.#begin(seed, story, listener, scribe);
    const looks: Look[] | null = watched ? [] : null;
    let [turns, firstMover, choices, alternatives] = [0, 0, 0, 0];

    for (let moves = 0, seat; (seat = game.toMove(state)) !== null; moves++) {
      if (moves === MOST_MOVES) throw new Error(`The game did not end in ${MOST_MOVES} moves.`);
      const { turn, turnNumber } = study.clock(state);
      if (turnNumber > turns) {
        if (turns === 0) firstMover = turn;
        turns = turnNumber;
        looks?.push({ turn, estimate: this.#playbook.estimate(state) });
      }
      counter?.enter(turnNumber);
      const legal = listener.during(() => game.legalMoves(state));
      if (turns > 0 && legal.length > 1) {
        choices++;
        alternatives += legal.length;
      }
      onDecision?.(state, legal);
      const move = must(minds[seat])(state, legal);
      counter?.note(state, legal, move);
      scribe?.note(state, move);
      listener.during(() => game.apply(state, move, chance, story));
    }

    const result = must(game.result(state));
    return {
      result,
      turns: study.clock(state).turnNumber,
      firstMover,
      choices,
      alternatives,
      looks,
      counts: study.count(story.events, result.draw ? [] : result.winners),
      holdings:
        holdings ?? this.#subject?.dealt?.(story.events, bots.length, this.#setup.rules) ?? [],
      heard: listener.heard,
      uses: counter?.uses ?? [],
    };
  }

  #begin(
    seed: string,
    story: FullStory,
    listener: Listener,
    scribe?: Scribe,
  ): { state: object; chance: Chance; holdings: Holdings | undefined } {
    const { game } = this;
    const { revision, rules } = this.#setup;
    const random = createRandom(seed, 'seats');
    const arranged = this.#subject?.arrange?.(this.#setup, random, this.#among);
    const asked = arranged?.seats ?? this.#setup.seats;
    const filled = game.fillSeats?.(asked, rules, random);
    const seats = filled ? asked.map((seat, place) => ({ ...seat, ...filled[place] })) : asked;
    const lent = this.#lender?.rulesFor({ revision, rules, seats }, seed);
    const setup = { revision, rules: lent ?? rules, seats };

    const luck = createRandom(seed, 'game');
    const chance = scribe?.begin(setup, arranged?.position, luck) ?? new RandomChance(luck);
    const state = listener.during(() =>
      arranged?.position
        ? game.fromPosition(setup, arranged.position)
        : game.start(setup, chance, story),
    );
    return { state, chance, holdings: arranged?.holdings };
  }

  /** The habit has luck of its own, so that the game is the plain one until the habit changes a move. */
  #withHabit(plain: Mind, bot: string, seat: Seat, seed: string): Mind {
    const habitual = new HabitBot(plain, must(this.#habit), {
      playbook: this.#playbook,
      sorter: must(this.sorter),
      seat,
      random: createRandom(seed, 'habit'),
      isRandom: bot === 'random',
    });
    return (state, legal) => habitual.choose(state, legal);
  }

  #sit(bot: string, seat: Seat, random: Random): Mind {
    const { game } = this;
    const mind = this.botFiles?.get(bot)?.(game);
    if (mind) return (state) => mind(game.view(state, seat), random);

    const level = readLevel(bot);
    return (state, legal) => {
      // The legal moves depend only on what the mover sees, so picking among them needs no view.
      if (level === 'random' || legal.length === 1) return random.pick(legal);
      const move = chooseMove(this.#playbook, level, game.view(state, seat), random);
      if (!legal.includes(move)) throw new Error(`The ${level} bot chose an illegal move.`);
      return move;
    };
  }
}
