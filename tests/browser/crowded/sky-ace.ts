import type { Crowded } from '../support/screens.ts';

export default [{ name: 'opening', terms: { game: 'sky-ace' }, hint: true }] satisfies Crowded[];
