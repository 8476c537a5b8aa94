import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import duel from '../../examples/duel.ts';
import magpies from '../../examples/magpies.ts';
import ripples from '../../examples/ripples.ts';
import wobble from '../../examples/wobble.ts';
import { createRandom } from '../../src/engine/random.ts';
import { startGame } from '../../src/engine/start.ts';
import { addGame } from '../../src/games/catalogue.ts';
import { defineGame, grid, pile, PLAYING_CARDS } from '../../src/kit/index.ts';
import { LocalSession } from '../../src/web/play/local-session.ts';
import { Stage } from '../../src/web/play/stage.ts';
import { framesOf } from '../../src/web/tables/kit/acting/frames.ts';
import { describeThrow, throwsOpenDice } from '../../src/web/tables/kit/acting/throws.ts';
import { offersOf } from '../../src/web/tables/kit/choosing/offers.ts';
import { refusalOf } from '../../src/web/tables/kit/choosing/refusal.ts';
import { keyOf, routesOf, touchOfCell } from '../../src/web/tables/kit/choosing/routes.ts';
import {
  afterButton,
  afterTouch,
  fitsOf,
  litBy,
} from '../../src/web/tables/kit/choosing/selection.ts';
import { guessFrom, seenAt, sitesOf } from '../../src/web/tables/kit/game.ts';
import { looksOf } from '../../src/web/tables/kit/pieces/card-looks.ts';
import bazaar from '../kit/crowded/bazaar.ts';
import raid from '../kit/crowded/raid.ts';
import siege from '../kit/crowded/siege.ts';
import * as small from '../kit/small-games.ts';

vi.mock('../../src/web/sound/sounds.ts', () => ({ playSound: () => undefined }));

const GAMES = [ripples, magpies, wobble, duel, bazaar, raid, siege, ...Object.values(small)];
const PEOPLE = ['Ana', 'Ben', 'Cy'].map((name) => ({ name }));

function begin(game, position?) {
  const seats = PEOPLE.slice(0, position ? 2 : game.seats.max);
  return startGame(game, { seats, position, seed: 'table' });
}

function routesAt(referee) {
  const { game } = referee;
  const view = referee.view(referee.view(null).toMove);
  return routesOf({ game, view, guess: guessFrom(game, view) }, referee.legalMoves());
}

/** The same referee, before each of a random game's first moves. */
function* positionsOf(game) {
  const referee = begin(game);
  const random = createRandom(game.id, 'moves');
  while (referee.seq < 25 && !referee.view(null).result) {
    yield referee;
    referee.play(random.pick(referee.legalMoves()));
  }
}

/** Taps things in turn: a button by its label, or a touch. Gives the move, refusal or buttons. */
function tapping(referee, ...taps) {
  const routes = routesAt(referee);
  let selection = {};
  const buttons = () => offersOf(routes, selection, referee.names).buttons;
  for (const tap of taps) {
    const response =
      typeof tap === 'string'
        ? afterButton(routes, buttons().find(({ label }) => label === tap)!.leadsTo)
        : afterTouch(routes, selection, tap);
    if ('play' in response) return response.play;
    if ('refuse' in response) return refusalOf(routes, response.refuse, referee.names);
    selection = response.select;
  }
  return buttons().map(({ label }) => label);
}

