import { useEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { variables } from '../../../web/parts/css-variables.ts';
import { FURNITURE, TURNS } from '../rules/field/furniture.ts';
import { centreOf, hexName, hexNamed, type Hex } from '../rules/hex.ts';
import { bearing, ROW_PITCH, stepAmong, type Layout, type Point } from '../table/layout.ts';
import { dragging } from './dragging.ts';
import styles from './Floor.module.css';
import { keyOf, type Thing } from './things.ts';
import type { Building } from './use-building.ts';
import { nameOf } from './words.ts';

/** How many hexes an arrow key may go, to get past whatever is in the way. */
const LONGEST_STEP = 8;

interface HandleProps {
  readonly thing: Thing;
  readonly layout: Layout;
  readonly building: Building;
}

/** A clear button over a thing on the carpet. */
export function Handle({ thing, layout, building }: HandleProps): ReactNode {
  const { chosen, rules } = building;
  const isChosen = chosen !== null && keyOf(chosen) === keyOf(thing);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    // The focus follows a thing that is put down or moved, but stays on a button that turns it.
    if (isChosen && !document.activeElement?.hasAttribute('data-repeats')) button.current?.focus();
  }, [isChosen]);

  const press = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const ahead = hexesAhead(layout, thing.at, event.key);
    if (ahead.length > 0) building.put(thing, ahead, 0);
    else if (event.key.toLowerCase() === 't') building.turn(thing);
    else if (['Delete', 'Backspace'].includes(event.key)) building.remove(thing);
    else return;
    event.preventDefault();
  };

  return (
    <button
      ref={button}
      type="button"
      className={styles.handle}
      style={variables(boxOf(thing, layout))}
      aria-label={`${nameOf(thing, rules)}, on ${hexName(thing.at)}`}
      aria-pressed={isChosen}
      onPointerDown={dragging(thing, building).onPointerDown}
      onClick={() => building.choose(isChosen ? null : thing)}
      onKeyDown={press}
    />
  );
}

function hexesAhead(layout: Layout, from: Hex, key: string): Hex[] {
  const hexes: Hex[] = [];
  let hex = stepAmong(layout, layout.hexes, hexName(from), key);
  while (hex !== null && hexes.length < LONGEST_STEP) {
    hexes.push(hexNamed(hex));
    hex = stepAmong(layout, layout.hexes, hex, key);
  }
  return hexes;
}

/** In hex widths: its middle, its size, and how it is turned on the screen. */
function boxOf(thing: Thing, { project }: Layout): Record<string, number> {
  const own = centreOf(thing.at);
  if (thing.type !== 'furniture') {
    const size = thing.type === 'start' ? 2 : 1.2;
    return { ...project(own), long: size, wide: size, angle: 0 };
  }
  const { shape } = FURNITURE[thing.kind];
  const xs = shape.map(({ across, down }) => across + down / 2);
  const ys = shape.map(({ down }) => down * ROW_PITCH);
  const middle = (along: number[]): number => (Math.min(...along) + Math.max(...along)) / 2;
  const size = (along: number[]): number => Math.max(...along) - Math.min(...along) + 1.1;

  const angle = (2 * Math.PI * thing.turn) / TURNS;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const pointAt = (x: number, y: number): Point =>
    project({ x: own.x + x * cos - y * sin, y: own.y + x * sin + y * cos });
  return {
    ...pointAt(middle(xs), middle(ys)),
    long: size(xs),
    wide: size(ys),
    angle: bearing(pointAt(0, 0), pointAt(1, 0)),
  };
}
