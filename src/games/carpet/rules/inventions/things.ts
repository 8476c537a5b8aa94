// What Carpet Battle's inventions can name, and who can hold them.

import { sizeOf, type Bits } from '../../../../engine/bits.ts';
import { must } from '../../../../engine/errors.ts';
import { capitalised } from '../../../../engine/words.ts';
import { NOTHING, type Scene, type Thing } from '../../../../inventions/scene.ts';
import { choice } from '../../../../inventions/slots.ts';
import { declarer, type Kind, type Pieces } from '../../../../inventions/vocabulary.ts';
import { toyHolder } from '../../../../inventions/words/toys.ts';
import { tagOf, type CarpetEvent } from '../events.ts';
import { distance, findHex, hexName, NOWHERE } from '../hex.ts';
import { ITEM_HOLDER, itemId, itemLabel } from '../kit.ts';
import { RANKS, type Rank } from '../options.ts';
import { areRivals } from '../sides.ts';
import { figureAt, figureWithId, holderOf, inPlay, isFighting, isFree, seatOf } from '../state.ts';
import { pieceId, type CarpetState, type Figure } from '../state.ts';

export type CarpetScene = Scene<CarpetState, CarpetEvent>;
export const word = declarer<CarpetState, CarpetEvent>();

export const RANK = choice(
  'rank',
  Object.fromEntries(RANKS.map((rank) => [rank, capitalised(rank)])) as Record<Rank, string>,
);

/** The figure that a clause acts for, unless it has none or that has gone. */
export function actorOf({ state, it }: CarpetScene): Figure | undefined {
  const figure = it === NOTHING ? undefined : figureAt(state, it);
  return figure && inPlay(figure) ? figure : undefined;
}

/** The copies of a clause's own item that its figure carries. */
export function ownItems({ state, clause, it }: CarpetScene): Bits {
  return figureAt(state, it).items & (state.effects.copies[clause.invention.index] as Bits);
}

const FIGURES = {
  idOf: (state: CarpetState, piece: Thing): string => pieceId(figureAt(state, piece)),
  withId: (state: CarpetState, id: string): Thing => figureWithId(state, id)?.piece ?? NOTHING,
  nameOf: (state: CarpetState, piece: Thing): string => tagOf(figureAt(state, piece)).name,
};

/** The side whose turn it is comes last, so that a blast reaches its rivals first. */
function shown({ teams, turn }: CarpetState): Thing[] {
  const pieces: Thing[] = [];
  for (let later = 1; later <= teams.length; later++) {
    for (const figure of must(teams[(turn + later) % teams.length]).figures) {
      if (isFighting(figure)) pieces.push(figure.piece);
    }
  }
  return pieces;
}

export const PIECE: Pieces<CarpetState> = {
  ...FIGURES,
  noun: 'figure',
  isThere: (state, piece) => inPlay(figureAt(state, piece)),
  shown,
  ownerOf: (_, piece) => seatOf(piece),
  isRival: (state, seat, piece) => areRivals(state, seat, seatOf(piece)),
  toyOf: (state, piece) => figureAt(state, piece).toy?.id,
  distance: (state, one, other) => distance(figureAt(state, one).at, figureAt(state, other).at),
};

export const KINDS: Readonly<Record<string, Kind<CarpetState>>> = {
  hex: {
    noun: 'hex',
    isThere: isFree,
    idOf: (_, hex) => hexName(hex),
    withId: ({ field }, id) => findHex(field, id) ?? NOTHING,
    nameOf: (_, hex) => hexName(hex),
  },
  item: {
    noun: 'item',
    isThere: (state, item) => state.floor[item] !== NOWHERE || holderOf(state, item) !== undefined,
    idOf: ({ kit }, item) => itemId(kit, item),
    withId: ({ kit }, id) => kit.itemIds.indexOf(id),
    nameOf: ({ kit }, item) => itemLabel(itemId(kit, item), kit.itemNames),
  },
  fallen: {
    ...FIGURES,
    noun: 'removed figure',
    isThere: (state, piece) => !inPlay(figureAt(state, piece)),
  },
};

export const HOLDERS = {
  [ITEM_HOLDER]: word({
    say: 'an item',
    subject: 'its carrier',
    isUnique: true,
    run: (scene) => sizeOf(ownItems(scene)),
  }),
  toy: toyHolder,
  rank: word({
    say: 'every {rank}',
    subject: 'a {rank}',
    slots: [RANK],
    run: ({ state, it }, rank) => figureAt(state, it).role.rank === rank,
  }),
};
