// Follows a refereed game through a companion, giving it only what people at a table would tap.

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EVERYONE, RecordedChance } from '../../src/engine/chance.ts';
import { createRandom } from '../../src/engine/random.ts';
import { resumeGame } from '../../src/engine/resume.ts';
import { startGame } from '../../src/engine/start.ts';
import { vocabularyOf } from '../../src/inventions/inventive-game.ts';
import { randomInventions } from '../../src/inventions/random.ts';
import { isActing } from '../../src/inventions/run.ts';
import { Scorer } from '../../src/web/companion/model/scorer.ts';
import { isKnown } from '../../src/web/companion/model/unseen.ts';
import { playToEnd, throughJson } from '../support/play.ts';

export function stored(game, name: string) {
  return resumeGame(game, JSON.parse(readFileSync(`tests/stored/records/${name}.json`, 'utf8')));
}

export function played(game, request) {
  return playToEnd(startGame(game, request), request.seed);
}

/** A scorer for a game that has not begun, with these taps made. */
export function scorerFor(game, companion, request, ...taps: string[]) {
  const scorer = new Scorer(companion, startGame(game, { seed: 1, ...request }), []);
  for (const tap of taps) scorer.tap(tap);
  return scorer;
}

function expectSameAfterReload(companion, referee, scorer) {
  const reloaded = new Scorer(companion, referee, throughJson(scorer.entries));
  expect(throughJson(reloaded.screen)).toEqual(throughJson(scorer.screen));
}

/** Every die, coin and lot that the players saw once the game was set up, in order. */
function luckOf(referee) {
  const { game, terms } = referee;
  const seen = [];
  const watching = (outcomes, isSetUp) => {
    const chance = new RecordedChance(outcomes, null);
    return {
      pick(bag, name, seenBy, thrown) {
        const index = chance.pick(bag, name, seenBy);
        if (thrown || (seenBy === EVERYONE && (!isSetUp || isActing())))
          seen.push(String(name(bag[index])));
        return index;
      },
    };
  };
  const state = game.start(terms, watching(referee.moment(0).chance, true));
  for (let seq = 1; seq <= referee.seq; seq++) {
    const { played: made, chance } = referee.moment(seq);
    const move = game.parseMove(state, made.move.toLowerCase().split(' '));
    game.apply(state, move, watching(chance, state.turnNumber === 0));
  }
  return seen;
}

/**
 * `guide.begin` and `guide.move` tap what people saw, and `guide.figures` reads the referee's view.
 * It compares the two at every turn, and gives the taps that each turn took.
 */
export function expectAgreement(referee, companion, guide) {
  const seqs = Array.from({ length: referee.seq + 1 }, (_, seq) => seq);
  const opening = seqs.find((seq) => referee.view(null, seq).turnNumber > 0);
  const luck = [...(guide.lots?.(referee.view(null, opening)) ?? []), ...luckOf(referee)];
  const nextLuck = ({ choices }) => {
    const outcome = luck.shift();
    return choices.find(({ id }) => id === outcome);
  };
  const scorer = new Scorer(companion, referee, [], nextLuck);
  const turns = [];
  let taps = 0;
  let ahead;
  const tap = (...ids) => {
    for (const id of ids) {
      if (id === ahead) ahead = undefined;
      else scorer.tap(id);
      for (taps++; scorer.screen.question.luck && scorer.first !== null; taps++)
        scorer.leaveToLuck();
    }
  };
  /** For a tap that ends one turn, and is the first of the next. */
  const tapAhead = (id) => scorer.tap((ahead = id));
  const isOffered = (id) => scorer.screen.question.choices.some((choice) => choice.id === id);
  const compare = (seq) => {
    const view = referee.view(null, seq);
    const { screen } = scorer;
    expect(guide.shown(screen), `after move ${seq}`).toEqual(guide.figures(view));
    expect(screen.turn, `the turn after move ${seq}`).toBe(view.turn);
    expect(screen.result, `the result after move ${seq}`).toEqual(referee.moment(seq).state.result);
  };
  const hand = { tap, tapAhead, isOffered, scorer, referee, compare };

  scorer.tap(`first ${referee.view(null, opening).turn}`);
  guide.begin?.(hand, referee.view(null, opening));
  while (scorer.screen.question.luck) scorer.leaveToLuck();
  taps = 0;
  for (const seq of seqs.slice(opening + 1)) {
    const [before, after] = [referee.view(null, seq - 1), referee.view(null, seq)];
    const { move } = referee.moment(seq).played;
    const [verb, ...words] = move.split(' ');
    if (['choose', 'accept', 'decline'].includes(verb)) {
      // A card or a place is chosen on the table, and the phone does not ask.
      const id = verb === 'choose' ? `@${words[0]}` : verb;
      if (scorer.screen.question.invention) tap(guide.renamed?.(hand, id, before) ?? id);
    } else if (verb === 'use') {
      tap(guide.renamed?.(hand, move, before) ?? move);
    } else {
      guide.move(hand, { verb, words, seq, before, after });
    }
    if (after.turnNumber === before.turnNumber && seq < referee.seq) continue;
    if (after.result) guide.end?.(hand);
    if (!after.invented?.question) compare(seq);
    turns.push(taps);
    taps = 0;
  }
  expect(luck).toEqual([]);
  expectSameAfterReload(companion, referee, scorer);
  return turns;
}

export function median(counts: number[]): number {
  return counts.toSorted((one, other) => one - other)[Math.floor(counts.length / 2)];
}

export const numbersOf = ({ figures }) => figures.map(({ value }) => value);

/** What every companion must meet with inventions that nobody has thought of. */
export function testRandomInventions(game, companion, guide, rules) {
  const drawn = (seed, amount) =>
    randomInventions(vocabularyOf(game), amount, createRandom(seed, 'companion'));
  const isWorkedOut = (invention) => {
    const { state } = startGame(game, { seed: 0, rules, inventions: [invention] }).moment(0);
    return state.invented.compiled.clauses.every((clause) => isKnown(companion.unseen, clause));
  };
  const seeds = Array.from({ length: Number(process.env.HOMEBRAWL_GAMES ?? 3) }, (_, seed) => seed);

  test.each(seeds)(
    'agrees with the referee under random inventions that it can know (%i)',
    (seed) => {
      let inventions = [];
      for (let round = 0; inventions.length < 2; round++) {
        inventions = drawn(`${seed} ${round}`, 6).filter(isWorkedOut);
      }
      expectAgreement(played(game, { seed, rules, inventions }), companion, guide);
    },
  );

  test.each(seeds)('takes any taps and corrections under any inventions (%i)', (seed) => {
    const random = createRandom(seed, 'taps');
    const referee = startGame(game, { seed, rules, inventions: drawn(seed, 4) });
    const scorer = new Scorer(companion, referee, [], ({ choices }) => random.pick(choices));
    for (let taps = 0; taps < 150; taps++) {
      const { question, result, isPartWay } = scorer.screen;
      if (result && !isPartWay) scorer.undo();
      else if (isPartWay || scorer.first === null || random.below(5) > 0) {
        scorer.tap(random.pick(question.choices).id);
      } else {
        const { id, takes } = random.pick(scorer.dials);
        const { min = 0, max = takes === 'switch' ? 1 : takes.length - 1 } = takes;
        scorer.correct(id, min + random.below(max - min + 1));
      }
    }
    if (scorer.screen.isPartWay) scorer.undo();
    expectSameAfterReload(companion, referee, scorer);
  });
}
