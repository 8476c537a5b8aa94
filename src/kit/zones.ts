import * as z from 'zod';
import type { Seat } from '../engine/game.ts';
import { refusePosition } from '../engine/position.ts';
import type { Random } from '../engine/random.ts';
import { nearest, quote } from '../engine/words.ts';
import { Board, Shape } from './board.ts';
import type { Card, Catalogue } from './cards.ts';
import { checkDetails, checkWhole, checkWords, fault } from './fault.ts';

export type Audience = 'everybody' | 'owner' | 'nobody';

/** As much of a game in play as a zone needs. */
export interface Context {
  readonly catalogue: Catalogue;
  readonly seats: readonly unknown[];
}

/** One viewer's look at one zone. */
export interface Sight {
  readonly isOpen: boolean;
  pile(cards: readonly unknown[]): PileView;
}

/** What fills one zone of a guessed deal. */
export interface Dealer {
  readonly random: Random;
  /** Fills a pile of the new state, once every zone has said what it knows. */
  pile(cards: unknown[], seen: PileView): void;
  couldBe(value: unknown): boolean;
}

/** A zod schema. Zones' types reach the library's, which must not name zod's. */
export interface Schema<T> {
  parse(input: unknown): T;
}

/** A part of the table: what it holds in play, in a view and in a position. */
export interface Zone<Value = unknown, Seen = unknown, Stored = unknown> {
  readonly kind: 'pile' | 'hand' | 'spread' | 'grid' | 'counter' | 'dice' | 'secret' | 'note';
  /** As it reads in a sentence. Left out, its name is used. */
  readonly label?: string;
  readonly seenBy: Audience;
  /** The cards that it starts with. */
  readonly cards?: readonly Card[];
  readonly shape?: Shape;
  create(catalogue: Catalogue): Value;
  /** Left out, clones share the value. */
  copy?(this: void, value: Value): Value;
  pilesIn?(value: Value): readonly unknown[][];
  show(value: Value, sight: Sight): Seen;
  guess(seen: Seen, dealer: Dealer, blank: Value): Value;
  /** Left out, the zone is not in positions. */
  readonly schema?: Schema<Stored>;
  write(value: Value, game: Context): Stored;
  read(stored: Stored, game: Context, path: string): Value;
}

export type Zones = Readonly<Record<string, Zone>>;

interface Labelled {
  readonly label?: string;
}

interface Hideable extends Labelled {
  readonly seenBy?: Audience;
}

interface Size {
  readonly columns: number;
  readonly rows: number;
}

const same = <T>(value: T): T => value;
export const copyList = <T>(list: T[]): T[] => list.slice();

/** For a zone that everybody sees, and that is plain JSON in play. */
function plain<T>(
  copy: (value: T) => T = same,
): Pick<Zone<T, T, T>, 'show' | 'guess' | 'write' | 'read'> {
  return { show: copy, guess: copy, write: copy, read: copy };
}

export interface PileView {
  /** The ids of the cards that the viewer sees there, or remembers. */
  readonly cards: readonly string[];
  /** How many more it holds. */
  readonly hidden: number;
}

export interface PileZone<C = unknown> extends Zone<unknown[], PileView, readonly string[]> {
  readonly kind: 'pile' | 'hand';
  readonly cards: readonly (C & Card)[];
}

const PILE_DETAILS = ['cards', 'seenBy', 'label'];

const ids = z.array(z.string().max(100)).max(1000);

/** Face up, it keeps its order, with the top card last. Otherwise it has none: draw from it. */
export function pile<C extends Card = never>(
  details: Hideable & { readonly cards?: readonly C[] } = {},
): PileZone<NoInfer<C>> {
  checkDetails('pile()', details, PILE_DETAILS);
  const { cards = [], seenBy = 'everybody', label } = details;
  if (!Array.isArray(details.cards ?? [])) fault(`"cards" must be a list, not ${quote(cards)}.`);
  return {
    kind: 'pile',
    label,
    seenBy,
    cards,
    create(catalogue) {
      const held = cards.map((card) => catalogue.withId(card.id));
      return this.kind === 'hand' || seenBy !== 'everybody' ? catalogue.sort(held) : held;
    },
    copy: copyList,
    pilesIn: (held) => [held],
    show: (held, sight) => sight.pile(held),
    guess(seen, dealer, blank) {
      dealer.pile(blank, seen);
      return blank;
    },
    schema: ids,
    write: (held, { catalogue }) => catalogue.idsOf(held),
    read: readCards,
  };
}

