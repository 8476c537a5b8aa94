import { useMemo, useState } from 'react';
import { must } from '../../../engine/errors.ts';
import { own } from '../../../engine/input.ts';
import type { EditorProps } from '../../../web/house-rules/choice-editors.ts';
import { useKeptDraft } from '../../../web/storage/drafts.ts';
import {
  LONGEST_DRAWING,
  MOST_FURNISHINGS,
  writeDrawing,
  type Drawing,
} from '../rules/field/drawing.ts';
import { TURNS } from '../rules/field/furniture.ts';
import { ROOMS } from '../rules/field/shipped.ts';
import type { Hex } from '../rules/hex.ts';
import { kitOf, type CarpetRules } from '../rules/index.ts';
import { withNear, without, type Edit } from './edits.ts';
import { sceneOf, type Scene } from './scene.ts';
import type { Thing } from './things.ts';
import { nameOf } from './words.ts';

const MOST_STEPS = 100;
const FULL = 'The carpet is full. Put something away first.';

/** It is stored, so its fields keep their names. */
export interface Work {
  /** Each value that the battlefield has had, the present one last. */
  readonly steps: readonly string[];
  readonly mirrored: boolean;
  /** As chosen in a form that has no seats. */
  readonly sides?: number;
}

export interface Building {
  readonly rules: CarpetRules;
  /** As the option takes it. */
  readonly value: string;
  readonly scene: Scene;
  /** The same, with a thing that is being dragged where it would land. */
  readonly shown: Scene;
  readonly chosen: Thing | null;
  /** What came of the last thing tried, if that needs saying. */
  readonly remark: string | null;
  readonly mirrored: boolean;
  readonly canUndo: boolean;
  /** Null unless the work is just as it was left at an earlier visit. */
  readonly clear: (() => void) | null;
  readonly choose: (thing: Thing | null) => void;
  readonly hover: (thing: Thing, hex: Hex | null) => void;
  /** On the first of these hexes at which it fits, or within `snap` hexes of it. */
  readonly put: (thing: Thing, hexes: readonly Hex[], snap?: number) => void;
  readonly turn: (thing: Thing) => void;
  readonly remove: (thing: Thing) => void;
  readonly undo: () => void;
  readonly startFrom: (room: string) => void;
  readonly change: (changes: Pick<Partial<Work>, 'mirrored' | 'sides'>) => void;
}

export function useBuilding({ rules, seating, slot }: EditorProps<CarpetRules, Work>): Building {
  const draft = useKeptDraft(slot, () => ({ steps: [rules.battlefield], mirrored: true }));
  const [left] = useState(draft.value);
  const [chosen, setChosen] = useState<Thing | null>(null);
  const [remark, setRemark] = useState<string | null>(null);
  const [hovering, setHovering] = useState<string | null>(null);

  const { steps, mirrored } = draft.value;
  const sides = seating?.names.length ?? draft.value.sides;
  const seats = seating?.settings;
  const step = must(steps.at(-1));
  // A room's name says nothing of sides, so one for sides that were chosen here is written out.
  const isNamed = own(ROOMS, step) !== undefined && (seating !== undefined || sides === undefined);
  const value = useMemo(
    () => (isNamed ? step : fitted({ ...rules, battlefield: step }, sides)),
    [isNamed, rules, step, sides],
  );
  const scene = useMemo(
    () => sceneOf({ ...rules, battlefield: value }, sides, seats),
    [rules, value, sides, seats],
  );
  const shown =
    hovering === null ? scene : sceneOf({ ...rules, battlefield: hovering }, sides, seats);
  const { drawing } = scene.field;

  const choose = (thing: Thing | null, words: string | null = null): void => {
    setChosen(thing);
    setRemark(words);
  };
  const goOnTo = (next: string): void => {
    if (next !== value) draft.set({ ...draft.value, steps: [...steps, next].slice(-MOST_STEPS) });
  };
  const moved = (thing: Thing, to: Thing, snap?: number): Edit | null =>
    withNear(without(drawing, thing, mirrored), to, mirrored, snap);
  const make = (thing: Thing, edit: Edit | null | undefined): void => {
    const noRoom = `There is no room there${mirrored ? ' for every side to have the same' : ''}.`;
    if (!edit) return choose(thing, noRoom);
    if (!isWithinLimits(edit.drawing)) return choose(thing, FULL);
    goOnTo(writeDrawing(edit.drawing));
    choose(edit.thing);
  };

  return {
    rules,
    value,
    scene,
    shown,
    chosen,
    remark,
    mirrored,
    canUndo: steps.length > 1,
    clear: draft.restored && draft.value === left ? draft.startAgain : null,
    choose,
    hover: (thing, at) => {
      const edit = at === null ? null : moved(thing, { ...thing, at });
      setHovering(edit && isWithinLimits(edit.drawing) ? writeDrawing(edit.drawing) : null);
    },
    put: (thing, hexes, snap) =>
      make(thing, hexes.map((at) => moved(thing, { ...thing, at }, snap)).find(Boolean)),
    turn: (thing) => {
      if (thing.type !== 'furniture') return;
      // The screen mirrors the floor, so this is clockwise.
      make(thing, moved(thing, { ...thing, turn: (thing.turn + TURNS - 1) % TURNS }));
    },
    remove: (thing) => {
      goOnTo(writeDrawing(without(drawing, thing, mirrored)));
      choose(null, `${nameOf(thing, rules)} put back.`);
    },
    undo: () => {
      if (steps.length > 1) draft.set({ ...draft.value, steps: steps.slice(0, -1) });
      choose(null);
    },
    startFrom: (room) => {
      goOnTo(room);
      choose(null);
    },
    change: (changes) => {
      draft.set({ ...draft.value, ...changes });
      choose(null);
    },
  };
}

function isWithinLimits(drawing: Drawing): boolean {
  return (
    drawing.furniture.length <= MOST_FURNISHINGS && writeDrawing(drawing).length <= LONGEST_DRAWING
  );
}

/** A drawing on the floor that these sides would have, less the sides and items that are not in play. */
function fitted(rules: CarpetRules, sides: number | undefined): string {
  const { drawing } = sceneOf(rules, sides).field;
  return writeDrawing({
    ...drawing,
    starts: new Map([...drawing.starts].filter(([seat]) => seat < drawing.sides)),
    items: new Map([...drawing.items].filter(([id]) => kitOf(rules).itemIds.includes(id))),
  });
}
