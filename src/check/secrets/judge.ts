// Rules may tell something of a secret on purpose: "go fish", "hit", "two are right". So what they
// say or put on the table is a leak only if it spells the secret out while that is still hidden.

import type { Seat } from '../../engine/game.ts';
import type { Referee } from '../../engine/referee.ts';
import { quote } from '../../engine/words.ts';
import { isKitGame, type Declarations } from '../../kit/definition.ts';
import type { Holder } from '../../kit/layout.ts';
import type { Zone } from '../../kit/zones/zone.ts';
import { shown, type Difference } from '../data.ts';
import { fail } from '../fault.ts';
import type { Sample } from '../sample.ts';
import { isSpeltOut } from './spelling.ts';
import type { Twin } from './twin.ts';

/** A viewer who has been shown nothing can tell a game from its twin. */
export interface Suspicion {
  readonly twin: Twin;
  readonly viewer: Seat | null;
  readonly seq: number;
  readonly difference: Difference;
}

const ONLY_LOOK = 'must read only what the mover can see.';
const SHOW_IT = 'If it is meant to be seen, use game.show, game.lift or game.openSecrets.';

/** For each part of a perception: what it is called, and what to do about it. */
const CHANNELS: Readonly<Record<string, readonly [name: string, help: string]>> = {
  log: ['the log', `Everybody hears game.say. ${SHOW_IT}`],
  events: ['the events', SHOW_IT],
  view: ['the view', `Everybody sees a note, a counter and a grid. ${SHOW_IT}`],
  legalMoves: ['the legal moves', `Each "require" and "among" ${ONLY_LOOK}`],
  refusals: ['a refusal', `Its sentence and its conditions ${ONLY_LOOK}`],
  prompt: ['the prompt', `It ${ONLY_LOOK}`],
  botMoves: ["a bot's move", `A bot ${ONLY_LOOK}`],
};
const TELLINGS = ['log', 'events', 'view'];

export function judge(sample: Sample, suspicion: Suspicion): void {
  const { game, inspection, referee } = sample;
  const { twin, viewer, seq, difference } = suspicion;
  const [part = '', ...path] = difference.path.split('.');
  const [channel, help] = CHANNELS[part] ?? ['', ''];
  const where = part === 'view' ? `${channel}, at ${path.join('.')}` : channel;
  const otherwise = `if the hidden ${quote(twin.secret.truth)} were ${quote(twin.other)}`;
  const leak = (): never =>
    fail(
      'leak',
      `A secret leaks to ${sample.nameOf(viewer)} through ${where}: it has ` +
        `${shown(difference.one)}, but would have ${shown(difference.other)} ${otherwise}. ${help}`,
    );

  if (inspection.settings.isStrict || !isKitGame(game) || !TELLINGS.includes(part)) return leak();
  if (viewer === null || isTimeToTell(referee, suspicion)) return;
  if (isUsedUp(game.kit, referee, suspicion)) return;
  if (!isAnswerAboutACell(game.kit, referee, suspicion)) {
    const [held, otherHeld] = [referee, twin.referee].map((one) =>
      hiddenIn(game.kit, one, seq, 'hand'),
    );
    if (isSpeltOut(sample, game.kit, suspicion, held !== otherHeld)) leak();
  }

  const { played } = referee.moment(seq);
  inspection.advise(
    'secrets',
    `${sample.nameOf(viewer)} learns something of a secret from ` +
      `${played ? quote(played.move) : 'the set-up'}, which would go another way ${otherwise}. ` +
      'That is fine if you mean it, but bots will not take the hint.',
  );
}

/** Cards are often named as the game ends, or as their holder goes out. */
function isTimeToTell(original: Referee, { twin, seq }: Suspicion): boolean {
  const { game } = original;
  return [original, twin.referee].some((referee) => {
    const inPlay = (step: number): number =>
      game.seatsInPlay?.(referee.moment(step).state).length ?? 0;
    return (
      game.result(referee.moment(seq).state) !== null || (seq > 0 && inPlay(seq) < inPlay(seq - 1))
    );
  });
}

/** What some of a game's hidden zones hold after a step, as text to compare. */
function hiddenIn(kit: Declarations, referee: Referee, seq: number, kind?: Zone['kind']): string {
  const position = referee.game.toPosition(referee.moment(seq).state) as Holder;
  const holders = [position, ...(position.seats as Holder[])];
  const zones = Object.entries({ ...kit.zones, ...kit.each }).filter(
    ([, zone]) => zone.seenBy !== 'everybody' && zone.kind === (kind ?? zone.kind),
  );
  return JSON.stringify(zones.map(([name]) => holders.map((holder) => holder[name])));
}

/** Whether nothing that is hidden tells the two games apart any more, as when bids are cleared. */
function isUsedUp(kit: Declarations, original: Referee, { twin, seq }: Suspicion): boolean {
  if (hiddenIn(kit, original, seq) !== hiddenIn(kit, twin.referee, seq)) return false;
  if (seq > twin.secret.seq || twin.secret.draw !== null) return true;
  // A secret choice that goes straight onto the table was never hidden, unless it answers another.
  return hiddenIn(kit, original, seq, 'secret') !== hiddenIn(kit, original, seq - 1, 'secret');
}

/** As in "It hit a ship", where a move is told what lies on a board. */
function isAnswerAboutACell(
  kit: Declarations,
  original: Referee,
  { twin, seq }: Suspicion,
): boolean {
  if (seq === twin.secret.seq) return false;
  return hiddenIn(kit, original, seq, 'spread') !== hiddenIn(kit, twin.referee, seq, 'spread');
}