/** Cards that are kept sorted, and that only their owner sees unless you say otherwise. */
export function hand<C extends Card = never>(
  details: Hideable & { readonly cards?: readonly C[] } = {},
): PileZone<NoInfer<C>> {
  checkDetails('hand()', details, PILE_DETAILS);
  return { ...pile({ seenBy: 'owner', ...details }), kind: 'hand' };
}

function readCards(listed: readonly string[], { catalogue }: Context, path: string): unknown[] {
  return listed.map((id, place) => readCard(catalogue, id, `${path}.${place}`));
}

/** The card that a position names. */
export function readCard<C>(catalogue: Catalogue<C>, id: string, path: string, verb = 'is'): C {
  const card = catalogue.find(id);
  if (card !== undefined) return card;
  const closest = nearest(id, catalogue.ids);
  const hint = closest === undefined ? '' : ` (the nearest is ${quote(closest)})`;
  return refusePosition(path, `${verb} ${quote(id)}, which is not in cards${hint}`);
}

export interface SpreadZone extends Zone<
  Board<unknown[]>,
  readonly PileView[],
  readonly (readonly string[])[]
> {
  readonly kind: 'spread';
  readonly shape: Shape;
  /** A table turns a shown card face down again, so that people must remember it. */
  readonly fromMemory: boolean;
}

/** Cards laid out in rows: a grid with a pile on each cell. */
export function spread(details: Hideable & Size & { readonly fromMemory?: boolean }): SpreadZone {
  checkDetails('spread()', details, ['columns', 'rows', 'seenBy', 'fromMemory', 'label']);
  const { columns, rows, seenBy = 'everybody', label, fromMemory = false } = details;
  const shape = new Shape(columns, rows);
  const boardOf = (piles: unknown[][]): Board<unknown[]> => new Board(shape, piles);
  return {
    kind: 'spread',
    label,
    seenBy,
    shape,
    fromMemory,
    create: () => boardOf(shape.cells.map(() => [])),
    copy: (board) => boardOf(board.contents.map(copyList)),
    pilesIn: (board) => board.contents,
    show: (board, sight) => board.contents.map((held) => sight.pile(held)),
    guess(seen, dealer, blank) {
      seen.forEach((held, cell) => dealer.pile(blank.at(cell), held));
      return blank;
    },
    schema: z.array(ids).length(shape.cells.length),
    write: (board, { catalogue }) => board.contents.map((held) => catalogue.idsOf(held)),
    read: (piles, game, path) =>
      boardOf(piles.map((held, cell) => readCards(held, game, `${path}.${cell}`))),
  };
}

/** What stands on a cell of a grid. */
export interface Piece<Kind extends string = string> {
  kind: Kind;
  /** Null for a piece that is nobody's, such as a rock. */
  owner: Seat | null;
}

type Pieces<Kind extends string> = readonly (Piece<Kind> | null)[];

export interface GridZone<Kind extends string = string> extends Zone<
  Board<Piece<Kind> | null>,
  Pieces<Kind>,
  Pieces<Kind>
> {
  readonly kind: 'grid';
  readonly shape: Shape;
  readonly pieces: readonly Kind[];
  /** For the web table: an emoji, or a word that it has a picture for, by kind of piece. */
  readonly icons?: Readonly<Partial<Record<Kind, string>>>;
}

