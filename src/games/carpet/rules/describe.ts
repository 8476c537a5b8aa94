import { must } from '../../../engine/errors.ts';
import type { Result } from '../../../engine/game.ts';
import type { Names } from '../../../engine/names.ts';
import { capitalised, count, listed, printable } from '../../../engine/words.ts';
import { stateOf } from './deal.ts';
import type { CarpetEvent, FigureTag, Journey } from './events.ts';
import { hexNamed } from './hex.ts';
import { figureLabel, itemLabel } from './kit.ts';
import { ATTACK_VERBS, signed, wayInWords } from './move-words.ts';
import { isRationed } from './state.ts';
import { fieldIn, type CarpetView } from './view.ts';

const HITS = ['a miss', 'a hit', 'two hits'];
/** More escorts than this are counted, not named. */
const MOST_NAMED = 3;

type EventOf<Type> = Extract<CarpetEvent, { type: Type }>;

function owned({ seat, name }: FigureTag, names: Names): string {
  return `${names.whose(seat)} ${printable(name)}`;
}

function wayOf({ figure, facing, from, to }: Journey): string {
  return wayInWords({ seat: figure.seat, facing }, hexNamed(from), hexNamed(to));
}

function itemsIn({ itemNames }: CarpetEvent, ids: readonly string[]): string {
  return listed(ids.map((id) => itemLabel(id, itemNames)));
}

function bootsUsed(move: EventOf<'move'>): string {
  return move.boots.length > 0 ? `, using ${itemsIn(move, move.boots)}` : '';
}

/** "4 + 1 = 5, needing 5: a hit". */
export function rollInWords({ roll, bonus, hitOn, hits }: EventOf<'attack'>): string {
  const total = bonus === 0 ? `${roll}` : `${roll} ${signed(bonus)} = ${roll + bonus}`;
  return `${total}, needing ${hitOn}: ${HITS[hits]}`;
}

export function describe(event: CarpetEvent, names: Names): string | null {
  const who = (figure: FigureTag): string => owned(figure, names);

  switch (event.type) {
    case 'stars':
      return `${names.who(event.seat)} got ${count(event.stars, 'star')}: ${event.gift}.`;
    case 'first':
      return `${names.who(event.seat)} won the toss and lined up first.`;
    case 'deploy':
      return `${who(event.figure)} lined up.`;
    case 'scatter':
      return `${capitalised(itemLabel(event.item, event.itemNames))} landed on the carpet.`;
    case 'turn': {
      const clocks = event.fromClocks > 0 ? `, ${event.fromClocks} of them from a clock` : '';
      const points = `${count(event.actions, 'action point')}${clocks}`;
      return `${names.who(event.seat)} began turn ${event.turnNumber} with ${points}.`;
    }
    case 'move':
      return `${who(event.figure)} moved ${wayOf(event)}${bootsUsed(event)}.`;
    case 'follow':
      return `${who(event.figure)} followed ${printable(event.leader.name)}.`;
    case 'teleport':
      if (event.by) return `${who(event.by)} teleported ${who(event.figure)} ${wayOf(event)}.`;
      return `${who(event.figure)} teleported ${wayOf(event)}.`;
    case 'drive': {
      const lengths = count(event.lengths, 'card length');
      return `${who(event.figure)} rolled ${event.roll} to drive: ${lengths}.`;
    }
    case 'attack': {
      const attack = `${who(event.figure)} ${ATTACK_VERBS[event.weapon].past} ${who(event.target)}`;
      return `${attack} and rolled ${rollInWords(event)}.`;
    }
    case 'warded':
      return `${capitalised(itemLabel(event.item, event.itemNames))} cancelled a hit on ${who(event.figure)}.`;
    case 'felled':
      return `${who(event.figure)} was knocked prone.`;
    case 'restored':
      return `${who(event.figure)} ${event.itemNames ? 'used' : 'drank'} ${itemLabel(event.item, event.itemNames)} and stood unhurt.`;
    case 'removed': {
      const items = itemsIn(event, event.dropped);
      return `${who(event.figure)} was removed${items && `, dropping ${items}`}.`;
    }
    case 'stand':
      return `${who(event.figure)} stood up${event.wounded ? ', still wounded' : ''}.`;
    case 'take':
      return `${who(event.figure)} picked up ${itemLabel(event.item, event.itemNames)}.`;
    case 'give': {
      const receiver = printable(event.receiver.name);
      return `${who(event.figure)} passed ${itemLabel(event.item, event.itemNames)} to ${receiver}.`;
    }
    case 'shifted':
      return `${who(event.figure)} was sent ${wayOf(event)}.`;
    case 'revived':
      return `${who(event.figure)} came back.`;
    case 'spared':
      if (event.from === 'hit') return `A hit on ${who(event.figure)} was cancelled.`;
      return `${who(event.figure)} was not removed${event.isUnhurt ? ', and stood unhurt' : ''}.`;
    case 'out':
      return `${names.who(event.seat)} had no figure left.`;
    case 'end':
      if (event.unspent === 0) return null;
      return `${names.who(event.seat)} left ${count(event.unspent, 'action point')} unspent.`;
  }
}

