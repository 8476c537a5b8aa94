const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** A date and a time, as this device writes them. */
export function whenText(milliseconds: number): string {
  return WHEN.format(milliseconds);
}
