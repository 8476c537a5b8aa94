import type { ToyCard } from '../../collection/toy.ts';
import { must } from '../../engine/errors.ts';
import { ToyArt } from '../parts/ToyArt.tsx';
import type { Champion } from './table.ts';

type NamedCards = Readonly<Record<string, ToyCard & { readonly name: string }>>;

/** The toys on these cards, each once. */
export function toyChampions(cards: NamedCards, ids: readonly string[]): Champion[] {
  return [...new Set(ids)].map((id) => {
    const card = must(cards[id]);
    return { name: card.name, art: <ToyArt id={id} card={card} /> };
  });
}
