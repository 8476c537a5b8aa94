/**
 * The encodings that a file is guessed to be in, and that the preview offers. Each has its name in
 * the Encoding Standard, what it is used for, and the detector's names for it.
 */
export const ENCODINGS = [
  { id: 'utf-8', use: 'Unicode', detected: ['utf-8', 'utf-8-sig', 'ascii'] },
  { id: 'utf-16le', use: 'Unicode', detected: ['utf-16-le'] },
  { id: 'utf-16be', use: 'Unicode', detected: ['utf-16-be'] },
  { id: 'windows-1252', use: 'Western European', detected: ['cp1252'] },
  { id: 'macintosh', use: 'Western European', detected: ['mac-roman'] },
  { id: 'windows-1250', use: 'Central European', detected: ['cp1250'] },
  { id: 'iso-8859-2', use: 'Central European', detected: ['iso8859-2'] },
  // Never guessed, since it takes Noël for Noėl.
  { id: 'windows-1257', use: 'Baltic', detected: [] },
  { id: 'windows-1251', use: 'Cyrillic', detected: ['cp1251'] },
  { id: 'koi8-r', use: 'Cyrillic', detected: ['koi8-r'] },
  { id: 'windows-1253', use: 'Greek', detected: ['cp1253'] },
  { id: 'windows-1254', use: 'Turkish', detected: ['cp1254'] },
  { id: 'windows-1255', use: 'Hebrew', detected: ['cp1255'] },
  { id: 'windows-1256', use: 'Arabic', detected: ['cp1256'] },
  { id: 'windows-874', use: 'Thai', detected: ['cp874'] },
  { id: 'shift_jis', use: 'Japanese', detected: ['cp932'] },
  { id: 'euc-kr', use: 'Korean', detected: ['cp949'] },
  { id: 'gb18030', use: 'Simplified Chinese', detected: ['gb18030'] },
  { id: 'big5', use: 'Traditional Chinese', detected: ['big5hkscs'] },
] as const;

/** "windows-1250 (Central European)". */
export function encodingName(id: string): string {
  const known = ENCODINGS.find((encoding) => encoding.id === id);
  return known ? `${id} (${known.use})` : id;
}
