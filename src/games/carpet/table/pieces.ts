import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { CarpetView, FigureView } from '../rules/index.ts';

export interface FigureRef {
  readonly seat: Seat;
  readonly id: string;
}

/** A figure on the carpet. */
export interface Piece extends FigureView, FigureRef {
  readonly at: string;
}

export function teamOf(view: CarpetView, seat: Seat): readonly FigureView[] {
  return must(view.seats[seat]).figures;
}

export function piecesOf(view: CarpetView): Piece[] {
  return view.seats.flatMap(({ figures }, seat) =>
    figures.flatMap((figure) => (figure.at === null ? [] : { ...figure, seat, at: figure.at })),
  );
}

export function isSame(one: FigureRef, other: FigureRef | null | undefined): boolean {
  return one.seat === other?.seat && one.id === other.id;
}

/** As a move names another side's figure. */
export function fullId({ seat, id }: FigureRef): string {
  return `${seat}.${id}`;
}

export function figureOf(view: CarpetView, { seat, id }: FigureRef): FigureView {
  return must(teamOf(view, seat).find((figure) => figure.id === id));
}

export function hexOf(view: CarpetView, { seat, id }: FigureRef): string | null {
  return teamOf(view, seat).find((figure) => figure.id === id)?.at ?? null;
}
