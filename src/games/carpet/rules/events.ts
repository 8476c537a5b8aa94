import type { Weapon } from '../../../collection/toy.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Story } from '../../../engine/story.ts';
import type { Facing } from './field/field.ts';
import { hexName, type Hex } from './hex.ts';
import { figureLabel, type ItemNames } from './kit.ts';
import type { Figure } from './state.ts';

/** A figure in an event. */
export interface FigureTag {
  readonly seat: Seat;
  /** As in moves: `general1`. */
  readonly id: string;
  /** Its toy's name, or else its label: "General 1". */
  readonly name: string;
}

export interface Journey {
  readonly figure: FigureTag;
  readonly from: string;
  readonly to: string;
  /** The way that its side faces, unless there are two sides at the ends of the floor. */
  readonly facing?: Facing;
}

/** Nothing in this game is secret, so every seat gets the same events. */
export type CarpetEvent = Happening & {
  /** Only for an event about invented items. */
  readonly itemNames?: ItemNames;
};

type Happening =
  /** Only for a side with a head start. `gift` says what it is. */
  | { readonly type: 'stars'; readonly seat: Seat; readonly stars: number; readonly gift: string }
  | { readonly type: 'first'; readonly seat: Seat }
  | { readonly type: 'deploy'; readonly figure: FigureTag; readonly at: string }
  | { readonly type: 'scatter'; readonly item: string; readonly at: string }
  | {
      readonly type: 'turn';
      readonly seat: Seat;
      readonly turnNumber: number;
      readonly actions: number;
      /** How many of those points came from clocks. */
      readonly fromClocks: number;
    }
  | (Journey & { readonly type: 'move'; readonly cost: number; readonly boots: readonly string[] })
  | (Journey & { readonly type: 'follow'; readonly leader: FigureTag })
  | (Journey & {
      readonly type: 'teleport';
      readonly cost: number;
      readonly item: string;
      /** The portal's carrier, if that is another figure. */
      readonly by?: FigureTag;
    })
  | {
      readonly type: 'drive';
      readonly figure: FigureTag;
      readonly item: string;
      readonly cost: number;
      readonly roll: number;
      readonly lengths: number;
    }
  | {
      readonly type: 'attack';
      readonly figure: FigureTag;
      readonly target: FigureTag;
      readonly weapon: Weapon;
      readonly die: number;
      readonly roll: number;
      readonly bonus: number;
      readonly hitOn: number;
      readonly hits: number;
    }
  | { readonly type: 'warded' | 'restored'; readonly figure: FigureTag; readonly item: string }
  | { readonly type: 'felled'; readonly figure: FigureTag }
  | {
      readonly type: 'removed';
      readonly figure: FigureTag;
      readonly at: string;
      readonly dropped: readonly string[];
    }
  | { readonly type: 'stand'; readonly figure: FigureTag; readonly wounded: boolean }
  | {
      readonly type: 'take';
      readonly figure: FigureTag;
      readonly item: string;
      readonly from: string;
    }
  | {
      readonly type: 'give';
      readonly figure: FigureTag;
      readonly item: string;
      readonly receiver: FigureTag;
    }
  | { readonly type: 'end'; readonly seat: Seat; readonly unspent: number }
  /** A side has lost, and the others fight on. */
  | { readonly type: 'out'; readonly seat: Seat }
  // Only inventions bring these about.
  | (Journey & { readonly type: 'shifted' })
  | { readonly type: 'revived'; readonly figure: FigureTag; readonly at: string }
  | {
      readonly type: 'spared';
      readonly figure: FigureTag;
      readonly from: 'hit' | 'removal';
      readonly isUnhurt: boolean;
    };

export type CarpetStory = Story<CarpetEvent> | undefined;

export function tagOf({ seat, role, toy }: Figure): FigureTag {
  return { seat, id: role.id, name: toy?.name ?? figureLabel(role.id) };
}

/** Call it before the figure leaves its hex. */
export function journeyOf(figure: Figure, to: Hex): Journey {
  const { at, facing } = figure;
  return { figure: tagOf(figure), from: hexName(at), to: hexName(to), ...(facing && { facing }) };
}
