import type { GridZone, Piece } from '../../kit/zones/grid.ts';
import type { SpreadZone } from '../../kit/zones/piles.ts';
import type { DiceView, NoteZone, SecretView } from '../../kit/zones/values.ts';
import type { PileView, Zone } from '../../kit/zones/zone.ts';
import { boxes, flowed } from '../layout.ts';
import { inWords } from '../outline.ts';
import { drawGrid, drawSpread } from './boards.ts';
import { drawPile } from './cards.ts';
import type { Scene, Spot } from './scene.ts';

/** Whether a zone is a few words, which can share a line with others. */
export function isFigure({ kind }: Zone): boolean {
  return kind === 'counter' || kind === 'note' || kind === 'secret';
}

export function figureOf(scene: Scene, zone: Zone, seen: unknown): string {
  if (zone.kind === 'note') return noteText(scene, zone as NoteZone, seen);
  if (zone.kind !== 'secret') return inWords(seen);
  const { value, hidden } = seen as SecretView<unknown>;
  return hidden ? 'chosen in secret' : inWords(value);
}

function noteText(scene: Scene, note: NoteZone, value: unknown): string {
  const { kit, view, names } = scene;
  if (Array.isArray(value) && value.length === 0) return inWords(null);
  if (Array.isArray(value) && !value.some(Array.isArray)) {
    return value.map((member) => noteText(scene, note, member)).join(', ');
  }
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'number') return inWords(value);
  if (note.isSeat && value in view.seats) return names.label(value);
  const board = kit.zones[note.cellOn ?? ''] ?? kit.each[note.cellOn ?? ''];
  return board?.shape?.words[value] ?? String(value);
}

/** For a zone that is not a figure. */
export function drawZone(scene: Scene, spot: Spot, seen: unknown): string[] {
  switch (spot.zone.kind) {
    case 'grid':
      return drawGrid(scene, spot as Spot<GridZone>, seen as (Piece | null)[]);
    case 'spread':
      return drawSpread(scene, spot as Spot<SpreadZone>, seen as PileView[]);
    case 'dice':
      return drawDice(scene, spot, seen as DiceView);
    default:
      return drawPile(scene, spot, seen as PileView);
  }
}

const MOST_BOXED_DICE = 20;

function drawDice({ view, paint }: Scene, { owner, width }: Spot, dice: DiceView): string[] {
  const faces = [...dice.faces.map(String), ...Array.from({ length: dice.hidden }, () => '?')];
  if (faces.length === 0) return [paint.dim('no dice')];
  if ((owner !== null && owner !== view.seat) || faces.length > MOST_BOXED_DICE) {
    const small = faces.map((face) => `[${face}]`);
    return flowed(small, width, ' ');
  }
  const large = faces.map((face) => [paint.bold(face)]);
  return boxes(large, width);
}
