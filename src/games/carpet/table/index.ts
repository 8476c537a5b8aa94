import type { CarpetTypes } from '../rules/index.ts';
import type { WebTable } from '../../../web/tables/table.ts';
import { advance, beat } from './acting.ts';
import { KINDS_ON_THE_CARPET, thingOf } from './answering.ts';
import { Battlefield } from './Battlefield.tsx';
import { champions } from './champions.ts';
import { lesson } from './lesson.ts';
import { followUp } from './offers.ts';
import { sketch } from './sketch.ts';
import { TeamSetup } from './team/TeamSetup.tsx';
import { TeamSummary } from './team/TeamSummary.tsx';
import { USUAL_COUNTS } from './team/use-team.ts';
import { describeThrow } from './words.ts';

export default {
  Table: Battlefield,
  lesson,
  SeatSetup: TeamSetup,
  SeatSummary: TeamSummary,
  setsItself: Object.keys(USUAL_COUNTS),
  phonePreset: 'Bedtime',
  quickPresets: { wide: 'fair-fight', phone: 'fair-bedtime' },
  realDice: true,
  hasSecrets: () => false,
  beat,
  sketch,
  thingOf,
  lightsItself: KINDS_ON_THE_CARPET,
  describeThrow,
  champions,
  advance,
  followUp,
} satisfies WebTable<CarpetTypes>;
