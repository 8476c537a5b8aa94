import type { ReactNode } from 'react';
import { Icon } from '../../../parts/Icon.tsx';
import { isEmoji, type Depiction } from './depiction.ts';

/** The size of one, two and three letters, in em. An emoji is as wide as two. */
const SIZES = [1.05, 0.85, 0.62];

/** 1em square, in the current colour. */
export function Picture({ of: picture }: { readonly of: Depiction }): ReactNode {
  if ('icon' in picture) return <Icon name={picture.icon} />;
  const { text } = picture;
  const size = SIZES[isEmoji(text) ? 1 : Array.from(text).length - 1] ?? SIZES.at(-1);
  const font = `400 max(11px, ${size}em) / 1 var(--display)`;
  return (
    <span aria-hidden style={{ font, whiteSpace: 'nowrap' }}>
      {text}
    </span>
  );
}
