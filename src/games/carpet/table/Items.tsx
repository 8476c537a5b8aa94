import { Fragment, type ReactNode } from 'react';
import { itemPower } from '../rules/index.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { useCarpet, type Carpet } from './carpet-context.ts';
import { HexButton } from './HexButton.tsx';
import { ItemIcon } from './ItemIcon.tsx';
import styles from './Items.module.css';
import { isUsed, itemName } from './words.ts';

/** It is `--token` across, and lies on its side once it is used. */
export function ItemToken({ id }: { readonly id: string }): ReactNode {
  const { view } = useCarpet();
  return (
    <span className={styles.token} data-used={isUsed(view, id) || undefined}>
      <ItemIcon id={id} rules={view.rules} />
    </span>
  );
}

/** The item that a tap on a hex touches. A figure comes first, and a move before a mere look. */
export function itemOnTop({ view, handling }: Carpet, hex: string): string | undefined {
  const { pieces, targets, marksFor } = handling;
  const heap = view.items.filter(({ at }) => at === hex).map(({ id }) => id);
  if (heap.length === 0 || pieces.some(({ at }) => at === hex)) return undefined;
  if (marksFor(`hex ${hex}`)['data-hinted']) return undefined;
  const takable = heap.find((id) => marksFor(`item ${id}`)['data-lit']);
  return takable ?? (targets.has(hex) || handling.answers?.has(hex) ? undefined : heap[0]);
}

export function FloorItems(): ReactNode {
  const carpet = useCarpet();
  const { view, layout, handling } = carpet;

  return view.items.map(({ id, kind, at }) => {
    if (at === null) return null;
    const heap = view.items.filter((item) => item.at === at).map((item) => item.id);
    const underFoot = handling.pieces.some((piece) => piece.at === at);
    const crowded = underFoot || heap.length > 1;
    const angle = Math.PI * (0.7 + (2 * heap.indexOf(id)) / heap.length);
    const spread = underFoot ? 0.58 : Math.min(heap.length - 1, 1) * 0.26;
    const { x, y } = layout.at(at);
    // Under a figure it cannot be tapped, and the dock offers it instead.
    const marks = underFoot ? {} : handling.marksFor(`item ${id}`);

    return (
      <Fragment key={id}>
        <span
          className={styles.item}
          style={variables({
            x: x + spread * Math.cos(angle),
            y: y - spread * Math.sin(angle),
            size: crowded ? 0.5 : 0.72,
          })}
          data-goal={(!underFoot && handling.targets.has(at)) || undefined}
          data-glow={marks['data-hinted'] ? 'pointed' : marks['data-lit'] && 'ready'}
        >
          <ItemToken id={id} />
        </span>
        <HexButton
          hex={at}
          marks={marks}
          covered={itemOnTop(carpet, at) !== id}
          tabIndex={handling.chosen && !marks['data-lit'] ? -1 : 0}
          aria-label={`${itemName(view, id)}, on ${at}: ${itemPower(kind, view.rules).brief}`}
          onClick={() => handling.tapItem(id)}
        />
      </Fragment>
    );
  });
}
