import { createHash } from 'node:crypto';
import { refusalOf, verbOf } from '../../src/engine/moves.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { seatsOf } from '../support/play.ts';

// Stored playthroughs hold digests of exactly what this file gathers, so it must not change.

export const PARTS = [
  'legal moves',
  'disguised moves',
  'views',
  'events',
  'log',
  'prompts',
  'moves in words',
  'position',
  'refusals',
];
export const DIGEST_LENGTH = 3;

const WORDED = 6;
const PROBES = 5;

export function fileOf(game) {
  return new URL(`../stored/playthroughs/${game.id}.json`, import.meta.url);
}

export function digestOf(data, length = DIGEST_LENGTH) {
  return createHash('md5').update(JSON.stringify(data)).digest('base64url').slice(0, length);
}

/** The rules are left out here and in views, so that a game may gain an option. */
export function endingOf(referee) {
  const seen = [...seatsOf(referee), null];
  const logs = seen.map((seat) => referee.foldedLog(seat));
  return digestOf([{ ...referee.record(), rules: null }, logs], 12);
}

/** Plays a stored game, and gives every part of the set-up and of each move, in PARTS' order. */
export function* stepsOf(game, { request, moves }) {
  const referee = startGame(game, request);
  const random = createRandom(request.seed, 'probes');
  const byVerb = groupedByVerb(moves);
  for (let seq = 0; seq <= moves.length; seq++) {
    if (seq > 0) referee.play(moves[seq - 1]);
    yield { referee, seq, parts: partsOf(referee, byVerb, random) };
  }
}

function groupedByVerb(moves) {
  const verbs = [...new Set(moves.map(verbOf))];
  return new Map(verbs.map((verb) => [verb, moves.filter((move) => verbOf(move) === verb)]));
}

function partsOf(referee, byVerb, random) {
  const { game, names, seq, toMove } = referee;
  const { state } = referee.moment();
  const viewers = [...seatsOf(referee), null];
  const views = viewers.map((seat) => referee.view(seat));
  const legal = game.legalMoves(state);
  const texts = referee.legalMoves();
  const some = toMove === null ? [] : Array.from({ length: WORDED }, () => random.pick(legal));
  const probes = toMove === null ? [] : probesOf(texts, byVerb, random);

  return [
    [toMove, texts],
    some.map((move) => game.disguiseMove?.(state, move) ?? game.formatMove(state, move)),
    views.map((view) => ({ ...view, rules: null })),
    viewers.map((seat) => referee.moment().story.seenBy(seat)),
    viewers.map((seat) => referee.log(seat, seq, seq)),
    toMove === null ? [] : views.map((view) => game.prompt(view, names)),
    some.map((move) => game.moveInWords(views[toMove], move, names)),
    referee.position(),
    probes.map((probe) => [probe, refusalOf(game, state, probe)]),
  ];
}

/** Moves from other moments of the game, and legal ones with a word changed, lost or added. */
function probesOf(legal, byVerb, random) {
  const elsewhere = () => random.pick(byVerb.get(random.pick([...byVerb.keys()])));
  const nearMiss = () => {
    const words = random.pick(legal).split(' ');
    const other = random.pick(byVerb.get(words[0]) ?? legal).split(' ');
    const place = 1 + random.below(Math.max(words.length, other.length) - 1);
    words[place] = other[place] ?? '';
    return words.join(' ');
  };
  const garbled = () => {
    const words = elsewhere().split(' ');
    words[1 + random.below(words.length)] = random.pick(['', 'x', '0', '99']);
    return words.join(' ');
  };
  const makers = [elsewhere, elsewhere, elsewhere, nearMiss, nearMiss, nearMiss, nearMiss, garbled];
  return Array.from({ length: PROBES }, () => random.pick(makers)());
}
