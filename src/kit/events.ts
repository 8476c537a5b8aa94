import type { Seat } from '../engine/game.ts';
import { sentence, type Names } from '../engine/names.ts';
import type { Story } from '../engine/story.ts';
import { capitalised, count, listed } from '../engine/words.ts';
import type { Catalogue } from './cards.ts';
import { labelOf, type PileSite, type Site } from './layout.ts';
import { EVERYBODY, MOST_SEATS, watcher, type Watchers } from './memory.ts';

/**
 * Zones are named by their paths, such as `seats.1.hand`. What a viewer cannot see is null.
 * `text` is the line for the log, if there is one, with each seat still to be named.
 */
export type KitEvent = { readonly text: string | null } & (
  | { readonly type: 'turn'; readonly seat: Seat; readonly turnNumber: number }
  | { readonly type: 'played'; readonly seat: Seat; readonly move: string }
  | { readonly type: 'said' }
  | { readonly type: 'opened'; readonly zone: string; readonly value: string | number }
  | {
      /** Cards are `drawn` at random from a pile that nobody sees, and otherwise `moved`. */
      readonly type: 'drawn' | 'moved' | 'shown';
      readonly from: string;
      readonly to: string;
      readonly count: number;
      readonly cards: readonly string[] | null;
    }
  | {
      readonly type: 'rolled' | 'lifted';
      /** Null for a die that lies in no zone. */
      readonly zone: string | null;
      readonly count: number;
      readonly sides: number;
      readonly faces: readonly number[] | null;
    }
);

export type Naming = Pick<Names, 'who' | 'whose'>;

/** Rules do not know the players' names, so they write these, and `describe` fills them in. */
export const PLACEHOLDERS: Naming = {
  who: (seat) => `{who ${seat}}`,
  whose: (seat) => `{whose ${seat}}`,
};

export function describe({ text }: KitEvent, names: Names): string | null {
  if (text === null) return null;
  const named = text.replace(/\{(who|whose) (\d)\}/g, (_, form: keyof Naming, seat: string) =>
    names[form](Number(seat)),
  );
  return sentence(named);
}

/** Whether an event turns up what was hidden, other than to the one who drew or rolled it. */
export function reveals(event: KitEvent): boolean {
  if (event.type === 'opened') return true;
  if (event.type === 'lifted') return event.faces !== null;
  return (event.type === 'moved' || event.type === 'shown') && event.cards !== null;
}

const SEATS = Array.from({ length: MOST_SEATS }, (_, seat) => seat);

/** `eventFor` is asked for the event as a watcher sees it, and as the others do. */
function tellWatchers(
  story: Story<KitEvent>,
  watchers: Watchers,
  eventFor: (sees: boolean) => KitEvent,
): void {
  if (watchers === EVERYBODY) return story.tell(eventFor(true));
  const seats = SEATS.filter((seat) => watchers & watcher(seat));
  story.confide(seats, eventFor(true), eventFor(false));
}

export interface CardNews {
  readonly type: 'drawn' | 'moved' | 'shown';
  readonly cards: readonly unknown[];
  readonly from: PileSite;
  readonly to: PileSite;
  readonly watchers: Watchers;
  /** A move's own line tells of the cards that its mover plays. */
  readonly needsLine: boolean;
}

export function tellCards(story: Story<KitEvent>, catalogue: Catalogue, news: CardNews): void {
  const { type, from, to } = news;
  // The order in which cards left a hidden pile is no part of what was seen.
  const cards = to.isSorted ? catalogue.sort([...news.cards]) : news.cards;
  tellWatchers(story, news.watchers, (sees) => {
    const named = sees ? listed(cards.map((card) => catalogue.nameOf(card))) : null;
    return {
      type,
      from: from.path,
      to: to.path,
      count: cards.length,
      cards: sees ? catalogue.idsOf(cards) : null,
      text: news.needsLine ? cardLine(news, named) : null,
    };
  });
}

function cardLine({ type, cards, from, to }: CardNews, named: string | null): string | null {
  const some = named ?? (cards.length === 1 ? 'a card' : `${cards.length} cards`);
  if (type === 'shown') {
    if (named === null) return `There was a secret look at ${some} ${placeOf(from)}.`;
    return `${capitalised(some)} ${cards.length === 1 ? 'was' : 'were'} shown ${placeOf(from)}.`;
  }
  if (type === 'drawn' && to.owner !== null) return `${PLACEHOLDERS.who(to.owner)} drew ${some}.`;
  // Laying out a spread face down would otherwise take a line for each cell.
  if (named === null && to.cell !== null) return null;
  return `${capitalised(some)} went from ${nameOf(from)} to ${nameOf(to)}.`;
}

function placeOf(site: PileSite): string {
  return `${site.cell === null ? 'in' : 'on'} ${nameOf(site)}`;
}

function nameOf(site: Site | PileSite): string {
  const cell = 'cell' in site && site.cell !== null && site.zone.shape?.words[site.cell];
  const whose = site.owner === null ? 'the' : PLACEHOLDERS.whose(site.owner);
  if (cell && site.owner === null) return cell.toUpperCase();
  return `${cell ? `${cell.toUpperCase()} of ` : ''}${whose} ${labelOf(site)}`;
}

export function tellOpened(story: Story<KitEvent>, site: Site, value: string | number): void {
  story.tell({ type: 'opened', zone: site.path, value, text: `${nameOf(site)} was ${value}.` });
}

export interface DiceNews {
  readonly type: 'rolled' | 'lifted';
  readonly faces: readonly number[];
  readonly sides: number;
  readonly site: Site | null;
  /** Who threw them, if anybody has the move yet. */
  readonly seat: Seat | null;
  readonly watchers: Watchers;
}

export function tellDice(story: Story<KitEvent>, news: DiceNews): void {
  const { type, faces, sides, site, seat } = news;
  tellWatchers(story, news.watchers, (sees) => {
    const some = sees
      ? listed(faces.map(String))
      : `${count(faces.length, 'die', 'dice')} in secret`;
    const rolled =
      seat === null ? `The roll was ${some}.` : `${PLACEHOLDERS.who(seat)} rolled ${some}.`;
    return {
      type,
      zone: site?.path ?? null,
      count: faces.length,
      sides,
      faces: sees ? faces.slice() : null,
      text: site && type === 'lifted' ? `${capitalised(nameOf(site))} showed ${some}.` : rolled,
    };
  });
}
