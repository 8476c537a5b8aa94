const LONGEST_SLUG = 48;
const LONGEST_WORD = 60;

/** A name as it is kept: nothing unseen at its ends, and one spelling of each accent. */
export function tidyName(text: string): string {
  const visible = text
    .replace(/[\u200b\ufeff]/g, '')
    .replaceAll('\0', '')
    .replaceAll('\u00a0', ' ');
  return visible.replace(/\r\n?/g, '\n').trim().normalize();
}

function unaccented(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .toLowerCase()
    .replaceAll('ß', 'ss');
}

/** Letters and digits alone, so that "Morto-Vivo" meets "morto vivo" and "Água" meets "AGUA". */
export function folded(text: string): string {
  return unaccented(text).replace(/[^\p{L}\p{N}\p{M}]/gu, '');
}

/** Spaces and punctuation, which people put in or leave out without meaning another toy. */
const JOINERS = /[\s\p{Pd}_.,:;/'"`´‘’“”„()[\]]+/gu;

/**
 * What two spellings of one name share: "Dino-Rang" meets "dino rang". A symbol tells toys apart,
 * as in "Pip+", "Pip-" and "Newt♀", and so does a gap between digits.
 */
export function nameKey(name: string): string {
  const plain = unaccented(name.replace(/[™®©\p{Default_Ignorable_Code_Point}]/gu, '')).trim();
  const key = plain.replace(JOINERS, (gap, at: number) => {
    const [before = '', after = ''] = [plain[at - 1], plain[at + gap.length]];
    if (/\d/.test(before) && /\d/.test(after)) return ' ';
    return after === '' && /\p{Pd}$/u.test(gap) ? '-' : '';
  });
  return key || name;
}

/** Makes a function that finds a word's meaning. Each meaning's words are parted by spaces. */
export function vocabulary<Meaning extends string>(
  words: Readonly<Partial<Record<Meaning, string>>>,
): (text: string) => Meaning | undefined {
  const meanings = new Map<string, Meaning>();
  for (const [meaning, synonyms] of Object.entries(words) as [Meaning, string][]) {
    for (const word of synonyms.split(/\s+/)) meanings.set(folded(word), meaning);
  }
  return (text) => (text.length > LONGEST_WORD ? undefined : meanings.get(folded(text)));
}

/** Makes a function that gives each name a toy id of its own: `ember`, then `ember-2`. */
export function idMaker(taken: Iterable<string>): (name: string) => string {
  const used = new Set(taken);
  const lastCopy = new Map<string, number>();

  return (name) => {
    const words = unaccented(name.replace(/['’]/g, '')).match(/[a-z0-9]+/g) ?? ['toy'];
    const slug = words.join('-').slice(0, LONGEST_SLUG).replace(/-$/, '');
    let copy = lastCopy.get(slug) ?? 1;
    let id = slug;
    while (used.has(id)) id = `${slug}-${++copy}`;
    lastCopy.set(slug, copy);
    used.add(id);
    return id;
  };
}
