import { playbookOf } from '../../bots/playbooks.ts';
import { copyOf } from '../../engine/input.ts';
import { legalTexts } from '../../engine/moves.ts';
import { BOT_LEVELS } from '../../engine/seats.ts';
import { quote } from '../../engine/words.ts';
import { createBot } from '../../library/bots.ts';
import type { Check } from '../check.ts';
import { differenceOf } from '../data.ts';
import { fail } from '../fault.ts';
import type { Inspection } from '../inspection.ts';
import { Luck } from '../luck.ts';
import { startRandomly } from '../random-terms.ts';
import type { Question, Sample } from '../sample.ts';
import { checkSaying } from './words.ts';

/** A guess keeps to what its seat has seen, but not to what the rules would make of that. */
export const THINKING = 'A bot met this as it thought ahead from here, in a deal that it guessed.';

const GAMES = 10;
const WORK_FOR_GAMES = 60_000;

export const bots: Check = {
  claim: 'Bots play it legally, and can give hints.',
  samples: 10,
  inspect(sample) {
    for (const question of sample.questions(4)) {
      sample.at(question.seq, THINKING);
      checkLevels(sample, question);
      checkJudgement(sample, question);
    }
  },
  explore({ inspection }) {
    const isSpent = inspection.budget(inspection.settings.isStrict ? Infinity : WORK_FOR_GAMES);
    for (let index = 0; index < GAMES && !isSpent(); index++) {
      inspection.guarded(() => playWithBots(inspection, index, isSpent));
    }
  },
};

function checkLevels({ game, referee }: Sample, { seq, state, mover }: Question): void {
  const view = referee.view(mover, seq);
  const before = copyOf(view);
  for (const level of BOT_LEVELS) {
    const [move, again] = [view, before].map((given) =>
      createBot(level, { game, seed: 'b', budget: 10 }).choose(given),
    );
    const blame = (deed: string): never => fail('broken-promise', `The ${level} bot ${deed}.`);
    if (!legalTexts(game, state).includes(move ?? ''))
      blame(`chose ${quote(move)}, an illegal move`);
    if (differenceOf(before, view)) blame('changed its view');
    if (move !== again) blame('chose two different moves for one view and one seed');
  }
}

function checkJudgement(sample: Sample, { seq, state, mover }: Question): void {
  const { game, referee, random } = sample;
  const playbook = playbookOf(game);
  const view = referee.view(mover, seq);
  const legal = game.legalMoves(state);
  const isChance = (chance: number): boolean => chance >= 0 && chance <= 1;

  const include = random.pick(legal);
  const rated = playbook.rate(view, { budget: 10, random, include });
  const moves = new Set(rated.map(({ move }) => move));
  const isSound = rated.every(({ move, chance }) => legal.includes(move) && isChance(chance));
  if (!isSound || !moves.has(include) || moves.size < rated.length) {
    fail('broken-promise', 'A search must rate only legal moves, each once, from 0 to 1.');
  }

  const chances = playbook.estimate(game.clone(state));
  if (chances.length !== sample.seats.length || !chances.every(isChance)) {
    fail('broken-promise', 'An estimate must give every seat a chance from 0 to 1.');
  }
  for (const move of random.shuffle(legal).slice(0, 10)) {
    if (!sample.isSpent())
      checkSaying(sample, 'reason', playbook.reason(view, move, referee.names));
  }
}

function playWithBots(inspection: Inspection, index: number, isSpent: () => boolean): void {
  const { game } = inspection;
  const seed = inspection.seedFor('bots', index);
  const luck = new Luck(inspection.randomFor('bots', index));
  const walk = startRandomly(game, seed, { turnLimit: 30 }, (request) =>
    inspection.begin(request, { luck }),
  );
  const [easy, normal] = [createBot('easy', { game, seed }), createBot('normal', { game, seed })];

  while (!walk.isOver && !isSpent()) {
    const view = game.view(walk.state, walk.mover);
    inspection.standAt(walk.script, undefined, THINKING);
    const move = ((walk.mover + index) % 2 === 0 ? normal : easy).choose(view);
    if (!walk.playText(move))
      fail('broken-promise', `A bot chose ${quote(move)}, an illegal move.`);
  }
}
