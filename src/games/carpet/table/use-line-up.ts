import { useState } from 'react';
import { must } from '../../../engine/errors.ts';
import type { Seat } from '../../../engine/game.ts';
import type { Field } from '../rules/field/field.ts';
import { defaultLineUp, hexName, type CarpetView } from '../rules/index.ts';
import { marks } from '../../../web/tables/marks.ts';
import type { CarpetProps, Handling } from './carpet-context.ts';
import { offerOf, type Control } from './offers.ts';
import { isSame, piecesOf, teamOf, type FigureRef, type Piece } from './pieces.ts';
import { explainFigure, explainItem } from './words.ts';

export const READY: Control = 'button ready';

export interface LineUp extends Handling {
  /** The `deploy` moves that would make the draft real; none for a spectator, or once it is. */
  readonly deploys: readonly string[];
  readonly rearranged: boolean;
  readonly reset: () => void;
}

/** A hex for each figure. */
type Draft = Readonly<Record<string, string>>;

/** The figures that are still to deploy, where the draft has them if it can still be played. */
function drafted(view: CarpetView, seat: Seat, draft: Draft | undefined): Piece[] {
  const team = teamOf(view, seat);
  const waiting = team.filter(({ at }) => at === null);
  const own = waiting.map(({ id }) => draft?.[id]);
  const holds = own.every((hex) => hex !== undefined && !team.some(({ at }) => at === hex));
  const hexes = holds ? own : defaultLineUp(view, seat).map((move) => offerOf(view, move).hex);
  return waiting.map((figure, index) => ({ ...figure, seat, at: must(hexes[index]) }));
}

/** The viewer's line-up. It can be rearranged at any time before it is played. */
export function useLineUp(props: CarpetProps, field: Field): LineUp {
  const { view, names, hinted, legalMoves, onExplain } = props;
  const [drafts, setDrafts] = useState<Readonly<Record<Seat, Draft | undefined>>>({});
  const [held, setHeld] = useState<FigureRef | null>(null);

  const seat = view.seat ?? view.turn;
  const drafting = view.seat !== null && view.turnNumber === 0;
  const loose = drafting ? drafted(view, seat, drafts[seat]) : [];
  const fixed = piecesOf(view);
  const chosen = loose.find((piece) => isSame(piece, held)) ?? null;
  const home = must(field.homes[seat])
    .map(hexName)
    .filter((hex) => !fixed.some(({ at }) => at === hex));
  const isLoose = (piece: Piece): boolean => loose.some((other) => isSame(piece, other));

  /** Whoever is there already changes places with it. */
  const put = (piece: Piece, hex: string): void => {
    if (!home.includes(hex)) {
      return onExplain('A side lines up on the hexes of its own colour.');
    }
    setHeld(null);
    const others = loose.map(({ id, at }) => [id, at === hex ? piece.at : at] as const);
    setDrafts({ ...drafts, [seat]: { ...Object.fromEntries(others), [piece.id]: hex } });
  };

  const hintedControl = (): Control | null => {
    if (hinted === null || !drafting) return null;
    const { actor, hex } = offerOf(view, hinted);
    if (loose.some(({ id, at }) => id === actor && at === hex)) return READY;
    return chosen?.id === actor ? `hex ${hex}` : `figure ${actor}`;
  };
  const next = hintedControl();
  const open = chosen ? home.filter((hex) => hex !== chosen.at) : [];

  return {
    pieces: [...fixed, ...loose],
    chosen,
    targets: new Map(open.map((hex) => [hex, offerOf(view, `deploy ${chosen?.id} ${hex}`)])),
    // Rearranging plays no move, so only a hint lights it.
    marksFor: (control) =>
      marks(control === next || (control === READY && legalMoves.length > 0), control === next),
    mayDrag: isLoose,
    tapFigure(piece) {
      if (!isLoose(piece)) onExplain(explainFigure(view, piece, names));
      else if (chosen) put(chosen, piece.at);
      else setHeld(piece);
    },
    tapHex(hex) {
      if (chosen) put(chosen, hex);
    },
    tapItem: (id) => onExplain(explainItem(view, id)),
    lift: setHeld,
    drop: put,
    letGo: () => setHeld(null),
    escortsFor: () => [],
    deploys: loose.map(({ id, at }) => `deploy ${id} ${at}`),
    rearranged: drafts[seat] !== undefined,
    reset: () => setDrafts({ ...drafts, [seat]: undefined }),
  };
}