describe.each(GAMES.map((game) => [game.id, game]))('%s', (_, game) => {
  test('each legal move is played by tapping only what is lit', () => {
    const random = createRandom(0, 'routes');
    for (const referee of positionsOf(game)) {
      const routes = routesAt(referee);
      for (const { text, verb, touches } of [1, 2, 3, 4].map(() => random.pick(routes.all))) {
        let response: ReturnType<typeof afterTouch> = { select: {} };
        for (let taps = 0; 'select' in response && taps <= touches.length; taps++) {
          const selection = response.select;
          const [step] = fitsOf(routes, selection).find(({ route }) => route.text === text)!.left;
          const isOnTable = step !== undefined && !routes.places.get(verb)![step].inDock;
          if (isOnTable && litBy(routes, selection).has(keyOf(touches[step]))) {
            response = afterTouch(routes, selection, touches[step]);
          } else {
            const { buttons } = offersOf(routes, selection, referee.names);
            response = afterButton(
              routes,
              buttons.find(({ moves }) => moves.includes(text))!.leadsTo,
            );
          }
        }
        expect(response).toEqual({ play: text });
      }
    }
  });

  test('as a move is acted out, no card is lost or doubled, and each pile ends at its size', () => {
    for (const referee of positionsOf(game)) {
      if (referee.seq === 0) continue;
      for (const viewer of [0, null]) {
        const before = referee.view(viewer, referee.seq - 1);
        const { events, view } = referee.step(viewer);
        const sites = sitesOf(guessFrom(game, view)).filter(({ zone }) => 'pilesIn' in zone);
        const sizes = (seen) =>
          sites
            .flatMap((site) => seenAt(seen, site))
            .map(({ cards, hidden }) => cards.length + hidden);
        const total = (seen) => sizes(seen).reduce((sum, size) => sum + size, 0);

        const frames = framesOf(game, before, events, view);
        expect(frames.map(total)).toEqual(events.map(() => total(view)));
        expect(sizes(frames.at(-1))).toEqual(sizes(view));
      }
    }
  });
});

describe('choosing by touch', () => {
  const card = (id: string, copy?: number) => ({
    area: 'seats.0.hand',
    value: magpies.kit.cards!.ids.indexOf(id),
    copy,
  });
  const ben = { area: 'seats', value: 1 };
  const nesting = () =>
    begin(magpies, { seats: [{ hand: ['key', 'key', 'ring'] }, { hand: ['pin'] }] });

  test('a card and a rival may be tapped in either order', () => {
    expect(tapping(nesting(), card('ring'), ben)).toBe('swap 1 ring');
    expect(tapping(nesting(), ben, card('ring'))).toBe('swap 1 ring');
  });

  test('a thing with several uses waits for its button, which says what it will do', () => {
    expect(tapping(nesting(), card('key', 0))).toEqual(['Nest a key and its twin', 'Swap']);
    expect(tapping(nesting(), ben)).toEqual(['Swap', "Peek at Ben's hand"]);
    expect(tapping(nesting(), 'Nest', card('key', 1))).toBe('nest key');
  });

  test('a second tap puts a card down, and a tap on another picks that up', () => {
    expect(tapping(nesting(), card('key', 0), card('key', 0))).toEqual(['Nest', 'Swap', 'Peek']);
    expect(tapping(nesting(), card('key', 0), card('ring'), ben)).toBe('swap 1 ring');
  });

  test("what is not allowed gets the game's own sentence", () => {
    expect(tapping(nesting(), 'Nest', card('ring'))).toBe('Only a pair can go in your nest.');
    expect(tapping(nesting(), card('ring'), 'Nest')).toBe('Only a pair can go in your nest.');
    expect(tapping(begin(small.cups), 'Doubt')).toBe('Nothing has been claimed.');
    expect(tapping(begin(small.sticks, { sticks: 2, seats: [{}, {}] }), '3')).toBe(
      'There are not so many left.',
    );

    const cell = (row: number, column: number) => ({ area: 'field', value: row * 13 + column });
    expect(tapping(begin(siege), cell(0, 0))).toBe('Move one of your own.');
    expect(tapping(begin(siege), cell(8, 2), cell(0, 0))).toBe('A piece moves one step.');
  });

  test('a number that is chosen among dice is chosen by tapping one', () => {
    const rolled = begin(wobble, { tray: [2, 5], tower: [3], seats: [{}, {}] });
    expect(tapping(rolled, { area: 'tray', value: 5 }, 'Finish with the 5')).toBe('finish 5');
    expect(tapping(rolled, { area: 'tray', value: 2 })).toBe(
      'A die cannot be lower than the one below.',
    );
  });

  test('a number that is called a column is chosen by tapping that column of the grid', () => {
    const drop = defineGame({
      id: 'drop',
      name: 'Drop',
      goal: 'Drop a disc.',
      seats: 2,
      zones: { rack: grid({ columns: 7, rows: 6, pieces: ['disc'] }) },
      endings: {},
      moves: (move) => ({
        drop: move
          .number('column', { min: 1, max: 7 })
          .require((_, column) => column > 1, 'That column is full.')
          .does('Drop a disc.', (game) => game.endTurn()),
      }),
    });
    const [rack] = sitesOf(routesAt(begin(drop)).guess);
    expect(tapping(begin(drop), touchOfCell(drop, rack, 7 + 2))).toBe('drop 3');
    expect(tapping(begin(drop), touchOfCell(drop, rack, 7))).toBe('That column is full.');
  });

  test("a cell is chosen on the board that the move changes, though that is a rival's", () => {
    expect(routesAt(begin(raid)).all[0].touches[1].area).toBe('seats.1.yard');
  });
});