/** A board that everybody sees, with at most one piece on a cell. */
export function grid<const Kind extends string>(
  details: Labelled &
    Size & { readonly pieces: readonly Kind[] } & Pick<GridZone<NoInfer<Kind>>, 'icons'>,
): GridZone<Kind> {
  checkDetails('grid()', details, ['columns', 'rows', 'pieces', 'icons', 'label']);
  const { columns, rows, pieces, label, icons } = details;
  const shape = new Shape(columns, rows);
  if (!(pieces?.length > 0)) fault("A grid must list its kinds of piece, as in pieces: ['pawn'].");
  checkWords("A grid's pieces", pieces);
  const copyAll = (contents: Pieces<Kind>): (Piece<Kind> | null)[] =>
    contents.map((piece) => piece && { kind: piece.kind, owner: piece.owner });
  const pieceSchema = z.strictObject({ kind: z.literal(pieces), owner: z.int().min(0).nullable() });
  const empty = shape.cells.map(() => null);

  return {
    kind: 'grid',
    label,
    seenBy: 'everybody',
    shape,
    pieces,
    icons,
    create: () => new Board<Piece<Kind> | null>(shape, empty.slice()),
    copy: (board) => new Board(shape, copyAll(board.contents)),
    show: (board) => copyAll(board.contents),
    guess: (seen) => new Board(shape, copyAll(seen)),
    schema: z.array(pieceSchema.nullable()).length(shape.cells.length),
    write: (board) => copyAll(board.contents),
    read(stored, { seats }, path) {
      const stray = stored.findIndex((piece) => (piece?.owner ?? 0) >= seats.length);
      if (stray < 0) return new Board(shape, copyAll(stored));
      return refusePosition(
        `${path}.${stray}.owner`,
        `must be a seat from 0 to ${seats.length - 1}`,
      );
    },
  };
}

export interface CounterZone extends Zone<number, number, number> {
  readonly kind: 'counter';
  readonly start: number;
}

/** A number that everybody sees. */
export function counter(details: Labelled & { start?: number } = {}): CounterZone {
  checkDetails('counter()', details, ['start', 'label']);
  const { start = 0, label } = details;
  if (!Number.isFinite(start)) fault(`A counter must start at a number, not ${quote(start)}.`);
  return {
    kind: 'counter',
    label,
    seenBy: 'everybody',
    start,
    create: () => start,
    schema: z.number(),
    ...plain<number>(),
  };
}

export interface DiceView {
  readonly faces: readonly number[];
  /** How many dice the viewer cannot see. */
  readonly hidden: number;
}

export interface DiceZone extends Zone<number[], DiceView, readonly number[]> {
  readonly kind: 'dice';
  readonly sides: number;
}

/** The faces of some dice. There are none until `game.roll` throws them. */
export function dice(details: Hideable & { readonly sides?: number } = {}): DiceZone {
  checkDetails('dice()', details, ['sides', 'seenBy', 'label']);
  const { sides = 6, seenBy = 'everybody', label } = details;
  checkWhole("A die's sides", sides, 2, 20);
  return {
    kind: 'dice',
    label,
    seenBy,
    sides,
    create: () => [],
    copy: copyList,
    show: (faces, { isOpen }) =>
      isOpen ? { faces: faces.slice(), hidden: 0 } : { faces: [], hidden: faces.length },
    guess({ faces, hidden }, { random }) {
      const guessed = faces.slice();
      while (guessed.length < faces.length + hidden) guessed.push(1 + random.below(sides));
      return guessed;
    },
    schema: z.array(z.int().min(1).max(sides)).max(1000),
    write: copyList,
    read: (faces) => faces.slice(),
  };
}

export interface SecretView<T> {
  readonly value: T | null;
  /** There is a value, which the viewer cannot see. */
  readonly hidden: boolean;
}

export interface SecretZone<T extends string | number = string | number> extends Zone<
  T | null,
  SecretView<T>,
  T | null
> {
  readonly kind: 'secret';
  readonly among: readonly T[];
}

/** Words keep their exact types, but a number may come from any sum. */
type Widened<T extends string | number> = T extends number ? number : T;

