import type { SkyAceTypes } from '../rules/index.ts';
import type { WebTable } from '../../../web/tables/table.ts';
import { advance, beat } from './acting.ts';
import { champions } from './champions.tsx';
import { HeroChoice } from './HeroChoice.tsx';
import { HeroSummary } from './HeroSummary.tsx';
import { lesson } from './lesson.ts';
import { Rooftop } from './Rooftop.tsx';
import { sketch } from './sketch.ts';
import { pictureOf, thingOf } from './things.tsx';

export default {
  Table: Rooftop,
  SeatSetup: HeroChoice,
  SeatSummary: HeroSummary,
  lesson,
  hasSecrets: () => true,
  beat,
  sketch,
  advance,
  thingOf,
  pictureOf,
  champions,
} satisfies WebTable<SkyAceTypes>;
