import type { ComponentProps, ReactNode } from 'react';
import { variables } from '../../../web/parts/css-variables.ts';
import type { Marks } from '../../../web/tables/marks.ts';
import { useCarpet } from './carpet-context.ts';
import styles from './HexButton.module.css';

interface HexButtonProps extends ComponentProps<'button'> {
  readonly hex: string;
  readonly marks?: Marks;
  /** Something else on its hex takes the taps. */
  readonly covered?: boolean;
}

/**
 * The button for whatever is drawn on a hex. No two overlap. One that a finger cannot reach is
 * there only for the keyboard and for screen readers, and the camera comes to it when they do.
 */
export function HexButton({ hex, marks, covered, ...rest }: HexButtonProps): ReactNode {
  const { layout, camera, aimAt } = useCarpet();
  const point = layout.at(hex);
  const reachable = !covered && camera.shows(point);

  return (
    <button
      type="button"
      className={styles.button}
      style={variables({ ...point })}
      data-hex={hex}
      data-out={!reachable || undefined}
      {...(reachable && marks)}
      // While a button is down, it is the drag that aims.
      onPointerMove={({ buttons }) => buttons === 0 && aimAt(hex)}
      onPointerLeave={({ buttons }) => buttons === 0 && aimAt(null)}
      onFocus={({ currentTarget }) => {
        if (!currentTarget.matches(':focus-visible')) return;
        aimAt(hex);
        camera.frame([point], { margin: 0.5, close: true });
      }}
      onBlur={() => aimAt(null)}
      {...rest}
    />
  );
}