/** A choice that only its owner sees, such as a bid. Everybody sees whether it is still null. */
export function secret<const T extends string | number>(
  details: Labelled & { readonly among: readonly T[] },
): SecretZone<Widened<T>> {
  checkDetails('secret()', details, ['among', 'label']);
  const { label } = details;
  const among = details.among as readonly Widened<T>[];
  if (!(among?.length > 0)) fault('A secret must list what it can be, as in among: [1, 2, 3].');
  return {
    kind: 'secret',
    label,
    seenBy: 'owner',
    among,
    create: () => null,
    show: (value, { isOpen }) =>
      isOpen ? { value, hidden: false } : { value: null, hidden: value !== null },
    guess({ value, hidden }, dealer) {
      if (!hidden) return value;
      const possible = among.filter((other) => dealer.couldBe(other));
      if (possible.length === 0) fault('couldBe rules out every value of a secret that is set.');
      return dealer.random.pick(possible);
    },
    schema: z.literal(among).nullable(),
    write: same,
    read: same,
  };
}

/** What the numbers in a note stand for, so that a table can show "B3" or a name. */
interface Meaning {
  /** They are cells of the grid or spread with this name. */
  readonly cellOn?: string;
  readonly isSeat?: boolean;
  /** It is the rules' own bookkeeping, which tables leave out. */
  readonly offTable?: boolean;
}

export interface NoteZone<T = unknown> extends Zone<T, T, T>, Meaning {
  readonly kind: 'note';
}

/** Anything else that everybody knows, such as a phase or the last bid. It must be plain JSON. */
export function note<T>(start: T, details: Labelled & Meaning = {}): NoteZone<T> {
  checkDetails('note()', details, ['cellOn', 'isSeat', 'offTable', 'label']);
  const { label, cellOn, isSeat, offTable } = details;
  if (!z.json().safeParse(start).success) {
    fault(`A note must start as plain JSON, such as null, 0 or [], not ${quote(start)}.`);
  }
  return {
    kind: 'note',
    label,
    cellOn,
    isSeat,
    offTable,
    seenBy: 'everybody',
    create: () => copyJson(start),
    copy: copyJson,
    schema: schemaLike(start).nullable() as z.ZodType<T>,
    ...plain<T>(copyJson),
  };
}

function schemaLike(start: unknown): z.ZodType {
  if (Array.isArray(start)) return z.array(z.json());
  if (typeof start === 'boolean') return z.boolean();
  if (typeof start === 'number') return z.number();
  return typeof start === 'string' ? z.string() : z.json();
}

function copyJson<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as T;
  const copy: Record<string, unknown> = {};
  for (const [key, member] of Object.entries(value)) copy[key] = copyJson(member);
  return copy as T;
}

/**
 * For a game that builds its own views: a value that the kit only keeps. Clones share it unless it
 * has `copy`, and positions hold it only if it has `schema`.
 */
export function kept<Value, Stored = never>(
  start: Value,
  own: Partial<Pick<Zone<Value, never, Stored>, 'copy' | 'schema' | 'write' | 'read'>> = {},
): Zone<Value, unknown, NoInfer<Stored>> {
  const { copy } = own;
  const zone = { kind: 'note', seenBy: 'everybody', ...plain<unknown>(), ...own } as const;
  return { ...zone, create: copy ? () => copy(start) : () => start } as Zone<
    Value,
    unknown,
    Stored
  >;
}

/** An author changes a pile only through the game's own methods, which note who saw it. */
export type Pile<C> = [C] extends [never]
  ? readonly C[]
  : [C] extends [number]
    ? C[]
    : readonly C[];

type ValueOf<Z extends Zone, C> = Z extends PileZone
  ? Pile<C>
  : Z extends SpreadZone
    ? Board<Pile<C>>
    : ReturnType<Z['create']>;

/** What the zones hold in play, where cards are of type C. */
export type Values<Z extends Zones, C> = { -readonly [Name in keyof Z]: ValueOf<Z[Name], C> };

export type Views<Z extends Zones> = { readonly [Name in keyof Z]: ReturnType<Z[Name]['show']> };

type StoredOf<Z extends Zone> = ReturnType<Z['write']>;

export type Positions<Z extends Zones> = {
  readonly [Name in keyof Z as [StoredOf<Z[Name]>] extends [never] ? never : Name]: StoredOf<
    Z[Name]
  >;
};

export type CardsIn<Z extends Zones> = {
  [Name in keyof Z]: Z[Name] extends PileZone<infer C> ? C : never;
}[keyof Z];
