import type { Carpet } from '../carpet-context.ts';
import { figureControl, type Control } from '../offers.ts';
import type { Piece } from '../pieces.ts';
import { Portrait } from '../Portrait.tsx';
import type { Battle } from '../use-battle.ts';
import { nameOf, ownedName } from '../words.ts';
import { sendTile } from './figure-tiles.tsx';
import type { Tile } from './Tiles.tsx';

/** So that a figure who is out of the picture is still a tap away. */
function portraitTile({ view, names, handling }: Carpet, piece: Piece, control: Control): Tile {
  return {
    key: `${piece.seat} ${piece.id}`,
    art: <Portrait piece={piece} lying={piece.prone} />,
    label: `Choose ${ownedName(view, piece, names)}`,
    brief: [nameOf(piece)],
    marks: handling.marksFor(control),
    onClick: () => handling.tapFigure(piece),
  };
}

export function teamTiles(carpet: Carpet): Tile[] {
  const { view, handling } = carpet;
  const team = handling.pieces.filter(({ seat }) => seat === (view.seat ?? view.turn));
  return team.map((piece) => portraitTile(carpet, piece, figureControl(view, piece)));
}

/** The figures that an invention lets the viewer choose. */
export function answerTiles(carpet: Carpet): Tile[] {
  const { pieces, answers } = carpet.handling;
  return pieces.flatMap((piece) =>
    answers?.has(piece.at) ? portraitTile(carpet, piece, `hex ${piece.at}`) : [],
  );
}

/** Whom a portal could send, after the button that calls it off. */
export function travellerTiles(carpet: Carpet, battle: Battle): Tile[] {
  const tiles = battle.travellers.map((piece) =>
    portraitTile(carpet, piece, figureControl(carpet.view, piece)),
  );
  return [sendTile(carpet, battle), ...tiles];
}
