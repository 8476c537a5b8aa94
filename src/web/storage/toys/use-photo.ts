import { useEffect, useState } from 'react';
import { photoKeyOf } from './photo-key.ts';
import { photoShelf } from './shelves.ts';

const MOST_REMEMBERED = 500;

/** Lets a card that is drawn again, as when it is played, show its photo from the first frame. */
const remembered = new Map<string, string | undefined>();

export async function findPhoto(toyId: string): Promise<string | undefined> {
  const key = photoKeyOf(toyId);
  return key === undefined ? undefined : (await photoShelf.get(key))?.image;
}

/** A toy's photo as a data URL, if this device has one. */
export function usePhoto(toyId: string): string | undefined {
  const key = photoKeyOf(toyId);
  const [found, setFound] = useState<{ key: string; image?: string }>();

  useEffect(() => {
    if (key === undefined) return undefined;
    return photoShelf.watch(key, (photo) => {
      if (remembered.size >= MOST_REMEMBERED) remembered.clear();
      remembered.set(key, photo?.image);
      setFound({ key, image: photo?.image });
    });
  }, [key]);

  if (key === undefined) return undefined;
  return found?.key === key ? found.image : remembered.get(key);
}
