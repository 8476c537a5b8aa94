// The companion of a game that has none of its own: counters, dice and the turn.

import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import { inventionsIn } from '../../../engine/invention.ts';
import type { Referee } from '../../../engine/referee.ts';
import { capitalised, nameInWords } from '../../../engine/words.ts';
import { vocabularyOf } from '../../../inventions/inventive-game.ts';
import { inventionInWords } from '../../../inventions/sentence.ts';
import type { KitGame, KitTypes } from '../../../kit/definition.ts';
import type { Companion, Offer } from './companion.ts';
import { throwsOf } from './dice.ts';

const RANGE = { min: -9999, max: 9999 };

interface Counter {
  readonly id: string;
  readonly label: string;
  /** Null for one that everybody shares. */
  readonly seat: Seat | null;
  value: number;
}

interface Counters {
  turn: Seat;
  readonly counters: readonly Counter[];
}

/** A kit game's own counters as its set-up leaves them, with a score for seats that have none. */
function countersOf(referee: Referee): Counter[] {
  const { kit } = referee.game as Partial<KitGame<KitTypes>>;
  const view = referee.view(null, 0);
  const declared = (seat: Seat | null): Counter[] => {
    const values = (seat === null ? view : view.seats[seat]) as Record<string, unknown>;
    return Object.entries((seat === null ? kit?.zones : kit?.each) ?? {})
      .filter(([, zone]) => zone.kind === 'counter')
      .map(([name, zone]) => ({
        id: `${seat ?? 'all'}.${name}`,
        label: capitalised(zone.label ?? nameInWords(name)),
        seat,
        value: Number(values[name]),
      }));
  };
  const seated = referee.names.seats.flatMap((seat) => {
    const own = declared(seat);
    return own.length > 0 ? own : [{ id: `${seat}.score`, label: 'Score', seat, value: 0 }];
  });
  return [...seated, ...declared(null)];
}

function buttonsOf(counter: Counter): Offer[] {
  const { id, label, seat, value } = counter;
  const row = seat === null ? { row: `${label}: ${value}` } : {};
  return [
    { id: `${id} less`, label: '−1', ...row, run: () => void (counter.value = value - 1) },
    { id: `${id} more`, label: '+1', ...row, run: () => void (counter.value = value + 1) },
  ];
}

export function countersFor(referee: Referee): Companion<Counters> {
  const { game, names, terms } = referee;
  const vocabulary = vocabularyOf(game);
  const setTurn = (state: Counters, seat: Seat): void => void (state.turn = seat);
  return {
    unseen: { words: [], traits: [] },
    reminders: inventionsIn(terms.rules).map((one) => inventionInWords(must(vocabulary), one)),
    start: () => ({ turn: 0, counters: countersOf(referee) }),
    clone: ({ turn, counters }) => ({ turn, counters: counters.map((one) => ({ ...one })) }),
    begin: ({ state }, first) => setTurn(state, first),
    setTurn,
    progress: ({ turn }) => ({ turn, result: null }),
    play(entry) {
      const { state } = entry;
      const next = (state.turn + 1) % names.seats.length;
      entry.offer('Keep count, or throw a die.', [
        { id: 'end', label: 'End turn', run: () => setTurn(state, next) },
        ...state.counters.flatMap(buttonsOf),
        ...throwsOf(entry),
      ]);
    },
    sides: ({ counters }) =>
      names.seats.map((seat) => ({
        tiles: [],
        figures: counters
          .filter((counter) => counter.seat === seat)
          .map(({ id, label, value }) => ({ label, value, buttons: [`${id} less`, `${id} more`] })),
      })),
    dials: ({ state }) =>
      state.counters.map((counter) => ({
        id: counter.id,
        group: counter.seat === null ? 'Everybody' : names.label(counter.seat),
        label: counter.label,
        value: counter.value,
        takes: RANGE,
        set: (value) => void (counter.value = value),
      })),
  };
}
