import { legalTexts, moveWording } from '../../engine/moves.ts';
import type { Check } from '../check.ts';
import { shown } from '../data.ts';
import { fail } from '../fault.ts';
import type { Saying } from '../inspection.ts';
import type { Sample } from '../sample.ts';

/** What JavaScript writes for a value that is missing, or is not text. */
const SLIP = /\bundefined\b|\bNaN\b|\[object \w+\]|\{whose? \d\}/;
const WHOLE_SENTENCE = /\p{L}.*[\p{Sentence_Terminal}…]\P{L}*$/u;

const PLACES: Readonly<Record<Saying, string>> = {
  log: 'The log',
  prompt: 'A prompt',
  refusal: 'A refusal',
  order: 'A move in words',
  reason: "A hint's reason",
  rule: 'The rule book',
};

export const words: Check = {
  claim: 'The log, the prompts and the rule book have no gaps.',
  inspect(sample) {
    const { game, referee, random } = sample;
    sample.at(0);
    for (const entry of game.rulebook(referee.terms.rules).flatMap(({ entries }) => entries)) {
      const text = entry.kind === 'text' ? entry.text : JSON.stringify([entry.head, entry.rows]);
      checkSaying(sample, 'rule', text);
    }

    for (const { seq } of sample.moments()) {
      const lines = new Set(sample.viewers.flatMap((viewer) => referee.log(viewer, seq, seq)));
      for (const line of lines) checkSaying(sample, 'log', line);
    }
    for (const line of referee.foldedLog(null)) checkSaying(sample, 'log', line);

    for (const { seq, state, mover } of sample.questions(6)) {
      const view = referee.view(mover, seq);
      checkSaying(sample, 'prompt', game.prompt(view, referee.names));
      checkSaying(sample, 'prompt', game.prompt(referee.view(null, seq), referee.names));
      const some = random.shuffle(legalTexts(game, state)).slice(0, 12);
      for (const order of some.map(moveWording(game, view, referee.names))) {
        checkSaying(sample, 'order', order);
      }
    }
  },
};

export function checkSaying({ inspection }: Sample, saying: Saying, text: unknown): void {
  const place = PLACES[saying];
  if (typeof text !== 'string') fail('words', `${place} is ${shown(text)}, and should be text.`);
  inspection.settings.hear?.(saying, text);

  const slip = SLIP.exec(text);
  if (slip) {
    const near = text.slice(Math.max(0, slip.index - 80), slip.index + 80);
    const help = slip[0].startsWith('[') ? 'For a card, write card.name.' : 'A value is missing.';
    fail('words', `${place} has ${shown(slip[0])} in it: ${shown(near)} ${help}`);
  }
  if (saying === 'order' && text.endsWith('.')) {
    inspection.doubt('words', saying, `${place} needs no full stop: ${shown(text)}`);
  } else if (saying !== 'order' && saying !== 'rule' && !WHOLE_SENTENCE.test(text)) {
    inspection.doubt('words', saying, `${place} should end with a full stop: ${shown(text)}`);
  }
}
