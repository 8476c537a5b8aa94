import type { ComponentType, ReactNode } from 'react';
import type { Outcome } from '../../engine/chance.ts';
import type { GameTypes, Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import type { Sound } from '../sound/sounds.ts';
import type { Lesson } from './lesson.ts';

/** The event being acted out. `key` changes each time, to restart an animation. */
export interface Happening<T extends GameTypes> {
  readonly key: number;
  readonly event: T['event'];
}

/** What an invention asks the viewer to choose among, by `data-thing`. */
export interface Asked {
  readonly things: readonly string[];
  readonly hinted: string | null;
  readonly onChoose: (thing: string) => void;
}

/** A table holds no rules. It is told what is legal, and reports a choice. */
export interface TableProps<T extends GameTypes> {
  /** `view.seat` is null for a spectator, and behind the curtain. */
  readonly view: T['view'];
  /** The seat to draw nearest: the viewer's, or seat 0. */
  readonly near: Seat;
  readonly names: Names;
  /** Empty unless the viewer may move right now. */
  readonly legalMoves: readonly string[];
  readonly happening: Happening<T> | null;
  /** The move that a hint or a lesson points at. */
  readonly hinted: string | null;
  /** The move whose real dice are being thrown. Mark who fights in it with `data-fight`. */
  readonly throwing?: string;
  /** The game is being looked back on, so there is nothing to prepare. */
  readonly replay?: boolean;
  /** The moves that a review marks. Whatever their sketches name must be drawn, and in sight. */
  readonly compared?: readonly string[];
  /**
   * These things should be drawn, and in sight. The screen lays a button over each, unless the table
   * has lit it itself, and lists those that it cannot find.
   */
  readonly asked?: Asked;
  /** Every seat's view, in a replay with all cards up. */
  readonly allViews?: readonly T['view'][];
  /** Several moves are played in turn, and taken back together. */
  readonly onMove: (move: string | readonly string[]) => void;
  /** Says why a move cannot be played now. */
  readonly onRefused: (move: string) => void;
  /** Shows a sentence or two for a moment: what a card, an item or a status does. */
  readonly onExplain: (text: string) => void;
}

/** How long an event holds the table at a steady pace. With 0 it is not acted out. */
export interface Beat {
  readonly ms: number;
  readonly sound?: Sound;
  /** Its sentence would spoil the ending, so the log gets it only afterwards. */
  readonly suspense?: boolean;
  /** Round one screen, hands are hidden for its move, so that everybody may watch. */
  readonly forAll?: boolean;
}

export interface SeatSetupProps<T extends GameTypes> {
  readonly seat: Seat;
  readonly name: string;
  readonly rules: T['rules'];
  readonly settings: T['seat'];
  /** Gives only the settings that change; undefined clears one. */
  readonly onChange: (changes: T['seat']) => void;
  /** Present where the house rules may be changed too. */
  readonly onRules?: (rules: T['rules']) => void;
}

export type SeatSummaryProps<T extends GameTypes> = Omit<SeatSetupProps<T>, 'name' | 'onChange'>;

export interface SetupNoticeProps<T extends GameTypes> {
  readonly names: readonly string[];
  readonly seats: readonly T['seat'][];
  readonly onChange: (seats: readonly T['seat'][]) => void;
}

/** What a person is told before throwing a real die or coin. */
export interface ThrowWords {
  /** Who does what to whom: "Rex swings at Spike". */
  readonly what: string;
  /** "Hits on 5 or more, removes on 10". */
  readonly needs: string;
}

/** A move as a review draws it over the table. It names things by their `data-thing`. */
export interface Sketch {
  /** The cards or pieces that the move uses. Each gets a ring. */
  readonly uses: readonly string[];
  /** Where they go, or what they are aimed at. It gets a ring and an arrow. */
  readonly to?: string;
  /** A word or two, for what the rings do not show: "End turn". */
  readonly deed?: string;
}

/** A toy, hero or creature that celebrates at the end. */
export interface Champion {
  readonly name: string;
  /** Fills a square, as `ToyArt` does. */
  readonly art: ReactNode;
}

/** All that the app needs of one game: the default export of `games/<id>/table/index.ts`. */
export interface WebTable<T extends GameTypes = GameTypes> {
  readonly Table: ComponentType<TableProps<T>>;
  readonly lesson?: Lesson<T>;
  /** Picks a seat's toys, hero or team. Its number settings get a form without this. */
  readonly SeatSetup?: ComponentType<SeatSetupProps<T>>;
  /**
   * The number settings that `SeatSetup` has its own controls for. The form leaves them out, and
   * they go with a team that is borrowed.
   */
  readonly setsItself?: readonly string[];
  /** Shows the other players what was picked with it. */
  readonly SeatSummary?: ComponentType<SeatSummaryProps<T>>;
  /** A word about all the seats together, such as that their toys are unevenly matched. */
  readonly SetupNotice?: ComponentType<SetupNoticeProps<T>>;
  /** The preset that set-up suggests on a small screen. */
  readonly phonePreset?: string;
  /** The presets that the home page's Play starts with, where the default rules are not the best. */
  readonly quickPresets?: { readonly wide: string; readonly phone: string };
  /** Whether people round one screen may roll its dice or flip its coin for themselves. */
  readonly realDice?: boolean;

  /** Whether a seat's view shows anything that the others may not see. */
  hasSecrets(view: T['view']): boolean;
  /** Any move may show one seat something, so a view that is not a spectator's has secrets too. */
  readonly mayConfide?: boolean;
  beat(event: T['event']): Beat;
  /** `view` is the mover's, before the move. */
  sketch(view: T['view'], move: string, names: Names): Sketch;
  /**
   * The `data-thing` for a thing of the game's vocabulary, or null if the table does not show it.
   * Without this, it is the kind and the id, as in `piece 3` or `side 0`.
   */
  thingOf?(view: T['view'], kind: string, id: string): string | null;
  /** Kinds of thing that the table always lights itself, and that are too many for the screen to follow. */
  readonly lightsItself?: readonly string[];
  /** A card or a toy, to show such a thing in a list. It fills its parent's width. */
  pictureOf?(view: T['view'], kind: string, id: string): ReactNode;
  /** With real dice. `view` is the mover's before the move, and `earlier` its throws so far. */
  describeThrow?(
    view: T['view'],
    move: string,
    earlier: readonly Outcome[],
    names: Names,
  ): ThrowWords;
  /** A winner's best few, the star first, from the last view. */
  champions?(view: T['view'], seat: Seat): readonly Champion[];
  /**
   * The view just after an event, so that a move unfolds in order. Without it, the table shows
   * `outcome`, the view after the whole move, from the first event on. `events` are all
   * of the move's.
   */
  advance?(
    view: T['view'],
    event: T['event'],
    outcome: T['view'],
    events: readonly T['event'][],
  ): T['view'];
  /** A move that nobody would refuse, played for a person after their `last`: picking an item up. */
  followUp?(view: T['view'], legalMoves: readonly string[], last: string): string | null;
}
