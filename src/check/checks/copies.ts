// A game is copied in three ways: as a clone, as a record and as a position.

import { RandomChance } from '../../engine/chance.ts';
import { HomebrawlError } from '../../engine/errors.ts';
import { copyOf } from '../../engine/input.ts';
import { legalTexts } from '../../engine/moves.ts';
import { readRecord } from '../../engine/record.ts';
import type { Referee } from '../../engine/referee.ts';
import { resumeGame } from '../../engine/resume.ts';
import { startGame } from '../../engine/start.ts';
import type { Check } from '../check.ts';
import { differenceOf, inWords, snapshotOf } from '../data.ts';
import { fail } from '../fault.ts';
import type { Moment, Sample } from '../sample.ts';

export const clones: Check = {
  claim: 'Thinking ahead leaves the real game alone.',
  samples: 16,
  inspect(sample) {
    const { game, random } = sample;
    for (const { seq, state, mover } of sample.questions(3)) {
      const clone = game.clone(state);
      const view = game.view(clone, mover);
      const before = { state: snapshotOf(state), view: copyOf(view) };

      sample.at(seq, 'In playing on from here:');
      for (let moves = 0; moves < 60 && game.toMove(clone) !== null; moves++) {
        game.apply(clone, random.pick(game.legalMoves(clone)), new RandomChance(random));
      }
      const change = differenceOf(before, { state: snapshotOf(state), view });
      if (change) fail('unrepeatable', `a copy of the game changed the original's ${change.path}.`);
    }
  },
};

export const saves: Check = {
  claim: 'A game can be saved and opened after any move.',
  samples: 16,
  inspect(sample) {
    const whole = (referee: Referee): object => ({
      record: referee.record(),
      position: referee.position(),
      legalMoves: referee.legalMoves(),
      views: sample.viewers.map((viewer) => referee.view(viewer)),
      logs: sample.viewers.map((viewer) => referee.log(viewer)),
    });
    for (const { seq } of sample.questions(3)) {
      const saved = sample.upTo(seq);
      const difference = differenceOf(whole(saved), whole(reopened(saved)));
      if (difference) fail('unrepeatable', `A game and its save differ: ${inWords(difference)}.`);
    }
  },
};

export const positions: Check = {
  claim: 'A game can start from the position at the start of any turn.',
  samples: 16,
  inspect(sample) {
    const { referee, inspection } = sample;
    let lastTurn = Infinity;
    for (const moment of sample.moments()) {
      const { turnNumber, turn, toMove, invented } = referee.view(null, moment.seq);
      const isStart = turnNumber > lastTurn && toMove !== null;
      lastTurn = turnNumber;
      if (!isStart || (moment.seq % 3 !== 0 && !sample.isThorough)) continue;
      if (invented && sample.game.isMidTurn?.(moment.state)) continue;
      // A turn that opens by asking another seat has no start to stand at.
      if (toMove !== turn && !inspection.settings.isStrict) continue;

      const problem = positionProblem(sample, moment, turnNumber);
      if (!problem) continue;
      const message = `A game cannot start from one of its own positions. ${problem}`;
      inspection.doubt('broken-promise', 'positions', message);
    }
  },
};

function reopened(referee: Referee): Referee {
  return resumeGame(referee.game, readRecord(referee.record()), referee.terms.seed);
}

function positionProblem(sample: Sample, { state }: Moment, turnNumber: number): string | null {
  const { game, script } = sample;
  const position = copyOf(game.toPosition(state));
  try {
    const loaded = startGame(game, { ...script.terms, position });
    // A first turn may skip a step, which a position does not record.
    const legal = turnNumber > 1 ? legalTexts(game, state) : loaded.legalMoves();
    const difference =
      differenceOf(position, loaded.position()) ??
      differenceOf(position, reopened(loaded).position()) ??
      differenceOf({ moves: legal.toSorted() }, { moves: loaded.legalMoves().toSorted() });
    return difference && `Once it is loaded, ${inWords(difference)}.`;
  } catch (error) {
    if (error instanceof HomebrawlError) return error.message;
    throw error;
  }
}