/** A line-up, the scattering of the items, and a march with its escorts each take one line. */
export function describeTogether(events: readonly CarpetEvent[], names: Names): string | null {
  const [first, ...rest] = events;
  const last = must(events.at(-1));
  if (first?.type === 'deploy' && last.type === 'deploy') {
    const { seat } = first.figure;
    if (last.figure.seat !== seat) return null;
    return `${names.who(seat)} lined up ${count(events.length, 'figure')}.`;
  }
  if (first?.type === 'scatter' && last.type === 'scatter') {
    return `${count(events.length, 'item')} landed on the carpet.`;
  }
  if (first?.type !== 'move') return null;

  const follows = rest.filter((event) => event.type === 'follow');
  const takes = rest.filter((event) => event.type === 'take');
  const marchers = [first, ...follows].map(({ figure }) => figure.id);
  const joins =
    last.type === 'follow' || (last.type === 'take' && marchers.includes(last.figure.id));
  return joins ? describeMarch(first, follows, takes, names) : null;
}

function describeMarch(
  move: EventOf<'move'>,
  follows: readonly EventOf<'follow'>[],
  takes: readonly EventOf<'take'>[],
  names: Names,
): string {
  const escorts =
    follows.length > MOST_NAMED
      ? count(follows.length, 'escort')
      : listed(follows.map(({ figure }) => printable(figure.name)));
  const went = escorts ? `marched ${wayOf(move)} with ${escorts}` : `moved ${wayOf(move)}`;
  const items = listed(takes.map(({ item, itemNames }) => itemLabel(item, itemNames)));
  const took = items && `, and ${escorts && 'they '}picked up ${items}`;
  return `${owned(move.figure, names)} ${went}${bootsUsed(move)}${took}.`;
}

export function describeResult(result: Result, names: Names): string {
  const losers = names.seats.filter((seat) => !result.winners.includes(seat));
  return `${listed(losers.map((seat) => names.who(seat)))} had no figure left.`;
}

export function prompt(view: CarpetView): string {
  const { figures } = must(view.seats[view.turn]);
  const nameOf = (id: string): string =>
    printable(figures.find((figure) => figure.id === id)?.toy?.name ?? figureLabel(id));

  const home = fieldIn(view).facings.length > 0 ? 'in your starting area' : 'on your home rows';
  if (view.deploying === figures[0]?.id) return `Line up your team ${home}.`;
  if (view.deploying) return `Line up ${home}: ${nameOf(view.deploying)} is next.`;
  if (view.drive) {
    const lengths = count(view.drive.lengths, 'card length');
    return `Drive ${nameOf(view.drive.figure)} up to ${lengths}.`;
  }
  const escorts = figures.some((figure) => figure.mayFollow.length > 0);
  const next = view.actions > 0 ? `spend ${count(view.actions, 'action point')}` : 'end your turn';
  if (escorts) return `Bring escorts along, or ${next}.`;
  return `${capitalised(next)}.${mayTakeOnlyOne(view) ? ' Take one item at most.' : ''}`;
}

function mayTakeOnlyOne(view: CarpetView): boolean {
  const { rules, items, hasTakenOne } = view;
  return rules.oneItemFirst && items.length > 0 && !hasTakenOne && isRationed(stateOf(view));
}
