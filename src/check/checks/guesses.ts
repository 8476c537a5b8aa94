import { copyOf } from '../../engine/input.ts';
import { legalTexts, refusalOf } from '../../engine/moves.ts';
import { quote } from '../../engine/words.ts';
import { isInventionMove } from '../../inventions/moves.ts';
import { isKitGame } from '../../kit/definition.ts';
import { moveInWords } from '../../kit/notation.ts';
import { GameState } from '../../kit/state.ts';
import type { Check } from '../check.ts';
import { differenceOf, inWords, notJsonIn, shown } from '../data.ts';
import { fail } from '../fault.ts';
import type { Question, Sample } from '../sample.ts';
import { strayMoves } from '../stray-moves.ts';

const ONLY_WHAT_IS_SEEN = 'It must read only what that player can see.';

export const offers: Check = {
  claim: 'Moves, refusals and prompts follow from what their player can see.',
  samples: 16,
  inspect(sample) {
    for (const question of sample.questions(8)) checkMoversGuess(sample, question);
  },
};

export const guesses: Check = {
  claim: "A bot's guess at what is hidden agrees with all that it can see.",
  samples: 16,
  inspect(sample) {
    for (const question of sample.questions(8)) checkViews(sample, question);
  },
};

function checkViews(sample: Sample, { seq }: Question): void {
  const { game, referee, random } = sample;
  for (const seat of sample.seats) {
    const view = referee.view(seat, seq);
    const whose = `${sample.nameOf(seat)}'s view`;
    const stray = notJsonIn(view);
    if (stray) fail('broken-promise', `In ${whose}, ${stray.path} is ${quote(stray.value)}.`);

    const difference = differenceOf(view, game.view(game.deal(copyOf(view), random), seat));
    if (!difference) continue;
    fail(
      'leak',
      `${whose} differs from that of a game dealt from it, so it may show what is hidden: ` +
        `${inWords(difference)}.`,
    );
  }
}

/** Whatever the mover is offered or told must be the same in any deal that the view allows. */
function checkMoversGuess(sample: Sample, { seq, state, mover }: Question): void {
  const { game, referee, random } = sample;
  const guess = game.deal(referee.view(mover, seq), random);
  const name = sample.nameOf(mover);
  const demandSame = (what: string, told: (dealt: object) => unknown, culprit: string): void => {
    const [one, other] = [told(state), told(guess)];
    if (!differenceOf(one, other)) return;
    fail(
      'leak',
      `${what} would give a secret away to ${name}: ${shown(one)} here, but ${shown(other)} if ` +
        `what is hidden lay otherwise. Look at ${culprit}. ${ONLY_WHAT_IS_SEEN}`,
    );
  };

  if (differenceOf(game.legalMoves(state), game.legalMoves(guess))) {
    demandSame('The legal moves', (dealt) => legalTexts(game, dealt), 'each "require" and "among"');
  }
  for (const move of strayMoves(sample, state, 2)) {
    const refusal = (dealt: object): string | null => refusalOf(game, dealt, move);
    demandSame(`The refusal of ${quote(move)}`, refusal, 'its sentence and its conditions');
  }

  // The kit makes its words from a guess, so these would not leak, but would tell of the guess.
  if (!isKitGame(game) || !game.kit.cards) return;
  const { prompt, codes } = game.kit;
  const named = (dealt: object): GameState => GameState.named(dealt as GameState, referee.names);
  if (prompt) demandSame('The prompt', (dealt) => prompt(named(dealt)), '"prompt"');
  const move = random.pick(game.legalMoves(state));
  if (isInventionMove(move)) return;
  const verb = codes.verbOf(move);
  const order = (dealt: object): string => moveInWords(named(dealt), verb, move);
  demandSame(`The words for ${quote(game.formatMove(state, move))}`, order, 'its "inWords"');
}
