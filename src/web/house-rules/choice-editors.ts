import { useCallback, type ComponentType } from 'react';
import { must } from '../../engine/errors.ts';
import type { GameInfo } from '../../engine/game.ts';
import type { ChoiceOption, Option, Rules } from '../../engine/options.ts';
import { usePromise, type Awaiting } from '../parts/use-promise.ts';
import type { DraftSlot } from '../storage/drafts.ts';
import type { Seating } from './bearers.ts';

export interface PictureProps<R = Rules> {
  readonly rules: R;
  /** How many are playing, where that is known. */
  readonly seats?: number;
}

export interface EditorProps<R = Rules, Draft = unknown> {
  readonly rules: R;
  readonly seating?: Seating;
  /** For its work in progress. It is dropped when the work is kept. */
  readonly slot: DraftSlot<Draft>;
  readonly onKeep: (value: string) => void;
  readonly onClose: () => void;
}

/** For a choice that has `written`: the default export of `games/<id>/<option>/editor.ts`. */
export interface ChoiceEditor<R = Rules, Draft = unknown> {
  /** It fills its box, and has no words. */
  readonly Thumbnail: ComponentType<PictureProps<R>>;
  /** A picture with its key, to go with the rules. */
  readonly Illustration: ComponentType<PictureProps<R>>;
  /** A dialog. */
  readonly Editor: ComponentType<EditorProps<R, Draft>>;
  /** Why these players could not play with the present value. */
  readonly problemWith: (rules: R, seating?: Seating) => string | undefined;
}

const editors = import.meta.glob<ChoiceEditor>('../../games/*/*/editor.ts', { import: 'default' });

const pathOf = (id: string, name: string): string => `../../games/${id}/${name}/editor.ts`;

/** The options that have an editor, by name. */
export function editedChoices(game: GameInfo): Map<string, ChoiceOption> {
  const edited = Object.entries<Option>(game.options).flatMap(([name, option]) =>
    option.type === 'choice' && pathOf(game.id, name) in editors ? [[name, option] as const] : [],
  );
  return new Map(edited);
}

export function useChoiceEditor({ id }: GameInfo, name: string): Awaiting<ChoiceEditor> {
  return usePromise(useCallback(() => must(editors[pathOf(id, name)])(), [id, name]));
}
