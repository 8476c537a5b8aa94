import { newId } from '../ids.ts';

// A toy that is given a photo gets a random ending to its id, as in `spyro_3f9a1c07`, and the photo
// is shelved under that ending. So it follows that one toy onto any table, and no other Spyro.

const ENDING = /_([0-9a-f]{8})(?![0-9a-z])/;
/** Leaves room in an id for the ending, and for a game to add to it. */
const LONGEST_STEM = 52;

/** Also finds it in an id that a game has added to, to tell two copies apart. */
export function photoKeyOf(toyId: string): string | undefined {
  return ENDING.exec(toyId)?.[1];
}

/** The id that a toy had before it was given a photo. */
export function stemOf(toyId: string): string {
  return toyId.replace(ENDING, '');
}

export function withNewPhotoKey(toyId: string, key = newId().slice(0, 8)): string {
  const stem = stemOf(toyId).slice(0, LONGEST_STEM).replace(/[-_]$/, '');
  return `${stem}_${key}`;
}
