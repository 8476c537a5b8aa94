import { EVERYONE, NOBODY, oneOf, rollDie, type Chance, type Outcome } from '../engine/chance.ts';
import type { Result, Seat } from '../engine/game.ts';
import type { Rules } from '../engine/options.ts';
import type { BaseEvent, Story } from '../engine/story.ts';
import { didYouMean, listed, quote } from '../engine/words.ts';
import type { Invented } from '../inventions/progress.ts';
import { happen, isActing, PREVENTED } from '../inventions/run.ts';
import { NOTHING } from '../inventions/scene.ts';
import type { Catalogue } from './cards.ts';
import {
  PLACEHOLDERS,
  tellCards,
  tellDice,
  tellOpened,
  type KitEvent,
  type Naming,
} from './events.ts';
import { checkWhole, fault } from './fault.ts';
import { holderOf, type Layout, type PileSite, type Site } from './layout.ts';
import type { Contents, Machinery } from './machinery.ts';
import { EVERYBODY, watcher, type Memory, type Watchers } from './memory.ts';
import type { Slotted } from './slots.ts';
import { USUAL_MOMENTS } from './words/words.ts';
import type { DiceZone } from './zones/values.ts';

class NoChance implements Chance {
  pick(): never {
    return fault('Only setUp, onTurn and what a move does may draw cards or roll dice.');
  }
}

export const NO_CHANCE: Chance = new NoChance();

/**
 * A game in play, which every function of a game's file is handed. Its zones are fields beside
 * these. C is a card, and P is one seat's zones.
 */
export class GameState<
  R extends Rules = Rules,
  P = unknown,
  C = unknown,
  Ending extends string = string,
