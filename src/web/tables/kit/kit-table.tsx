import { refuse } from '../../../engine/errors.ts';
import type { Game } from '../../../engine/game.ts';
import { SIDE } from '../../../inventions/slots.ts';
import { isKitGame } from '../../../kit/definition.ts';
import type { KitEvent } from '../../../kit/events.ts';
import type { KitView } from '../../../kit/view.ts';
import { boardIn } from '../../../kit/words/vocabulary.ts';
import type { WebTable } from '../table.ts';
import { beat } from './acting/beats.ts';
import { framesOf } from './acting/frames.ts';
import { describeThrow, throwsOpenDice } from './acting/throws.ts';
import { PLATES } from './choosing/places.ts';
import { keyOf } from './choosing/routes.ts';
import type { TableGame, Types } from './game.ts';
import { sketch } from './sketch.ts';
import { Table } from './Table.tsx';

/** The table of any game that is made with the kit, drawn from its declarations. */
export function kitTable(anyGame: Game): WebTable {
  if (!isKitGame(anyGame) || anyGame.kit.cards === null) {
    refuse('unknown-game', `${anyGame.name} has no table in the app.`);
  }
  const game = anyGame as unknown as TableGame;
  const { zones, each, moves } = game.kit;
  const keepsSecrets =
    Object.values(each).some(({ seenBy }) => seenBy === 'owner') ||
    moves.some(({ choices }) => choices.some(({ declared }) => declared.secret));
  const frames = new WeakMap<readonly KitEvent[], readonly KitView[]>();

  const table: WebTable<Types> = {
    Table: (props) => <Table {...props} game={game} />,
    realDice: throwsOpenDice(game),
    hasSecrets: () => keepsSecrets,
    mayConfide: true,
    beat,
    sketch: (...asked) => sketch(game, ...asked),
    thingOf(_, kind, id) {
      if (kind === SIDE) return keyOf({ area: PLATES, value: Number(id) });
      const area = boardIn(zones) ?? '';
      return keyOf({ area, value: zones[area]?.shape?.words.indexOf(id) ?? -1 });
    },
    describeThrow: (...asked) => describeThrow(game, ...asked),
    advance(view, event, outcome, events) {
      const at = events.indexOf(event);
      if (at === 0) frames.set(events, framesOf(game, view, events, outcome));
      return frames.get(events)?.[at] ?? outcome;
    },
  };
  return table as unknown as WebTable;
}
