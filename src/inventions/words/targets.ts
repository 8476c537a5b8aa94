import { ifThere, kindOf } from '../kinds.ts';
import { NOTHING, type Scene, type Thing } from '../scene.ts';
import { group, PIECE, SIDE } from '../slots.ts';
import type { Pieces, Vocabulary } from '../vocabulary.ts';
import { shared, wordsOf, type Pick, type Word } from '../word.ts';

const PICKS: Readonly<Record<Pick, string>> = {
  chosen: 'a chosen {of}',
  every: 'every {of}',
  random: 'a random {of}',
  nearest: 'the nearest {of}',
};

/** "It", the two sides, and whatever else each moment is about. */
export function namedThings(vocabulary: Vocabulary, moments: Vocabulary['moments']): Word[] {
  const { piece } = vocabulary;
  const others = Object.entries(moments).flatMap(([id, { other }]) => {
    if (!other) return [];
    const { say, kind: name = PIECE } = other;
    const kind = kindOf(vocabulary, name);
    const run = (scene: Scene): Thing => ifThere(scene.state, kind, scene.other);
    return wordsOf('target', { other: shared({ say, kind: name, at: [id], run }) });
  });

  return [
    ...wordsOf('target', {
      ...(piece && {
        it: shared({
          say: '{it}',
          needsIt: true,
          run: ({ state, it }) => ifThere(state, piece, it),
        }),
      }),
      'your-side': shared({ say: 'your side', kind: SIDE, run: ({ seat }) => seat }),
      'rival-side': shared({
        say: 'your rival',
        kind: SIDE,
        run: ({ state, seat }) => vocabulary.rivalOf(state, seat),
      }),
    }),
    ...others,
  ];
}

export function pieceGroups(piece: Pieces): Word[] {
  const where =
    (keeps: (scene: Scene, shown: Thing) => boolean) =>
    (scene: Scene): Thing[] => {
      const kept: Thing[] = [];
      for (const shown of piece.shown(scene.state)) if (keeps(scene, shown)) kept.push(shown);
      return kept;
    };
  const isYours = ({ state, seat }: Scene, shown: Thing): boolean =>
    piece.ownerOf(state, shown) === seat;
  const isRival = (scene: Scene, shown: Thing): boolean =>
    piece.isRival?.(scene.state, scene.seat, shown) ?? !isYours(scene, shown);

  return wordsOf('group', {
    rivals: shared({ say: `rival ${piece.noun}`, run: where(isRival) }),
    yours: shared({ say: `${piece.noun} of yours`, run: where(isYours) }),
    others: shared({
      say: `other ${piece.noun}`,
      needsIt: true,
      run: where(({ it }, shown) => shown !== it),
    }),
    all: shared({ say: piece.noun, run: ({ state }) => piece.shown(state) }),
  });
}

/** Each gives the things to pick from. The step that has it does the picking. */
export function picksOf(kind: string, piece: Pieces | undefined): Word[] {
  const wordFor = (pick: Pick, narrow = (_: Scene, things: readonly Thing[]) => things): Word => ({
    ...shared({ say: PICKS[pick], slots: [group('of', kind)], run: narrow }),
    id: pick,
    sort: 'target',
    kind,
    pick,
    isLucky: pick === 'random',
    asks: pick === 'chosen',
    needsIt: pick === 'nearest',
  });
  const picks = [wordFor('chosen'), wordFor('every'), wordFor('random')];
  if (kind !== PIECE || !piece?.distance) return picks;
  return [...picks, wordFor('nearest', (scene, things) => nearestOf(piece, scene, things))];
}

/** Of several as near, the first in the game's order. */
function nearestOf(piece: Pieces, { state, it }: Scene, things: readonly Thing[]): Thing[] {
  if (ifThere(state, piece, it) === NOTHING) return [];
  const distanceOf = (other: Thing): number => piece.distance?.(state, it, other) ?? 0;
  const others = things.filter((other) => other !== it);
  return others.sort((one, other) => distanceOf(one) - distanceOf(other)).slice(0, 1);
}
