import { numberIn } from '../../collection/import/values.ts';
import { MOST_MINUTES } from '../playtest.ts';

const AMOUNT = String.raw`(\d+(?:\.\d+)?)`;
const HOURS = String.raw`(?:h|hrs?|hours?|std)\.?`;
const MINUTES = String.raw`(?:m|mn|mins?|minutes?|minuten|minutos|')\.?`;
const SPAN = new RegExp(
  `^(?:${AMOUNT} ?${HOURS})?(?: ?(?:and )?${AMOUNT} ?(?:${MINUTES})?)?(?: ?(?<!\\d)(\\d+) ?(?:s|secs?|seconds))?$`,
);
const RANGE = new RegExp(`^${AMOUNT} ?(?:[-–]|to|or) ?${AMOUNT}(.*)`);
const CLOCK = new RegExp(`^(\\d+):(\\d\\d)(?::(\\d\\d))? ?(?:${HOURS}|(${MINUTES}))?$`);
/** 1:10 is an hour and ten minutes, but 25:30 is no game of 25 hours. */
const MOST_CLOCK_HOURS = 4;
const LEAST_MINUTES = 0.5;

/** Reads 25, "about 25 min", "20-30", "1h 10", 1:10 and "half an hour". A heading may say hours. */
export function minutesIn(cell: string, heading = ''): number | undefined {
  const text = cell
    .slice(0, 60)
    .replace(/ ?\(.*\)$/, '')
    .replace(/(\d*) ?(?:½|\b1\/2\b)/, (_, whole: string) => `${whole || 0}.5`)
    .normalize('NFKC')
    .toLowerCase()
    .replace(/^(?:['~≈]|about|around|approx\.?|roughly|ca?\.?)|(?:-?ish|[?+])$/g, '')
    .replace(/(\d),(\d\d?)(?!\d)/, '$1.$2')
    .replace(/[\s,]+/g, ' ')
    .trim()
    .replace(/^half an? /, '0.5 ')
    .replace(/^(?:an|one) /, '1 ')
    .replace(/^(\d+) (?:hours? and a half|and a half hours?)$/, '$1.5 h');
  const unit = /\b(?:hours|hrs|h)\b/i.test(heading) && !/\b(?:min|m+\b)/i.test(heading) ? 60 : 1;
  const amount = numberIn(text);
  const minutes = amount === undefined ? spanIn(text) : amount * unit;
  const isLikely = minutes >= LEAST_MINUTES && minutes <= MOST_MINUTES;
  return isLikely ? Math.round(minutes * 10) / 10 : undefined;
}

function spanIn(text: string): number {
  const range = RANGE.exec(text);
  if (range) return spanIn(`${(Number(range[1]) + Number(range[2])) / 2}${range[3]}`);

  const clock = CLOCK.exec(text);
  if (clock) {
    const [, large, small, seconds = 0, inMinutes] = clock;
    const minutes = 60 * Number(large) + Number(small) + Number(seconds) / 60;
    return inMinutes || Number(large) > MOST_CLOCK_HOURS ? minutes / 60 : minutes;
  }
  const [, hours = 0, minutes = 0, seconds = 0] = SPAN.exec(text) ?? [];
  return 60 * Number(hours) + Number(minutes) + Number(seconds) / 60;
}
