import { useEffect, useEffectEvent } from 'react';
import type { Game } from '../../../engine/game.ts';
import type { Rules } from '../../../engine/options.ts';
import { isSameData } from '../../../collection/fingerprint.ts';
import { heroShelf } from '../../storage/heroes.ts';
import { collectionShelf } from '../../storage/toys/shelves.ts';
import { readToyBox, withCurrentToys, type ToyBoxNow } from './current.ts';

interface FormSeat {
  readonly settings: Readonly<Record<string, unknown>>;
}

/** Keeps the toys and heroes in a form's seats as the toy box has them, in whichever tab. */
export function useCurrentToys<S extends FormSeat>(
  game: Game,
  rules: Rules,
  seats: readonly S[],
  onChange: (seats: S[]) => void,
): void {
  const renew = useEffectEvent((box: ToyBoxNow, of: Game) => {
    if (of !== game) return;
    const before = seats.map(({ settings }) => settings);
    const after = withCurrentToys(box, game, rules, before);
    if (isSameData(before, after)) return;
    onChange(seats.map((seat, place) => ({ ...seat, settings: after[place] })));
  });

  useEffect(() => {
    // While storage cannot be read, the page says so, and the seats stay as they are.
    const reread = (): void =>
      void readToyBox().then(
        (box) => renew(box, game),
        () => undefined,
      );
    const stops = [collectionShelf.watchAll(reread), heroShelf.watchAll(reread)];
    return () => stops.forEach((stop) => stop());
  }, [game]);
}
