import type { Seat } from '../../../engine/game.ts';
import { cardOf, type CardCode } from '../../../engine/playing-cards.ts';
import { beatByType, without, withSeat } from '../../../web/tables/acting.ts';
import type { Beat } from '../../../web/tables/table.ts';
import { createCreature } from '../rules/creatures.ts';
import type { EventOf } from '../rules/events.ts';
import type { ColosseumEvent, ColosseumView, CreatureView } from '../rules/index.ts';
import { viewOfCreature } from '../rules/view.ts';

const CARD_PLAYED: Beat = { ms: 600, sound: 'card' };

export const beat = beatByType<ColosseumEvent>({
  lay: { ms: 380, sound: 'card' },
  show: CARD_PLAYED,
  toss: { ms: 1400, sound: 'coin', suspense: true },
  reshuffle: CARD_PLAYED,
  draw: { ms: 450, sound: 'card' },
  bench: CARD_PLAYED,
  energy: CARD_PLAYED,
  evolve: { ms: 900, sound: 'power' },
  trainer: { ms: 1300, sound: 'card' },
  discard: CARD_PLAYED,
  gain: CARD_PLAYED,
  return: CARD_PLAYED,
  'lose-energy': CARD_PLAYED,
  potion: { ms: 800, sound: 'power' },
  cure: { ms: 400 },
  swap: CARD_PLAYED,
  coin: { ms: 1400, sound: 'coin', suspense: true },
  attack: { ms: 520 },
  miss: { ms: 900, sound: 'miss' },
  damage: { ms: 1100, sound: 'hit' },
  status: { ms: 800, sound: 'miss' },
  'knock-out': { ms: 800, sound: 'fall' },
  prize: { ms: 700, sound: 'power' },
  promote: CARD_PLAYED,
  end: { ms: 350 },
});

export function advance(
  view: ColosseumView,
  event: ColosseumEvent,
  outcome: ColosseumView,
): ColosseumView {
  switch (event.type) {
    // Nothing worth waiting for follows these in the same move.
    case 'lay':
    case 'show':
      return outcome;
    case 'look':
      return withSeat(view, 1 - event.seat, ({ known }) => ({ known: event.cards ?? known }));
    case 'bench': {
      const { rules, seats } = view;
      const basic = createCreature(rules, cardOf(event.card), seats[event.seat]?.stars ?? 0);
      const creature = viewOfCreature(rules, basic);
      return withSeat(playing(view, event), event.seat, ({ bench }) => ({
        bench: [...bench, creature],
      }));
    }
    case 'energy':
      return changing(playing(view, event), event, ({ energy }) => ({
        energy: [...energy, event.card],
      }));
    case 'evolve': {
      const { seat, card, from, level, hp, power } = event;
      return changing(losing(view, seat, [card]), { seat, creature: from }, ({ cards }) => {
        return { cards: [...cards, card], top: card, level, hp, power };
      });
    }
    case 'swap':
      return withSeat(view, event.seat, ({ active, bench }) => ({
        active: bench.find(({ top }) => top === event.active) ?? active,
        bench: bench.map((creature) => (creature.top === event.active && active) || creature),
      }));
    case 'gain': {
      const { seat, card, from } = event;
      const before = from === 'rival' ? losing(view, 1 - seat, [card]) : undiscarding(view, card);
      return taking(before, seat, 1, [card]);
    }
    case 'return':
      return taking(removing(view, event), event.seat, event.cards.length, event.cards);
    case 'turn':
      return { ...view, turn: event.seat, toMove: event.seat, turnNumber: event.turnNumber };
    case 'draw':
      return taking(
        { ...view, deckSize: view.deckSize - event.count },
        event.seat,
        event.count,
        event.cards,
      );
    case 'reshuffle':
      return { ...view, deckSize: event.count, discard: [] };
    case 'trainer':
      return { ...losing(view, event.seat, [event.card]), table: [...view.table, event.card] };
    case 'discard':
      return discarding(losing(view, event.seat, event.cards), event.cards);
    case 'clear-table':
      return discarding({ ...view, table: [] }, event.table);
    case 'lose-energy': {
      const drained = changing(view, event, ({ energy }) => ({
        energy: without(energy, event.cards),
      }));
      return discarding(drained, event.cards);
    }
    case 'damage':
    case 'potion':
      return changing(view, event, ({ hp }) => ({ damage: hp - event.hpLeft }));
    case 'status':
      return changing(view, event, ({ status }) => ({
        status: [...new Set([...status, event.status])],
      }));
    case 'cure':
      return changing(view, event, ({ status }) => ({ status: without(status, event.status) }));
    case 'knock-out':
      return discarding(removing(view, event), event.cards);
    case 'prize': {
      const fewer = withSeat(view, event.seat, () => ({ prizes: event.left }));
      return taking(fewer, event.seat, 1, event.card === null ? null : [event.card]);
    }
    case 'promote':
      return withSeat(view, event.seat, ({ bench }) => ({
        active: bench.find(({ top }) => top === event.creature) ?? null,
        bench: bench.filter(({ top }) => top !== event.creature),
      }));
    default:
      return view;
  }
}

interface Named {
  readonly seat: Seat;
  readonly creature: CardCode;
}

function taking(
  view: ColosseumView,
  seat: Seat,
  count: number,
  cards: readonly CardCode[] | null,
): ColosseumView {
  return withSeat(view, seat, ({ hand, handSize }) => ({
    hand: hand && [...hand, ...(cards ?? [])],
    handSize: handSize + count,
  }));
}

function losing(view: ColosseumView, seat: Seat, cards: readonly CardCode[]): ColosseumView {
  return withSeat(view, seat, ({ hand, known, handSize }) => ({
    hand: hand && without(hand, cards),
    known: without(known, cards),
    handSize: handSize - cards.length,
  }));
}

function discarding(view: ColosseumView, cards: readonly CardCode[]): ColosseumView {
  return { ...view, discard: [...view.discard, ...cards] };
}

function undiscarding(view: ColosseumView, card: CardCode): ColosseumView {
  return { ...view, discard: without(view.discard, [card]) };
}

/** Takes a card from wherever it is being played from. */
function playing(
  view: ColosseumView,
  { seat, card, from }: EventOf<'bench' | 'energy'>,
): ColosseumView {
  return from ? undiscarding(view, card) : losing(view, seat, [card]);
}

function changing(
  view: ColosseumView,
  named: Named,
  change: (creature: CreatureView) => Partial<CreatureView>,
): ColosseumView {
  const changed = (creature: CreatureView): CreatureView =>
    creature.top === named.creature ? { ...creature, ...change(creature) } : creature;
  return withSeat(view, named.seat, ({ active, bench }) => ({
    active: active && changed(active),
    bench: bench.map(changed),
  }));
}

function removing(view: ColosseumView, named: Named): ColosseumView {
  return withSeat(view, named.seat, ({ active, bench }) => ({
    active: active?.top === named.creature ? null : active,
    bench: bench.filter(({ top }) => top !== named.creature),
  }));
}
