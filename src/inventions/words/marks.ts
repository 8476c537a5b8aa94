// Words for what lasts: changed numbers, abilities, and an invention's own status.

import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import type { BaseEvent, Story } from '../../engine/story.ts';
import { tellDeed } from '../events.ts';
import { namedThing } from '../kinds.ts';
import { addMark, FOR_EVER, isMarked, unmark } from '../progress.ts';
import { sceneOf, type InventiveState, type Scene, type Thing } from '../scene.ts';
import { amount, lasting, number, one, PIECE, SIDE, target } from '../slots.ts';
import type { Ability, GameNumber } from '../vocabulary.ts';
import { shared, wordsOf, type Word } from '../word.ts';

const FOR = lasting('for');

export const LASTINGS: readonly Word[] = wordsOf('lasting', {
  'this-turn': shared({ say: 'for this turn', run: ({ state }) => state.turnNumber }),
  turns: shared({
    say: 'for this turn and {turns} more',
    slots: [number('turns', { min: 1, max: 20, usual: 1 })],
    run: ({ state }, turns) => state.turnNumber + turns,
  }),
  ever: shared({ say: 'from now on', run: () => FOR_EVER }),
});

function leaveMark(
  { state, clause }: Scene,
  kind: string,
  on: Thing,
  mark: { trait: string | null; amount: number; until: number },
): void {
  addMark(state, { invention: clause.invention.index, on, isOnSide: kind === SIDE, ...mark });
}

function tellMarked(scene: Scene, did: 'marked' | 'unmarked', kind: string, on: Thing): void {
  if (scene.story) tellDeed(scene, { did, on: namedThing(scene.state, kind, on) });
}

/** `more-` and `less-` for standing rules, and `gain-` and `lose-` for other moments. */
export function numberSteps(trait: string, declared: GameNumber): Word[] {
  const { label, by, isFixed, ways = ['more', 'less'] } = declared;
  const kind = declared.of ?? PIECE;
  const slots = [target('target', kind), amount('amount', by)] as const;

  return [1, -1].flatMap((sign): Word[] => {
    const more = sign > 0 ? 'more' : 'less';
    const say = declared.say.replace('{more}', ways[sign > 0 ? 0 : 1]);
    const standing: Word = {
      ...shared({ say, slots, run: (_scene, _on, size) => size }),
      id: `${more}-${trait}`,
      sort: 'step',
      changes: { trait, sign },
    };
    const passing = shared({
      say: `${say} {for}`,
      isHostile: sign === (declared.isBurden ? 1 : -1),
      slots: [...slots, FOR],
      run(scene, on, size, until) {
        if (size === 0) return;
        leaveMark(scene, kind, on, { trait, amount: sign * size, until });
        if (!scene.story) return;
        const named = namedThing(scene.state, kind, on);
        tellDeed(scene, { did: 'changed', on: named, amount: sign * size, label });
      },
    });
    const id = `${sign > 0 ? 'gain' : 'lose'}-${trait}`;
    return isFixed ? [standing] : [standing, { ...passing, id, sort: 'step', marks: trait }];
  });
}

/** The ability's own id for standing rules, and `gain-` for other moments. */
export function abilitySteps(trait: string, { say, of, isBurden }: Ability): Word[] {
  const kind = of ?? PIECE;
  const standing = shared({ say, slots: [target('target', kind)], run: () => 1 });
  const passing = shared({
    say: `${say} {for}`,
    isHostile: isBurden,
    slots: [target('target', kind), FOR],
    run(scene, on, until) {
      leaveMark(scene, kind, on, { trait, amount: 1, until });
      tellMarked(scene, 'marked', kind, on);
    },
  });
  return [
    { ...standing, id: trait, sort: 'step', changes: { trait, sign: 1 } },
    { ...passing, id: `gain-${trait}`, sort: 'step', marks: trait },
  ];
}

function hasStatus({ state, clause }: Scene, piece: Thing): boolean {
  return isMarked(state, piece, clause.invention.index);
}

/** For a game's own way of ending statuses, such as a cure: ends every invention's, and tells of each. */
export function endStatuses(
  state: InventiveState,
  piece: Thing,
  seat: Seat,
  story: Story<BaseEvent> | undefined,
): void {
  for (const index of unmark(state, piece)) {
    const [clause] = must(state.invented.compiled.inventions[index]).clauses;
    if (clause) tellMarked({ ...sceneOf(state, clause, seat), story }, 'unmarked', PIECE, piece);
  }
}

export const STATUS_WORDS: readonly Word[] = [
  ...wordsOf('step', {
    mark: shared({
      say: '{target} has {invention} on it {for}',
      isHostile: true,
      slots: [target('target'), FOR],
      run(scene, piece, until) {
        unmark(scene.state, piece, scene.clause.invention.index);
        leaveMark(scene, PIECE, piece, { trait: null, amount: 1, until });
        tellMarked(scene, 'marked', PIECE, piece);
      },
    }),
    unmark: shared({
      say: '{target} is free of {invention}',
      slots: [target('target')],
      can: hasStatus,
      run(scene, piece) {
        unmark(scene.state, piece, scene.clause.invention.index);
        tellMarked(scene, 'unmarked', PIECE, piece);
      },
    }),
  }),
  ...wordsOf('condition', {
    marked: shared({
      say: '{target} has {invention} on it',
      sayNot: '{target} does not have {invention} on it',
      slots: [one('target')],
      run: hasStatus,
    }),
  }),
];
