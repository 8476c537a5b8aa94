import colours from 'picocolors';
import { describe, expect, test } from 'vitest';
import { menuOf } from '../../src/cli/play/menu.ts';
import { handedOver, named } from '../../src/cli/play/players.ts';
import { Session } from '../../src/cli/play/session.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { findGame, GAMES } from '../../src/games/catalogue.ts';
import { expectToFit } from './command.ts';

const VERSUS_BOT = [{}, { bot: 'normal' }];
const TWO_PEOPLE = [{ name: 'Ana' }, { name: 'Bo' }];

function begin(id: string, seats: object[], rules = {}) {
  return startGame(findGame(id), { seats: named(seats), rules, seed: 'session' });
}

/** Plays at a pretend terminal. `answer` sees the prompt, and all that has not been wiped. */
async function sitAt(referee, answer: (screen: string, prompt: string) => string | null) {
  let screen = '';
  let everything = '';
  const terminal = {
    interactive: true,
    interrupted: false,
    paint: colours.createColors(false),
    show(lines: readonly string[]) {
      const text = lines.map((line) => `${line}\n`).join('');
      screen += text;
      everything += text;
    },
    ask: async (prompt: string) => answer(screen, prompt),
    wipe: () => void (screen = ''),
  };
  await new Session(referee, terminal, () => {}).play();
  return everything;
}

function typing(...lines: string[]) {
  return () => lines.shift() ?? null;
}

const isCurtain = (prompt: string) => prompt.startsWith('Press Enter');

describe('against a bot', () => {
  test.each(GAMES)('$name can be finished by picking numbers, in 80 columns', async (game) => {
    const referee = begin(game.id, VERSUS_BOT, { turnLimit: 20 });
    const random = createRandom(game.id, 'picks');
    const shown = await sitAt(referee, () => String(random.below(10)));
    expect(referee.result).not.toBeNull();
    expectToFit(shown);
  });

  test('a refused move gives its reason, and the game goes on', async () => {
    const referee = begin('colosseum', VERSUS_BOT);
    const shown = await sitAt(referee, typing('atack', '99', '1'));
    expect(shown).toContain('"atack" is not a move');
    expect(shown).toContain('There is no choice "99"');
    expect(referee.seq).toBeGreaterThan(0);
  });

  test("undo takes back a move and the bot's answer", async () => {
    const referee = begin('triad', VERSUS_BOT);
    const asked: number[] = [];
    await sitAt(referee, () => {
      asked.push(referee.seq);
      if (asked.length < 3) return referee.legalMoves()[0];
      return asked.length === 3 ? 'undo' : 'quit';
    });
    expect(asked[2] - asked[1]).toBe(2);
    expect(asked[3]).toBe(asked[1]);
  });

  test('hint and help play nothing', async () => {
    const referee = begin('colosseum', VERSUS_BOT);
    const shown = await sitAt(referee, typing('hint', 'help', 'undo', 'quit', '1'));
    expect(shown).toMatch(/active \w+ +\d+% to win +\S/);
    expect(shown).toContain('energy <');
    expect(shown).toContain('There is no move to take back.');
    expect(referee.seq).toBe(0);
    expectToFit(shown);
  });

  test('the first words of a move narrow the list', async () => {
    const referee = begin('triad', VERSUS_BOT);
    while (referee.toMove !== 0 || !referee.legalMoves()[0].startsWith('place')) {
      referee.play(referee.legalMoves()[0]);
    }
    const wanted = referee.legalMoves().at(-1);
    const [verb, card, cell] = wanted.split(' ');
    const seq = referee.seq;
    await sitAt(referee, typing(`${verb} ${card}`.toUpperCase(), cell));
    expect(referee.moment(seq + 1).played.move).toBe(wanted);
  });
});

describe('between two people', () => {
  test("no screen holds a card from a hand that is not its reader's", async () => {
    const referee = begin('colosseum', TWO_PEOPLE);
    const seen = { curtains: 0, ownCards: 0 };
    const leaks: string[] = [];

    await sitAt(referee, (screen, prompt) => {
      const reader = isCurtain(prompt) ? null : referee.toMove;
      const isShown = (card: string) => new RegExp(`\\b${card}\\b`).test(screen);
      const known = JSON.stringify([referee.view(reader), referee.log(reader)]);
      for (const [seat, { hand }] of referee.position().seats.entries()) {
        if (seat === reader) seen.ownCards += hand.filter(isShown).length;
        else leaks.push(...hand.filter((card) => isShown(card) && !known.includes(card)));
      }
      if (reader === null) seen.curtains++;
      if (referee.seq >= 40) return 'quit';
      return reader === null ? '' : referee.legalMoves()[0];
    });
    expect(leaks).toEqual([]);
    expect(seen.curtains).toBeGreaterThan(3);
    expect(seen.ownCards).toBeGreaterThan(20);
  });

  test('a move typed at the curtain does not lift it', async () => {
    const prompts: string[] = [];
    const next = typing('1', 'end', '');
    await sitAt(begin('colosseum', TWO_PEOPLE), (_, prompt) => {
      prompts.push(prompt);
      return next();
    });
    expect(prompts.map(isCurtain)).toEqual([true, true, true, false]);
  });
});

test('a seat that changes hands keeps a chosen name, and loses a made-up one', () => {
  const seats = [{ name: 'You' }, { name: 'Rex', bot: 'easy' as const }];
  expect(handedOver(seats, [{ bot: 'hard' }, { bot: undefined }])).toEqual([
    { name: 'Hard bot', bot: 'hard' },
    { name: 'Rex' },
  ]);
});

describe('a menu', () => {
  const many = ['boss', 'general1'].flatMap((figure) =>
    Array.from({ length: 100 }, (_, hex) => `move ${figure} g${hex}`),
  );
  const entries = (moves: string[]) => menuOf(moves).map(({ key, text }) => `${key} ${text}`);

  test('lists a few moves whole', () => {
    expect(entries(['bench JS', 'bench QH', 'end'])).toEqual(['1 bench JS', '2 bench QH', '3 end']);
  });

  test('narrows hundreds word by word', () => {
    expect(entries([...many, 'end'])).toEqual(['1 move', '2 end']);
    expect(entries(many)).toEqual(['1 move boss', '2 move general1']);
    expect(menuOf(many)[0].moves).toHaveLength(100);
  });

  test('offers a move that is also the start of longer ones', () => {
    const blocks = ['block', ...many.map((move) => `block ${move}`)];
    expect(menuOf(blocks)[0]).toEqual({ key: '1', text: 'block', moves: ['block'] });
  });

  test('numbers cells by their own numbers', () => {
    expect(entries(['place a 3', 'place a 7'])).toEqual(['3 place a 3', '7 place a 7']);
  });
});
