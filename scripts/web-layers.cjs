// The import rules inside src/web, for .dependency-cruiser.cjs.

/** What a game's table, printed sheets and companion are built from. */
const OPEN_TO_GAMES = [
  'styles',
  'storage',
  'sound',
  'parts',
  'inventions',
  'house-rules',
  'tables',
  'drawing',
  'toys',
  'print',
  'companion',
];

/** Each folder of src/web may import only from those before it. */
const LAYERS = [
  ...OPEN_TO_GAMES,
  'play',
  'lessons',
  'history',
  'bot-games',
  'playtests',
  'even',
  'setup',
  'review',
  'online',
  'lab',
  'workshop',
  'offline',
  'home',
  'pages',
];

/** @type {(layers: string[]) => string} */
const inside = (layers) => `^src/web/(${layers.join('|')})/`;

/** @type {(name: string, from: string, layers: string[]) => object} */
const allowOnly = (name, from, layers) => ({
  name,
  severity: 'error',
  from: { path: from },
  to: { path: '^src/web/', pathNot: inside(layers) },
});

module.exports = [
  ...LAYERS.map((layer, index) =>
    allowOnly(
      `web-${layer}-imports-only-lower-layers`,
      inside([layer]),
      LAYERS.slice(0, index + 1),
    ),
  ),
  allowOnly('games-import-only-the-lower-web-layers', '^src/games/', OPEN_TO_GAMES),
  {
    name: 'every-web-folder-has-a-layer',
    severity: 'error',
    from: { path: '^src/web/[^/]+/', pathNot: inside(LAYERS) },
    to: { path: '.' },
  },
];
