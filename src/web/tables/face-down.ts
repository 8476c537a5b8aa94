/** A hand of `size` cards as the viewer knows it, with null for each unknown card. */
export function withFaceDown<Card>(known: readonly Card[], size: number): (Card | null)[] {
  return [...known, ...Array<null>(Math.max(0, size - known.length)).fill(null)];
}