> {
  // Each is only declared, and then set once, since making states is much of what a search does.
  declare readonly rules: R;
  declare readonly catalogue: Catalogue<C>;
  declare readonly seats: readonly P[];
  declare readonly slots: unknown[];
  /** Whose turn it is. */
  declare turn: Seat;
  /** Counts from 1, and is 0 during set-up. */
  declare turnNumber: number;
  /** Who is asked to move: the seat on turn, unless `ask` has named another. */
  declare mover: Seat;
  declare result: Result | null;

  /** These two are lent for the length of a move. */
  declare chance: Chance;
  declare story: Story<BaseEvent> | undefined;
  declare memory: Memory;
  /** Who has been shown each zone's dice since they were rolled, by its path. */
  declare lifted: Readonly<Record<string, Watchers>>;
  declare invented: Invented;

  readonly #machinery: Machinery;
  #naming: Naming = PLACEHOLDERS;
  #piles: C[][] | undefined;

  /** A copy of a state, or of the contents that every game starts from. */
  constructor(machinery: Machinery, from: Contents, rules: R, catalogue: Catalogue<C>) {
    const { layout, Seat } = machinery;
    this.#machinery = machinery;
    this.rules = rules;
    this.catalogue = catalogue;
    this.seats = from.seats.map((seat) => new Seat(layout.each.copy((seat as Slotted).slots)) as P);
    this.slots = layout.shared.copy(from.slots);
    this.turn = from.turn;
    this.turnNumber = from.turnNumber;
    this.mover = from.mover;
    this.result = from.result;
    this.chance = NO_CHANCE;
    this.story = undefined;
    this.memory = from.memory;
    this.lifted = from.lifted;
    this.invented = from.invented;
  }

  static layoutOf(state: GameState): Layout {
    return state.#machinery.layout;
  }

  /** Every pile of a state, in the order of its layout's. */
  static pilesOf<C>(state: GameState<Rules, unknown, C>): C[][] {
    if (state.#piles) return state.#piles;
    const piles: unknown[][] = [];
    for (const site of state.#machinery.layout.sites) {
      const held = site.zone.pilesIn?.(holderOf(state, site)[site.name]);
      if (held) piles.push(...held);
    }
    return (state.#piles = piles as C[][]);
  }

  /** A copy whose `who` and `whose` give real names. */
  static named<S extends GameState>(state: S, naming: Naming): S {
    const copy = state.clone();
    copy.#naming = naming;
    return copy;
  }

  clone(): this {
    const machinery = this.#machinery;
    return new machinery.State(machinery, this, this.rules, this.catalogue) as unknown as this;
  }

  // Seats

  /** The mover's zones. */
  get me(): P {
    return this.seats[this.mover] ?? fault('There is no game.me until a turn has begun.');
  }

  seat(seat: Seat): P {
    return this.seats[seat] ?? noSeat(seat);
  }

  /** The seats that are not out. */
  get players(): readonly Seat[] {
    const { layout, isOut } = this.#machinery;
    return isOut ? layout.allSeats.filter((seat) => !isOut(this as never, seat)) : layout.allSeats;
  }

  /** The same, without the mover. */
  get rivals(): Seat[] {
    return this.players.filter((seat) => seat !== this.mover);
  }

  seatsWhere(test: (zones: P, seat: Seat) => boolean): Seat[] {
    const { seats } = this;
    const found: Seat[] = [];
    for (let seat = 0; seat < seats.length; seat++)
      if (test(seats[seat] as P, seat)) found.push(seat);
    return found;
  }

  /** The next seat round the table that is not out. */
  after(seat: Seat): Seat {
    const { players } = this;
    for (const other of players) if (other > seat) return other;
    return players[0] ?? fault('Every seat is out, but the game has not ended.');
  }

  // Turns and endings

  /** Passes the turn on, unless the game has ended or has reached its turn limit. */
  endTurn(next?: Seat): void {
    if (this.result) return;
    if (this.turnNumber >= (this.rules.turnLimit as number)) this.tie('limit' as Ending);
    else this.#openTurn(next ?? this.after(this.turn));
  }

  /** For the first turn, if it is not seat 0's. */
  beginTurn(seat: Seat): void {
    if (this.turnNumber === 0) this.#openTurn(seat);
    else this.endTurn(seat);
  }

  #openTurn(seat: Seat): void {
    this.ask(seat);
    this.turn = seat;
    this.turnNumber++;
    if (this.story) this.#tellTurn();
    this.#machinery.onTurn?.(this as never);
  }

  /** Has another seat move next, within the same turn: to answer, or to bid. */
  ask(seat: Seat): void {
    this.seat(seat);
    this.mover = seat;
  }

  /** The first ending that a move reaches is the one that counts. */
  win(winners: Seat | readonly Seat[], ending: Ending): void {
    const seats = (Array.isArray(winners) ? winners : [winners]) as Seat[];
    this.result ??= this.#machinery.endings.resultOf(ending, seats, false);
  }

  tie(ending: Ending, among: readonly Seat[] = this.players): void {
    this.result ??= this.#machinery.endings.resultOf(ending, among, true);
  }

  /** The highest score wins, and equal ones tie. */
  winByMost(scoreOf: (zones: P, seat: Seat) => number, ending: Ending): void {
    const { players } = this;
    const scores = players.map((seat) => scoreOf(this.seat(seat), seat));
    const most = Math.max(...scores);
    if (Number.isNaN(most))
      fault(`winByMost needs a number for each seat, not ${listed(scores.map(quote))}.`);
    const best = players.filter((_, place) => scores[place] === most);
    if (best.length === 1) this.win(best, ending);
    else this.tie(ending, best);
  }

  // Cards

  /** Whoever sees either pile sees the card. */
  move(card: C, from: readonly C[], to: readonly C[]): void {
    const held = this.#pileOf(from);
    held.splice(this.#find(card, from), 1);
    this.#arrive('moved', [card], from, to);
  }

  moveAll(from: readonly C[], to: readonly C[]): void {
    this.#arrive('moved', this.#pileOf(from).splice(0), from, to);
  }

  /** Moves cards at random, or as many as there are, and gives them. */
  draw(from: readonly C[], to: readonly C[], count = 1): C[] {
    const [source, target] = [this.#siteOf(from), this.#siteOf(to)];
    const witness = witnessOf(source.watchers | target.watchers, target.owner ?? source.owner);
    const idOf = (card: C): string => this.catalogue.idOf(card);
    const drawn: C[] = [];
    while (drawn.length < count && from.length > 0) {
      const place = this.chance.pick(from, idOf, witness);
      // A record cannot say which copy of a card it was, so it is always the first.
      const first = source.isSorted ? place : from.indexOf(from[place] as C);
      drawn.push(...(from as C[]).splice(first, 1));
    }
    this.#arrive(source.watchers === 0 ? 'drawn' : 'moved', drawn, from, to);
    return drawn.slice();
  }

  /** Shows a pile's cards to one seat, or else to everybody, who will remember them. */
  show(pile: readonly C[], to?: Seat): void {
    this.#note('shown', pile.slice(), pile, pile, this.#watchersOf(to));
  }

  showCard(card: C, pile: readonly C[], to?: Seat): void {
    this.#find(card, pile);
    this.#note('shown', [card], pile, pile, this.#watchersOf(to));
  }

  // Secrets

  /** Shows everybody each seat's value of a secret zone, and clears it. It gives them by seat. */
  openSecrets<Name extends keyof P & string>(name: Name): P[Name][] {
    const sites = this.#machinery.layout.sites.filter((site) => site.name === name);
    if (sites[0]?.zone.kind !== 'secret') fault(`There is no secret called ${quote(name)}.`);
    return sites.map((site) => {
      const value = holderOf(this, site)[name] as string | number | null;
      holderOf(this, site)[name] = null;
      if (value !== null && this.#ownStory) tellOpened(this.#ownStory, site, value);
      return value as P[Name];
    });
  }

  // Luck

  /** Replaces a zone's dice with `count` new ones. */
  roll(dice: number[], count: number): void {
    const site = this.#diceSiteOf(dice);
    checkWhole('The number of dice', count, 0, 1000);
    const { sides } = site.zone as DiceZone;
    dice.length = 0;
    while (dice.length < count) dice.push(this.#throwDie(sides, site));
    if (this.lifted[site.path]) this.lifted = { ...this.lifted, [site.path]: 0 };
    this.#tellDice('rolled', dice, site, site.watchers);
  }

  /** Shows hidden dice to one seat, or else to everybody, until they are rolled again. */
  lift(dice: readonly number[], to?: Seat): void {
    const site = this.#diceSiteOf(dice);
    const watchers = this.#watchersOf(to);
    this.lifted = { ...this.lifted, [site.path]: (this.lifted[site.path] ?? 0) | watchers };
    this.#tellDice('lifted', dice, site, watchers | site.watchers);
  }

  /** One die in the open, which lies in no zone. */
  rollDie(sides = 6): number {
    checkWhole("A die's sides", sides, 2, 20);
    const face = rollDie(this.chance, sides);
    this.#tellDice('rolled', [face], null, EVERYBODY, sides);
    return face;
  }

  /** One of some numbers or words, at random and in the open. */
  drawLots<T extends Outcome>(outcomes: readonly T[]): T {
    if (outcomes.length === 0) fault('game.drawLots needs at least one outcome.');
    return oneOf(this.chance, outcomes);
  }

  // Inventions

  /**
   * Lets inventions act at one of the moments in `words`, for a seat. It gives `amount` as they have
   * left it, or 0 if one of them has prevented what was about to happen.
   */
  happen(moment: string, amount = 1, seat: Seat = this.mover): number {
    checkMoment(this, moment, amount);
    this.seat(seat);
    if (this.chance === NO_CHANCE) fault(ONLY_IN_EFFECTS);
    const left = happen(this, moment, seat, this.chance, this.story, NOTHING, amount);
    return left === PREVENTED ? 0 : left;
  }

  // Words

  /** Adds a sentence in the past tense to everybody's log. */
  say(text: string): void {
    this.#ownStory?.tell({ type: 'said', text });
  }

  /** "Ana" or "you", to put in a sentence. */
  who(seat: Seat): string {
    this.seat(seat);
    return this.#naming.who(seat);
  }

  /** "Ana's" or "your". */
  whose(seat: Seat): string {
    this.seat(seat);
    return this.#naming.whose(seat);
  }

  get #ownStory(): Story<KitEvent> | undefined {
    return this.#machinery.hasOwnEvents ? undefined : (this.story as Story<KitEvent> | undefined);
  }

  #tellTurn(): void {
    const { turn: seat, turnNumber } = this;
    this.#ownStory?.tell({ type: 'turn', seat, turnNumber, text: null });
  }

  #watchersOf(seat: Seat | undefined): Watchers {
    if (seat === undefined) return EVERYBODY;
    this.seat(seat);
    return watcher(seat);
  }

  #placeOf(pile: readonly C[]): number {
    const place = GameState.pilesOf<C>(this).indexOf(pile as C[]);
    return place >= 0 ? place : noPile(pile);
  }

  #siteOf(pile: readonly C[]): PileSite {
    return this.#machinery.layout.piles[this.#placeOf(pile)] as PileSite;
  }

  #pileOf(pile: readonly C[]): C[] {
    this.#placeOf(pile);
    return pile as C[];
  }

  #find(card: C, pile: readonly C[]): number {
    const found = pile.lastIndexOf(card);
    if (found >= 0) return found;
    return fault(`${quote(this.catalogue.idOf(card))} is not in ${this.#siteOf(pile).path}.`);
  }

  #arrive(type: 'drawn' | 'moved', cards: C[], from: readonly C[], to: readonly C[]): void {
    const target = this.#pileOf(to);
    const { isSorted } = this.#siteOf(to);
    for (const card of cards) {
      if (isSorted) this.catalogue.insert(target, card);
      else target.push(card);
    }
    this.#note(type, cards, from, to, 0);
  }

  #note(
    type: 'drawn' | 'moved' | 'shown',
    cards: readonly C[],
    fromPile: readonly C[],
    toPile: readonly C[],
    others: Watchers,
  ): void {
    if (cards.length === 0) return;
    const [from, to] = [this.#siteOf(fromPile), this.#siteOf(toPile)];
    const watchers = from.watchers | to.watchers | others;
    this.memory = this.memory.after({
      cards: cards.map((card) => this.catalogue.indexOf(card)),
      from: this.#placeOf(fromPile),
      to: this.#placeOf(toPile),
      watchers,
    });

    const story = this.#ownStory;
    if (!story) return;
    const needsLine =
      type !== 'moved' || isActing() || (from.watchers !== EVERYBODY && from.owner !== this.mover);
    tellCards(story, this.catalogue, { type, cards, from, to, watchers, needsLine });
  }

  #diceSiteOf(dice: readonly number[]): Site {
    const holds = (site: Site): boolean =>
      site.zone.kind === 'dice' && holderOf(this, site)[site.name] === dice;
    return (
      this.#machinery.layout.sites.find(holds) ??
      fault('That is not a zone of dice. For one die in the open, use game.rollDie().')
    );
  }

  #throwDie(sides: number, { watchers, owner }: Site): number {
    if (watchers === EVERYBODY) return rollDie(this.chance, sides);
    return 1 + this.chance.pick(FACES.slice(0, sides), Number, witnessOf(watchers, owner));
  }

  #tellDice(
    type: 'rolled' | 'lifted',
    faces: readonly number[],
    site: Site | null,
    watchers: Watchers,
    sides = (site as Site & { zone: DiceZone }).zone.sides,
  ): void {
    const story = this.#ownStory;
    if (!story || faces.length === 0) return;
    const seat = site?.owner ?? (this.mover < 0 ? null : this.mover);
    tellDice(story, { type, faces, sides, site, seat, watchers });
  }
}