describe('acting', () => {
  test('a tower is seen finished and scored before the next turn clears it', () => {
    const referee = begin(wobble, { tray: [2, 5], tower: [3], seats: [{}, {}] });
    referee.play('finish 5', [1, 2, 3, 4]);
    const { events, view } = referee.step(0);
    const frames = framesOf(wobble, referee.view(0, 0), events, view);
    expect(
      frames.map(({ tower, tray, seats }) => [tower.faces, tray.faces, seats[0].score]),
    ).toEqual([
      [[3, 5], [2, 5], 8],
      [[3, 5], [2, 5], 8],
      [[3, 5], [2, 5], 8],
      [[], [1, 2, 3, 4], 8],
    ]);
  });

  test('real dice are offered where dice are thrown in the open, even loose ones', () => {
    expect(GAMES.filter(throwsOpenDice).map(({ id }) => id)).toEqual(['wobble', 'bazaar']);
  });

  test('a person is told whose dice they are throwing, and which', () => {
    const referee = begin(wobble, { tray: [2, 5], tower: [3], seats: [{}, {}] });
    expect(describeThrow(wobble, referee.view(0), 'finish 5', [6, 1], referee.names)).toEqual({
      what: "Ben's turn begins",
      needs: 'This is die 3 of 4, after 6 and 1',
    });
  });

  test('with no hands, the curtain falls only once somebody has had a secret look', async () => {
    const game = defineGame({
      id: 'glimpse',
      name: 'Glimpse',
      goal: 'Look, or do not.',
      seats: 2,
      zones: {
        deck: pile({ cards: PLAYING_CARDS, seenBy: 'nobody' }),
        top: pile({ seenBy: 'nobody' }),
      },
      endings: {},
      setUp: (state) => void state.draw(state.deck, state.top),
      moves: (move) => ({
        wait: move.does('Wait.', (state) => state.endTurn()),
        look: move.does('Look.', (state) => {
          state.show(state.top, state.mover);
          state.endTurn();
        }),
      }),
    });
    addGame(game);
    const session = new LocalSession(randomUUID(), {
      format: 1,
      playedAt: 0,
      record: begin(game).record(),
    });
    const table = { beat: () => ({ ms: 0 }), hasSecrets: () => false, mayConfide: true };
    const stage = new Stage(session, table as never);
    stage.run();
    await vi.waitUntil(() => stage.scene.get().settled);

    await stage.play(['wait']);
    await vi.waitUntil(() => stage.scene.get().settled);
    expect(stage.scene.get()).toMatchObject({ curtain: null, view: { seat: 1 } });
    await stage.play(['look']);
    await vi.waitUntil(() => stage.scene.get().settled);
    expect(stage.scene.get()).toMatchObject({ curtain: 0, view: { seat: null } });
  });
});

test('a card is drawn from its fields: a picture for its name, its figures, and its colour', () => {
  expect(looksOf(duel.kit.cards, 'fox')).toMatchObject({
    title: 'Fox',
    picture: { icon: 'fox-head' },
    facts: [
      { name: 'size', value: '3' },
      { name: 'bite', value: '2' },
    ],
    hasSmallPrint: false,
  });
  expect(looksOf(bazaar.kit.cards, 'rug')).toMatchObject({
    picture: { text: '🧶' },
    paint: 'var(--red)',
  });
  expect(looksOf(bazaar.kit.cards, 'lamp')).toMatchObject({
    about: 'Extraordinary Lamp: cost 3, fame 2. Rub it for two fame.',
    hasSmallPrint: true,
  });
  expect(looksOf(small.clash.kit.cards, '7')).toMatchObject({ picture: { text: '7' }, facts: [] });
  expect(looksOf(raid.kit.cards, 'QH')).toMatchObject({
    isPlayingCard: true,
    hasSmallPrint: false,
  });
});
