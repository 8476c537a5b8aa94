import type { Colors } from 'picocolors/types.js';
import type { BaseView, Seat } from '../../engine/game.ts';
import type { Names } from '../../engine/names.ts';
import { capitalised, printable } from '../../engine/words.ts';
import type { KitGame } from '../../kit/definition.ts';
import { labelOf } from '../../kit/layout.ts';
import type { NoteZone } from '../../kit/zones/values.ts';
import type { Zone, Zones } from '../../kit/zones/zone.ts';
import { flowed, padded, shortened, widest, WIDTH, wrapped } from '../layout.ts';
import type { TerminalTable } from '../table.ts';
import { choosableCells, explainMove, explainOpening } from './moves.ts';
import { colourOf, markOf, type Scene } from './scene.ts';
import { drawZone, figureOf, isFigure } from './zones.ts';

const LONGEST_NAME = 30;
const LONGEST_LABEL = 16;
const INDENT = '  ';

/** One zone, with what the view says of it. */
interface Shown {
  readonly name: string;
  readonly zone: Zone;
  readonly seen: unknown;
}

/** The rivals, then what all share, then the viewer's own seat, nearest to the list of moves. */
export function kitTable(game: KitGame): TerminalTable {
  return {
    draw(view, names, paint) {
      const scene = sceneOf(game, view, names, paint);
      const seats = [...view.seats.keys()];
      const rivals = seats.filter((seat) => seat !== view.seat);
      const own = seats.filter((seat) => seat === view.seat);
      const parts = [
        headingLines(game, view, paint),
        ...rivals.map((seat) => seatLines(scene, seat)),
        sharedLines(scene),
        ...own.map((seat) => seatLines(scene, seat)),
      ];
      return parts.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1);
    },
    stakes: (view, move, names) => explainMove(game, view, move, names),
    aboutOpening: (words) => explainOpening(game, words),
  };
}

function sceneOf(game: KitGame, view: BaseView, names: Names, paint: Colors): Scene {
  return { kit: game.kit, view, names, paint, choosable: choosableCells(game, view) };
}

/** A newcomer is told the goal on their first turn. */
function headingLines({ name, kit }: KitGame, view: BaseView, paint: Colors): string[] {
  const { turnNumber, seats } = view;
  const stage = turnNumber === 0 ? 'set-up' : `turn ${turnNumber}`;
  const goal = turnNumber <= seats.length ? wrapped(printable(kit.goal)) : [];
  return [...wrapped(`${paint.bold(printable(name))}, ${stage}`), ...goal.map(paint.dim)];
}

function sharedLines(scene: Scene): string[] {
  const shown = shownIn(scene.view, scene.kit.zones);
  return [...zoneLines(scene, shown, null), ...flowed(figuresOf(scene, shown))];
}

function seatLines(scene: Scene, seat: Seat): string[] {
  const { kit, view, names, paint } = scene;
  const shown = shownIn(view.seats[seat] as object, kit.each);
  const name = `${markOf(seat)} ${shortened(names.label(seat), LONGEST_NAME)}`;
  // A move names a seat by its number.
  const isChosen = kit.moves.some(({ choices }) => choices.some(({ kind }) => kind === 'seat'));
  const heading = [
    paint.bold(colourOf(seat, paint)(name)) + (isChosen ? paint.dim(` (seat ${seat})`) : ''),
    ...figuresOf(scene, shown),
    ...(view.toMove === seat ? [paint.bold('← to move')] : []),
  ];
  return [...flowed(heading), ...zoneLines(scene, shown, seat)];
}

/** A game that replaces its views may leave a zone out of them. */
function shownIn(holder: object, zones: Zones): Shown[] {
  return Object.entries(zones)
    .map(([name, zone]) => ({ name, zone, seen: (holder as Record<string, unknown>)[name] }))
    .filter(({ seen }) => seen !== undefined)
    .filter(({ zone }) => !(zone as NoteZone).offTable);
}

function titleOf(shown: Shown): string {
  return capitalised(printable(labelOf(shown)));
}

function figuresOf(scene: Scene, shown: readonly Shown[]): string[] {
  return shown
    .filter(({ zone }) => isFigure(zone))
    .map((figure) => `${titleOf(figure)}: ${figureOf(scene, figure.zone, figure.seen)}`);
}

/** Each zone's title stands in a margin, beside what lies there. A board has its title above it. */
function zoneLines(scene: Scene, shown: readonly Shown[], owner: Seat | null): string[] {
  const drawn = shown.filter(({ zone }) => !isFigure(zone));
  const indent = owner === null ? '' : INDENT;
  const shortTitle = (each: Shown): string => indent + shortened(titleOf(each), LONGEST_LABEL);
  const margin = widest(drawn.filter(({ zone }) => !zone.shape).map(shortTitle)) + INDENT.length;

  return drawn.flatMap((each) => {
    const { name, zone, seen } = each;
    const width = zone.shape ? WIDTH : WIDTH - margin;
    const lines = drawZone(scene, { name, zone, owner, width }, seen);
    if (zone.shape) return [...wrapped(titleOf(each), indent), ...lines];

    const titled = lines[0]?.includes('┌') ? 1 : 0;
    return lines.map((line, row) => padded(row === titled ? shortTitle(each) : '', margin) + line);
  });
}
