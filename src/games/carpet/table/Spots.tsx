import { Fragment, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { listed } from '../../../engine/words.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { useCarpet } from './carpet-context.ts';
import { HexButton } from './HexButton.tsx';
import { itemOnTop } from './Items.tsx';
import { bearing, gap, nearestHex, stepAmong } from './layout.ts';
import { actorName, offerOf, type Offer } from './offers.ts';
import { comparedHexes } from './sketch.ts';
import styles from './Spots.module.css';
import { itemInWords, nameOf } from './words.ts';

const GOING: Partial<Record<Offer['verb'], string>> = {
  deploy: 'Line up on',
  move: 'Move to',
  follow: 'Follow to',
  teleport: 'Teleport to',
};

/** An arrow from a hinted move's figure to where it goes, or whom it attacks or passes to. */
export function HintArrow(): ReactNode {
  const { view, layout, handling, hinted } = useCarpet();
  const offer = hinted === null ? null : offerOf(view, hinted);
  const actor = handling.pieces.find((piece) => actorName(view, piece) === offer?.actor);
  if (!offer?.hex || !actor || actor.at === offer.hex) return null;

  const [from, to] = [layout.at(actor.at), layout.at(offer.hex)];
  const line = { ...from, length: gap(from, to), turn: `${bearing(from, to)}deg` };
  return (
    <>
      <i className={styles.arrow} style={variables(line)} data-hint-to={offer.hex} />
      <i className={styles.destination} style={variables({ ...to })} />
    </>
  );
}

/** Unseen places for a review's marks, since a hex has no element of its own. */
export function ComparedHexes(): ReactNode {
  const carpet = useCarpet();
  return comparedHexes(carpet).map((hex) => (
    <i
      key={hex}
      className={styles.compared}
      style={variables({ ...carpet.layout.at(hex) })}
      data-thing={hex}
    />
  ));
}

/**
 * The free hexes that the chosen figure may go to, or that an invention asks about. They share one tab
 * stop and the arrow keys.
 */
export function Spots(): ReactNode {
  const carpet = useCarpet();
  const { view, layout, camera, handling, aim } = carpet;
  const { chosen, targets, answers, pieces } = handling;
  const group = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState('');
  const hexes = [...(answers ?? targets).keys()].filter(
    (hex) => !pieces.some(({ at }) => at === hex),
  );
  if (hexes.length === 0) return null;

  const shown = hexes.filter((hex) => camera.shows(layout.at(hex)) && !itemOnTop(carpet, hex));
  const hinted = hexes.find((hex) => handling.marksFor(`hex ${hex}`)['data-hinted']);
  const middle = { x: layout.width / 2, y: layout.height / 2 };
  const stop = hexes.includes(cursor)
    ? cursor
    : (hinted ?? nearestHex(layout, middle, shown.length > 0 ? shown : hexes));
  const escorts = aim ? handling.escortsFor(aim).map((move) => offerOf(view, move).hex) : [];

  const step = (event: KeyboardEvent, from: string): void => {
    const to = stepAmong(layout, hexes, from, event.key);
    // Past the last hex, the arrows go on to the enemies and the buttons.
    if (to === null || to === from) return;
    event.preventDefault();
    setCursor(to);
    group.current?.querySelector<HTMLElement>(`[data-hex="${to}"]`)?.focus({ preventScroll: true });
  };
  const label = (hex: string): string => {
    const verb = targets.get(hex)?.verb;
    const items = view.items.filter(({ at }) => at === hex).map(({ id }) => itemInWords(view, id));
    return `${verb ? GOING[verb] : 'Choose'} ${hex}${items.length > 0 ? `, by ${listed(items)}` : ''}`;
  };

  return (
    <div
      ref={group}
      role="group"
      aria-label={`Hexes ${chosen ? `for ${nameOf(chosen)}` : 'to choose from'}: use the arrow keys`}
    >
      {hexes.map((hex) => (
        <Fragment key={hex}>
          <i
            className={styles.spot}
            style={variables({ ...layout.at(hex) })}
            data-verb={targets.get(hex)?.verb ?? 'teleport'}
            data-pointed={hex === aim?.hex || hex === hinted || undefined}
          />
          <HexButton
            hex={hex}
            marks={handling.marksFor(`hex ${hex}`)}
            covered={itemOnTop(carpet, hex) !== undefined}
            tabIndex={hex === stop ? 0 : -1}
            aria-label={label(hex)}
            data-drop={hex}
            onClick={() => handling.tapHex(hex)}
            onKeyDown={(event) => step(event, hex)}
          />
        </Fragment>
      ))}
      {escorts.map(
        (hex) =>
          hex && <i key={hex} className={styles.escort} style={variables({ ...layout.at(hex) })} />,
      )}
    </div>
  );
}
