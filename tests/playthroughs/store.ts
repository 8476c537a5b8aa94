// Stores playthroughs for each game that has none: npx tsx tests/playthroughs/store.ts

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { HomebrawlError } from '../../src/engine/errors.ts';
import { presetId, sameValue } from '../../src/engine/options.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { GAMES } from '../../src/games/catalogue.ts';
import { createBot } from '../../src/index.ts';
import { variedMove } from '../support/play.ts';
import { digestOf, endingOf, fileOf, stepsOf } from './digests.ts';

const ODD_VALUES_A_GAME = 4;
const LONGEST = { preset: 110, other: 40 };

function oddValuesOf(option) {
  const values = option.choices?.map((choice) => choice.value);
  const all = {
    number: [option.min, option.max],
    boolean: [true, false],
    choice: values,
    list: [[], values?.slice(0, option.maxLength)],
  };
  return all[option.type].filter((value) => !sameValue(value, option.default));
}

function starts(game, request) {
  try {
    return Boolean(startGame(game, request));
  } catch (error) {
    if (error instanceof HomebrawlError) return false;
    throw error;
  }
}

/** Sets of rules that hold every odd value between them, beside the options that it needs. */
function oddRules(game, random) {
  const wanted = Object.entries(game.options).flatMap(([name, option]) =>
    oddValuesOf(option).map((value) => ({ ...option.dependsOn, [name]: value })),
  );
  const sets = [];
  for (const change of random.shuffle(wanted)) {
    const takes = ({ rules, size }) =>
      size < ODD_VALUES_A_GAME &&
      Object.entries(change).every(([name, value]) => sameValue(rules[name] ?? value, value)) &&
      starts(game, { rules: { ...rules, ...change }, seed: 0 });
    const set = sets.find(takes);
    if (set) Object.assign(set, { rules: { ...set.rules, ...change }, size: set.size + 1 });
    else sets.push({ rules: change, size: 1 });
  }
  return sets.map((set) => set.rules);
}

function requestsOf(game) {
  const { min, max } = game.seats;
  const seats = (count) => ['You', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].slice(0, count).map(named);
  const named = (name) => ({ name });
  const counts = Array.from({ length: max - min }, (_, more) => min + more + 1);
  const numbers = Object.entries(game.seatOptions).filter(([, { type }]) => type === 'number');

  return [
    ...game.presets.map((preset) => ({ preset: presetId(preset), seats: seats(min) })),
    ...counts.map((count) => ({ seats: seats(count) })),
    ...numbers.map(([name, option]) => ({
      seats: [{ [name]: option.min }, { [name]: option.max }],
    })),
    ...oddRules(game, createRandom(game.id, 'rules')).map((rules, index) => {
      const crowded = { rules, seats: seats(min + (index % (max - min + 1))) };
      return starts(game, crowded) ? crowded : { rules };
    }),
  ];
}

/** A bot makes half of the moves, so that games get somewhere. */
function play(game, request) {
  const referee = startGame(game, request);
  const random = createRandom(request.seed, 'moves');
  const bot = createBot('normal', { seed: request.seed });
  const longest = request.preset ? LONGEST.preset : LONGEST.other;
  while (referee.toMove !== null && referee.seq < longest) {
    const view = referee.view(referee.toMove);
    referee.play(random.below(2) ? bot.choose(view) : variedMove(referee, random));
  }
  return referee;
}

function playthroughOf(game, request) {
  const referee = play(game, request);
  const moves = referee.record().moves.map(({ move }) => move);
  const steps = Array.from(stepsOf(game, { request, moves }), ({ parts }) =>
    parts.map((part) => digestOf(part)).join(''),
  );
  return { request, moves, steps, ending: endingOf(referee) };
}

/** A game that starts from a position, the last that began a turn in another game. */
function resumed(game, request) {
  const referee = play(game, request);
  const turnAt = (seq) => referee.view(null, seq).turnNumber;
  let seq = Math.floor(referee.seq * 0.8);
  while (turnAt(seq) === turnAt(seq - 1)) seq--;
  return { ...request, position: game.toPosition(referee.moment(seq).state) };
}

for (const game of GAMES.filter((listed) => !existsSync(fileOf(listed)))) {
  const seeded = requestsOf(game).map((request, index) => ({ ...request, seed: index }));
  const [requests, refused] = [true, false].map((good) =>
    seeded.filter((request) => starts(game, request) === good),
  );
  requests.push({ ...resumed(game, requests[0]), seed: seeded.length });
  const lines = requests.map((request) => JSON.stringify(playthroughOf(game, request)));
  mkdirSync(new URL('.', fileOf(game)), { recursive: true });
  writeFileSync(fileOf(game), `[\n${lines.join(',\n')}\n]\n`);
  console.log(`${game.name}: stored ${requests.length} games.`);
  for (const request of refused) console.log(`  It refuses ${JSON.stringify(request)}.`);
}
