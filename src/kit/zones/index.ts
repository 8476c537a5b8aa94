// What a built-in game declares its zones with. Other people's games use `homebrawl/kit`.

export { hand, pile, readCard, type PileZone } from './piles.ts';
export { kept, note } from './values.ts';
export { copyList, type Zone } from './zone.ts';
