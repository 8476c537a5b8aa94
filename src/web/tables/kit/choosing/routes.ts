// Each legal move as the things to touch for it.
import { must } from '../../../../engine/errors.ts';
import type { Move } from '../../../../engine/game.ts';
import type { Cell } from '../../../../kit/board.ts';
import { indexIn } from '../../../../kit/codec.ts';
import type { Site } from '../../../../kit/layout.ts';
import type { Verb } from '../../../../kit/moves.ts';
import type { TableGame } from '../game.ts';
import { columnChoiceOf, columnsOf, placesOf, PLATES, type Place, type Setting } from './places.ts';

/** One thing on the table or in the dock. */
export interface Touch {
  readonly area: string;
  /** A card's index in the catalogue, a cell, a seat, a die's face, or an option's index. */
  readonly value: number;
  /** Tells apart two cards or dice that are alike. */
  readonly copy?: number;
}

export interface Route {
  readonly text: string;
  readonly move: Move;
  readonly verb: Verb;
  /** One for each of the verb's choices. */
  readonly touches: readonly Touch[];
}

export interface Routes extends Setting {
  readonly all: readonly Route[];
  readonly places: ReadonlyMap<Verb, readonly Place[]>;
}

export function routesOf(setting: Setting, legalMoves: readonly string[]): Routes {
  const { game, guess } = setting;
  const parsed = legalMoves.map((text) => {
    const move = game.parseMove(guess, text.toLowerCase().split(' '));
    return { text, move, verb: game.kit.codes.verbOf(move) };
  });
  const places = new Map(
    game.kit.moves.map((verb) => {
      const moves = parsed.filter((each) => each.verb === verb).map(({ move }) => move);
      return [verb, placesOf(setting, verb, moves)];
    }),
  );
  const all = parsed.map((each) => ({
    ...each,
    touches: touchesOf(each.verb, each.move, must(places.get(each.verb))),
  }));
  return { ...setting, all, places };
}

function touchesOf(verb: Verb, move: Move, places: readonly Place[]): Touch[] {
  const indexes = verb.choices.map((choice) => indexIn(move, choice));
  return places.map(({ area, seatChoice, offset = 0 }, step) => ({
    area: seatChoice === undefined ? area : `${PLATES}.${indexes[seatChoice]}.${area}`,
    value: must(indexes[step]) + offset,
  }));
}

/** The index that some touches give each of a verb's choices, or null if it has no use for one. */
export function indexesFrom(
  { places }: Routes,
  verb: Verb,
  touches: readonly Touch[],
): (number | undefined)[] | null {
  const steps = must(places.get(verb));
  const indexes = steps.map((): number | undefined => undefined);
  for (const { area, value } of touches) {
    const [, owner, name] = area.split('.');
    const step = steps.findIndex(
      (place, at) =>
        indexes[at] === undefined && place.area === (place.seatChoice === undefined ? area : name),
    );
    const place = steps[step];
    if (!place) return null;
    indexes[step] = value - (place.offset ?? 0);
    if (place.seatChoice !== undefined) indexes[place.seatChoice] ??= Number(owner);
  }
  return indexes;
}

/** A cell of a grid stands for itself, or for its column. */
export function touchOfCell(game: TableGame, { name, path, zone }: Site, cell: Cell): Touch {
  if (!columnChoiceOf(game, name)) return { area: path, value: cell };
  return { area: columnsOf(name), value: cell % must(zone.shape).columns };
}

/** Alike things share a key. */
export function keyOf({ area, value }: Touch): string {
  return `${area}/${value}`;
}

/** The keys of the things that a move takes to somewhere else on the table. */
export function movableIn({ all, places }: Routes): Set<string> {
  return new Set(
    all.flatMap(({ verb, touches }) => {
      const onTable = touches.filter((_, step) => !places.get(verb)?.[step]?.inDock);
      return onTable.length > 1 ? onTable.map(keyOf) : [];
    }),
  );
}
