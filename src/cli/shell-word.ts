/** A path as it must be typed, for a command that somebody is told to run next. */
export function shellWord(path: string): string {
  const word = path.startsWith('-') ? `./${path}` : path;
  if (/^[\p{L}\p{M}\p{N}_./-]+$/u.test(word)) return word;
  // Every shell reads double quotes, but some expand these signs inside them.
  return /["$`!]/.test(word) ? `'${word.replaceAll("'", String.raw`'\''`)}'` : `"${word}"`;
}
