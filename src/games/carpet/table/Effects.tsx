import type { ReactNode } from 'react';
import { itemIcon, kindOfItem, type CarpetEvent, type CarpetView } from '../rules/index.ts';
import { PLAIN_ICON } from '../../../web/inventions/icons.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import { sceneOf } from './acting.ts';
import { useCarpet } from './carpet-context.ts';
import styles from './Effects.module.css';
import { bearing, gap } from './layout.ts';
import { itemName } from './words.ts';

interface Shout {
  readonly words: string;
  readonly icon: string | undefined;
}

function shoutFor(view: CarpetView, event: CarpetEvent): Shout | null {
  const iconOf = (item: string): Shout['icon'] => itemIcon(kindOfItem(item), view.rules);
  switch (event.type) {
    case 'felled':
      return { words: 'Down!', icon: 'spiky-explosion' };
    case 'removed':
      return { words: 'Out!', icon: 'spiky-explosion' };
    case 'warded':
      return { words: 'Blocked!', icon: iconOf(event.item) };
    case 'restored':
      return { words: 'Saved!', icon: iconOf(event.item) };
    case 'teleport':
      return { words: 'Whoosh!', icon: iconOf(event.item) };
    case 'spared':
      return { words: event.from === 'hit' ? 'Blocked!' : 'Saved!', icon: 'magic-shield' };
    case 'revived':
      return { words: 'Back!', icon: 'angel-wings' };
    case 'take':
    case 'give':
      return { words: `${itemName(view, event.item)}!`, icon: iconOf(event.item) };
    default:
      return null;
  }
}

/** Shots, and a word over whoever an event befalls. The log says the same to a screen reader. */
export function Effects(): ReactNode {
  const { view, layout, camera, happening } = useCarpet();
  if (!happening) return null;
  const { event, key } = happening;
  const points = sceneOf(view, event).map(layout.at);
  const [from, to] = [points[0], points.at(-1)];
  if (!from || !to) return null;

  if (event.type === 'attack') {
    const line = { ...from, length: gap(from, to), turn: `${bearing(from, to)}deg` };
    return (
      <div key={key} aria-hidden>
        <i className={styles.sights} style={variables({ ...to })} />
        {event.weapon !== 'melee' && (
          <i className={styles.shot} data-weapon={event.weapon} style={variables(line)} />
        )}
      </div>
    );
  }

  const shout = shoutFor(view, event);
  // Near the picture's edge the word would be cut off.
  const { picture } = camera;
  const x = Math.min(Math.max(to.x, picture.x + 1.8), picture.x + picture.width - 1.8);
  const y = to.y < picture.y + 2 ? to.y + 1.1 : to.y - 1.1;
  return (
    shout && (
      <div key={key} className={styles.shout} style={variables({ x, y })} aria-hidden>
        <strong>
          <Icon name={shout.icon} otherwise={PLAIN_ICON} /> {shout.words}
        </strong>
      </div>
    )
  );
}
