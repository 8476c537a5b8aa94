import { must } from '../../engine/errors.ts';
import type { Seat } from '../../engine/game.ts';
import { own } from '../../engine/input.ts';

const SEAT_PAINTS = ['blue', 'red', 'green', 'purple', 'orange', 'teal', 'pink', 'slate'];

/** A CSS colour that white text is readable on. */
export function seatColour(seat: Seat): string {
  return `var(--${must(SEAT_PAINTS[seat % SEAT_PAINTS.length])})`;
}

export interface ElementLook {
  readonly colour: string;
  readonly icon: string;
}

const ELEMENT_LOOKS: Readonly<Record<string, ElementLook>> = {
  air: { colour: '#21789c', icon: 'whirlwind' },
  earth: { colour: '#85562b', icon: 'stone-pile' },
  fire: { colour: '#c8402b', icon: 'flame' },
  life: { colour: '#2f7a2a', icon: 'linden-leaf' },
  magic: { colour: '#8440b0', icon: 'magic-swirl' },
  tech: { colour: '#a85c00', icon: 'cog' },
  undead: { colour: '#564d6b', icon: 'death-skull' },
  water: { colour: '#1f5cb8', icon: 'drop' },
  light: { colour: '#8a6d00', icon: 'sun' },
  dark: { colour: '#2c2540', icon: 'moon' },
  adventure: { colour: '#0f7278', icon: 'compass' },
};

const PLAIN_LOOK: ElementLook = { colour: '#6f6258', icon: 'round-star' };

export function elementLook(element: string | null | undefined): ElementLook {
  return own(ELEMENT_LOOKS, element ?? '') ?? PLAIN_LOOK;
}
