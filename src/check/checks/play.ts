import { RecordedChance } from '../../engine/chance.ts';
import { must } from '../../engine/errors.ts';
import { readMove } from '../../engine/moves.ts';
import { Story } from '../../engine/story.ts';
import { quote } from '../../engine/words.ts';
import type { Check } from '../check.ts';
import { differenceOf, inWords, notJsonIn } from '../data.ts';
import { fail } from '../fault.ts';
import { unlessRefused } from '../random-terms.ts';
import type { Moment, Sample } from '../sample.ts';
import { failToRepeat } from '../script.ts';
import { survey } from '../survey.ts';

export const play: Check = {
  claim: 'Games play without an error, and the same way every time.',
  samples: 16,
  inspect(sample) {
    const { game, script, referee } = sample;
    for (const moment of sample.moments()) {
      checkValues(sample, moment);
      checkListing(sample, moment);
      if (moment.seq > 0) checkRepeats(sample, moment);
    }
    const difference = script.reached && differenceOf(script.reached, referee.position());
    if (difference) failToRepeat(inWords(difference));

    sample.at(0);
    const chance = new RecordedChance(script.opening, null);
    const again = unlessRefused(() => game.toPosition(game.start(script.terms, chance)));
    const inSetUp = differenceOf(game.toPosition(referee.moment(0).state), again);
    if (inSetUp) failToRepeat(again ? inWords(inSetUp) : 'their set-ups asked for different luck');
  },
  explore({ inspection }) {
    inspection.place = null;
    inspection.guarded(() => inspection.settings.file?.load());
  },
};

export const rarities: Check = {
  claim: 'So do many more, under every mix of house rules and players.',
  explore: survey,
};

export function checkValues({ game }: Sample, { state }: Moment): void {
  const stray = notJsonIn(game.toPosition(state));
  if (!stray) return;
  fail(
    'error',
    `${stray.path} became ${quote(stray.value)}, which cannot be saved or sent. ` +
      'A zone holds only numbers, text, true, false, null, and lists and plain objects of them.',
  );
}

function checkListing({ game }: Sample, { state }: Moment): void {
  const copy = game.clone(state);
  const before = JSON.stringify(game.toPosition(copy));
  const legal = game.legalMoves(copy);
  const change = differenceOf(JSON.parse(before), game.toPosition(copy));
  if (change) {
    fail(
      'unrepeatable',
      `Listing the legal moves changed ${change.path}. A "require" or an "among" may only look: ` +
        'check it for = in place of ===, and for sort, pop or splice.',
    );
  }
  if (new Set(legal).size < legal.length) fail('broken-promise', 'A legal move is listed twice.');
}

/** Plays a move again, now that the whole game has been played since. */
function checkRepeats({ game, referee }: Sample, { seq, state }: Moment): void {
  const { played, chance, story } = referee.moment(seq);
  const [again, retold] = [game.clone(referee.moment(seq - 1).state), new Story()];
  const isPlayed = unlessRefused(() => {
    const move = readMove(game, again, must(played).move);
    game.apply(again, move, new RecordedChance(chance, null), retold);
    return true;
  });
  if (!isPlayed) failToRepeat(`${quote(played?.move)} could be played in only one`);

  const difference = differenceOf(
    { ...game.toPosition(state), result: game.result(state), log: story.inFull() },
    { ...game.toPosition(again), result: game.result(again), log: retold.inFull() },
  );
  if (difference) failToRepeat(inWords(difference));
}
