const BEYOND_ASCII = /[\u0080-\uffff]/g;

/** The same JSON in ASCII alone, which a database of any encoding can keep. */
export function asciiJson(json: string): string {
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return json.replace(BEYOND_ASCII, escaped);
}
