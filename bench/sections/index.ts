import type { Section } from '../section.ts';
import { boardgameIo } from './boardgame-io.ts';
import { importing } from './import.ts';
import { inventions } from './inventions.ts';
import { kit } from './kit.ts';
import { labComparison, labScaling, labVolume } from './lab.ts';
import { randomPlay } from './random-play.ts';
import { review } from './review.ts';
import { roomSpeed } from './room-speed.ts';
import { rooms } from './rooms.ts';
import { thinking } from './thinking.ts';
import { toyBox } from './toy-box.ts';

/** In the order that they run. A new section is one file and a line here. */
export const SECTIONS: readonly Section[] = [
  randomPlay,
  boardgameIo,
  kit,
  thinking,
  review,
  importing,
  toyBox,
  rooms,
  roomSpeed,
  labVolume,
  labScaling,
  labComparison,
  inventions,
];
