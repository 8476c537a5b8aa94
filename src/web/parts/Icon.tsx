import type { ReactNode, SVGProps } from 'react';
import iconNames from 'virtual:icon-names';

const KNOWN = new Set(iconNames);

export interface IconProps extends Omit<SVGProps<SVGSVGElement>, 'name'> {
  /** From game-icons. Only the names quoted somewhere in the source are shipped. */
  readonly name: string | undefined;
  /** Shown for a name that is not shipped. */
  readonly otherwise?: string;
}

/** A decoration, 1em square in the current colour. It also works inside another SVG. */
export function Icon({ name, otherwise = 'bear-face', ...rest }: IconProps): ReactNode {
  const shown = name !== undefined && KNOWN.has(name) ? name : otherwise;
  return (
    <svg viewBox="0 0 1 1" width="1em" height="1em" aria-hidden {...rest}>
      <use href={`art/icons.svg#${shown}`} width="1" height="1" />
    </svg>
  );
}
