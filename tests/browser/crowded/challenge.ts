import type { Crowded } from '../support/screens.ts';

export default [{ name: 'opening', terms: { game: 'challenge' }, hint: true }] satisfies Crowded[];
