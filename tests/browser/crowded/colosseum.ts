import type { Crowded } from '../support/screens.ts';

export default [{ name: 'opening', terms: { game: 'colosseum' }, hint: true }] satisfies Crowded[];
