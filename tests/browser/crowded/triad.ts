import type { Crowded } from '../support/screens.ts';

export default [{ name: 'opening', terms: { game: 'triad' }, hint: true }] satisfies Crowded[];
