import type { ColosseumTypes } from '../rules/index.ts';
import type { WebTable } from '../../../web/tables/table.ts';
import { advance, beat } from './acting.ts';
import { Arena } from './Arena.tsx';
import { champions } from './champions.tsx';
import { lesson } from './lesson.ts';
import { sketch } from './sketch.ts';
import { pictureOf, thingOf } from './things.tsx';
import { describeThrow } from './throw-words.ts';

export default {
  Table: Arena,
  lesson,
  realDice: true,
  hasSecrets: () => true,
  beat,
  sketch,
  advance,
  thingOf,
  pictureOf,
  describeThrow,
  champions,
} satisfies WebTable<ColosseumTypes>;
