export interface Marks {
  readonly 'data-lit'?: true;
  readonly 'data-hinted'?: true;
}

/**
 * Spread on whatever can be tapped. `lit`: tapping it leads towards a legal move. `hinted`: it is
 * the next thing to tap for the hinted move. Styles and browser tests both go by these.
 */
export function marks(lit: boolean, hinted = false): Marks {
  return { 'data-lit': lit || undefined, 'data-hinted': hinted || undefined };
}

// The keyboard (play/keyboard.ts) also goes by `data-hand`, on what holds the pieces that a turn
// begins with, and by `data-drop` or `data-target`, on where a selected piece can go.