// Kept apart, so that the method that calls it is small enough to inline.
function noSeat(seat: unknown): never {
  return fault(`There is no seat ${quote(seat)}.`);
}

function noPile(pile: unknown): never {
  const given = Array.isArray(pile)
    ? 'a copy of one, or a list that was put in its place'
    : quote(pile);
  return fault(`Cards move only between the game's own piles, such as game.me.hand, not ${given}.`);
}

const ONLY_IN_EFFECTS = 'Only setUp, onTurn, and what a move or a step does may call game.happen.';

function checkMoment({ invented }: GameState, moment: string, amount: number): void {
  const { moments } = invented.compiled.vocabulary;
  if (!Object.hasOwn(moments, moment) || USUAL_MOMENTS.includes(moment)) {
    const own = Object.keys(moments).filter((id) => !USUAL_MOMENTS.includes(id));
    fault(`${quote(moment)} is not one of the "moments" in "words".${didYouMean(moment, own)}`);
  }
  checkWhole("A moment's amount", amount, 0, 1_000_000);
}

const FACES = Array.from({ length: 20 }, (_, face) => face + 1);

function witnessOf(watchers: Watchers, owner: Seat | null): number {
  if (watchers === EVERYBODY) return EVERYONE;
  return owner !== null && watchers & watcher(owner) ? owner : NOBODY;
}
