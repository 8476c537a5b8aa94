// An option has an effect if two games that differ only in it, with the same moves and the same
// luck, ever come apart.

import type { Game } from '../../engine/game.ts';
import { sameValue, type Rules } from '../../engine/options.ts';
import { findOption } from '../../engine/rules.ts';
import { termsOf } from '../../engine/start.ts';
import { quote } from '../../engine/words.ts';
import type { Check } from '../check.ts';
import { differenceOf } from '../data.ts';
import { fail } from '../fault.ts';
import { mannerOf, varied } from '../habits.ts';
import type { Inspection } from '../inspection.ts';
import { Luck } from '../luck.ts';
import { emptySeats, randomValue, startRandomly, unlessRefused } from '../random-terms.ts';
import { Walk } from '../walk.ts';

const WORK = 400_000;
const FEWEST_TRIES = 50;
const STRICT_TRIES = 400;
const LONGEST_GAME = 5000;
/** Views and events are slow to make, so only one pair in this many has them compared. */
const CLOSE_LOOK_EVERY = 5;

/** From the least to the most that an option was seen to do. */
const EFFECTS = ['none', 'read', 'words', 'play'] as const;
type Effect = (typeof EFFECTS)[number];

export function effectOf(name: string): Check {
  return {
    claim: `The house rule ${quote(name)} has an effect.`,
    explore({ inspection }) {
      const { isStrict, file } = inspection.settings;
      const isSpent = inspection.budget(WORK);
      const { effect, tries } = greatestEffect(inspection, name, (made) =>
        isStrict ? made >= STRICT_TRIES : made >= FEWEST_TRIES && isSpent(),
      );
      if (effect === 'play') return;

      inspection.place = null;
      const rule = `The house rule ${quote(name)}`;
      const doubt = (message: string): void => inspection.doubt('idle-option', name, message);
      if (effect === 'words') return doubt(`${rule} changes only the log.`);
      if (effect === 'none' && file?.code.split(`.rules.${name}`).slice(1).some(endsName)) {
        return doubt(`${rule} is read only by code that none of ${tries} games reached.`);
      }
      const cause =
        effect === 'read'
          ? 'It is read, but changes nothing.'
          : `Read it as game.rules.${name}, or take it out.`;
      fail(
        'idle-option',
        `${rule} has no effect: it made no difference to ${tries} games. ${cause}`,
      );
    },
  };
}

function endsName(rest: string): boolean {
  return !/^[\w$]/.test(rest);
}

export function greatestEffect(
  inspection: Inspection,
  name: string,
  isEnough: (tries: number) => boolean,
): { effect: Effect; tries: number } {
  let effect: Effect = 'none';
  let tries = 0;
  for (; effect !== 'play' && !isEnough(tries); tries++) {
    const seen = inspection.guarded(() => effectInOnePair(inspection, name, tries));
    if (EFFECTS.indexOf(seen) > EFFECTS.indexOf(effect)) effect = seen;
  }
  return { effect, tries };
}

function effectInOnePair(inspection: Inspection, name: string, index: number): Effect {
  const { game, settings } = inspection;
  const random = inspection.randomFor(name, index);
  const seed = inspection.seedFor(name, index);
  const { habit, streak } = settings.isStrict ? { habit: varied, streak: 0 } : mannerOf(index);
  const isClose = index % CLOSE_LOOK_EVERY === 0;
  const option = findOption(game, name);

  let effect: Effect = 'none';
  let reads = 0;
  const told: unknown[] = [];
  const begin = (rules: unknown, seats: number, side: number): Walk => {
    const terms = termsOf(game, { rules, seats: emptySeats(seats), seed });
    const spied = side === 0 ? terms.rules : spyOn(terms.rules, name, () => reads++);
    return new Walk(
      inspection,
      { ...terms, rules: spied },
      {
        luck: new Luck(inspection.randomFor(name, index, 'luck'), streak),
        hear: isClose ? (story) => (told[side] = story.inFull()) : undefined,
      },
    );
  };

  const turnLimit = settings.isStrict || index % 2 ? 60 : findOption(game, 'turnLimit').default;
  const one = startRandomly(game, seed, { turnLimit, ...option.dependsOn }, ({ rules, seats }) =>
    begin(rules, (seats as unknown[]).length, 0),
  );
  const { rules, seats } = one.script.terms;
  const values = Array.from({ length: 8 }, () => randomValue(option, random));
  const value = values.find((other) => !sameValue(other, rules[name]));
  if (value === undefined) return 'none';
  const other = unlessRefused(() => begin({ ...rules, [name]: value }, seats.length, 1));
  if (!other) return 'none';

  const choose = habit(random);
  while (one.script.moves.length < LONGEST_GAME) {
    const legal = one.legalMoves();
    if (differenceOf(legal, other.legalMoves())) return 'play';
    if (courseOf(game, one, isClose) !== courseOf(game, other, isClose)) return 'play';
    if (differenceOf(told[0], told[1])) effect = 'words';
    if (one.isOver) break;
    const move = choose(legal, one);
    one.play(move);
    other.play(move);
  }
  return effect === 'none' && reads > 0 ? 'read' : effect;
}

function spyOn(rules: Rules, name: string, onRead: () => void): Rules {
  const get = (): unknown => {
    onRead();
    return rules[name];
  };
  return Object.freeze(Object.defineProperty({ ...rules }, name, { get }));
}

function courseOf(game: Game, { state, script }: Walk, isClose: boolean): string {
  const viewers = isClose ? [...script.terms.seats.keys(), null] : [];
  // A view repeats the rules, which is no effect of theirs.
  const views = viewers.map((viewer) => ({ ...game.view(state, viewer), rules: null }));
  return JSON.stringify([game.toPosition(state), game.toMove(state), game.result(state), views]);
}
