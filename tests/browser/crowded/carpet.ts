import type { Crowded } from '../support/screens.ts';

export default [{ name: 'opening', terms: { game: 'carpet' }, hint: true }] satisfies Crowded[];
