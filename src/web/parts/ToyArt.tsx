import type { ReactNode } from 'react';
import { STARTER_ITEMS } from '../../collection/starter.ts';
import type { ToyCard } from '../../collection/toy.ts';
import { usePhoto } from '../storage/toys/use-photo.ts';
import { Icon } from './Icon.tsx';
import { elementLook } from './paints.ts';

interface ToyArtProps {
  /** The toy's own id, which is what finds its photo. */
  readonly id: string;
  readonly card: ToyCard;
  /** A photo that is not saved yet. */
  readonly picture?: string;
}

/** A toy's photo, or else its icon in the current colour. It fills its parent, in HTML or SVG. */
export function ToyArt({ id, card, picture }: ToyArtProps): ReactNode {
  const saved = usePhoto(id);
  const photo = picture ?? saved;
  if (photo) {
    return (
      <svg width="100%" height="100%" aria-hidden data-photo>
        {/* A toy's head is at the top, so a wide frame takes its feet off. */}
        <image href={photo} width="100%" height="100%" preserveAspectRatio="xMidYMin slice" />
      </svg>
    );
  }
  const icon = card.icon ?? (card.kind === 'item' ? itemIcon(card) : undefined);
  if (icon === undefined) return <Initials card={card} />;
  return <Icon name={icon} width="100%" height="100%" viewBox="-0.08 -0.08 1.16 1.16" />;
}

function itemIcon({ effect }: ToyCard): string {
  return STARTER_ITEMS.find((item) => item.effect === effect)?.icon ?? 'chest';
}

/** Imported toys seldom have an icon, and two of one element must not look alike. */
function Initials({ card }: { readonly card: ToyCard }): ReactNode {
  const words = card.name?.match(/[\p{L}\p{N}]+/gu) ?? [];
  const letters = words.length > 1 ? words.map((word) => Array.from(word)[0]) : words[0];
  return (
    <svg viewBox="0 0 100 100" width="100%" height="100%" aria-hidden>
      <Icon
        name={elementLook(card.element).icon}
        x={4}
        y={4}
        width={92}
        height={92}
        opacity={0.2}
      />
      <text
        x={50}
        y={68}
        fill="currentColor"
        textAnchor="middle"
        style={{ font: '400 52px var(--display)' }}
      >
        {Array.from(letters ?? '')
          .slice(0, 2)
          .join('')}
      </text>
    </svg>
  );
}
