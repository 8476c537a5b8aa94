/** Upright or on its side. */
export function isPhone(): boolean {
  return matchMedia('(max-width: 600px), (max-height: 500px)').matches;
}
