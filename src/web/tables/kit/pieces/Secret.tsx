import type { ReactNode } from 'react';
import { capitalised, nameInWords, printable } from '../../../../engine/words.ts';
import type { Site } from '../../../../kit/layout.ts';
import type { SecretView } from '../../../../kit/zones/values.ts';
import { classes } from '../../../parts/classes.ts';
import { Flip } from '../../Flip.tsx';
import { useSeen, useTabletop } from '../context.ts';
import { fullTitleOf, titleOf } from '../words.ts';
import { CardFace, DrawnCard } from './CardFace.tsx';
import { initialsOf, pictureOf } from './depiction.ts';
import styles from './Secret.module.css';
import zoneStyles from './Zone.module.css';

/** A choice written on a card, which lies face down for all but its owner until it is opened. */
export function Secret({ site }: { readonly site: Site }): ReactNode {
  const { names, event } = useTabletop();
  const { value, hidden } = useSeen<SecretView<string | number>>(site);
  const back = <CardFace id={null} />;
  const words =
    typeof value === 'string' ? capitalised(printable(nameInWords(value))) : String(value);
  const face = value !== null && (
    <DrawnCard
      title={words}
      picture={pictureOf(words, words) ?? initialsOf(words, [])}
      paint="var(--owner)"
      facts={[]}
    />
  );
  const isOpening = event?.type === 'opened' && event.zone === site.path;
  const unknown = hidden ? 'chosen in secret' : 'not chosen';

  return (
    <div
      role="img"
      aria-label={`${fullTitleOf(site, names)}: ${face ? words : unknown}`}
      className={zoneStyles.zone}
    >
      <span className={classes(styles.place, (hidden || face) && styles.filled)}>
        {isOpening ? (
          <Flip from={back} wait={0}>
            {face}
          </Flip>
        ) : (
          face || (hidden && back)
        )}
      </span>
      <span className={zoneStyles.label}>{titleOf(site)}</span>
    </div>
  );
}
