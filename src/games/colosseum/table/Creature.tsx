import type { ReactNode } from 'react';
import type { Seat } from '../../../engine/game.ts';
import { cardOf, type CardCode } from '../../../engine/playing-cards.ts';
import { capitalised } from '../../../engine/words.ts';
import { classes } from '../../../web/parts/classes.ts';
import { variables } from '../../../web/parts/css-variables.ts';
import { Icon } from '../../../web/parts/Icon.tsx';
import type { CreatureView } from '../rules/index.ts';
import { EFFECT_ICONS } from '../rules/creatures.ts';
import { trainerUnder } from '../rules/inventions/words.ts';
import { stakesOf } from '../rules/stakes.ts';
import { isNumberCard } from '../rules/trainers.ts';
import { useArena, useLanding, type Arena } from './arena-context.ts';
import { Card } from './Card.tsx';
import styles from './Creature.module.css';
import motions from './motions.module.css';
import { Plate } from './Plate.tsx';
import { poseOf } from './poses.ts';
import type { Choice } from './use-card-choosing.ts';
import { describeCreature, explainCreature, iconOf, shortNameOf } from './words.ts';

interface CreatureProps {
  readonly creature: CreatureView;
  readonly seat: Seat;
  readonly active?: boolean;
}

export function Creature({ creature, seat, active }: CreatureProps): ReactNode {
  const arena = useArena();
  const { view, near, names, happening, choosing, onExplain, onRefused } = arena;
  const { top, cards, energy } = creature;
  const { choices, attributes, land } = useLanding(top);

  const { motion, pop, hurts } = poseOf(view, seat, top, happening?.event);
  const offers = choices.map(
    ({ move, verb }) => `${capitalised(verb)}: ${stakesOf(view, move) ?? ''}.`,
  );
  const quiet = choices.every((choice) => choice.verb === 'retreat');

  const tap = (): void => {
    if (land()) return;
    const attempt = attemptOn(arena, seat, top);
    if (attempt) return onRefused(attempt);
    choosing.choose(seat === near && !active && view.phase === 'main' ? { place: top } : {});
    onExplain(explainCreature(creature, view, seat, Boolean(happening)));
  };

  return (
    <button
      type="button"
      className={classes(styles.creature, !quiet && styles.offered)}
      style={variables({ way: seat === near ? 1 : -1 })}
      aria-label={[describeCreature(creature), ...offers].join(' ')}
      aria-pressed={choosing.selection.place === top || undefined}
      data-acting={motion !== undefined || undefined}
      data-fight={(active && arena.throwing !== undefined) || undefined}
      {...attributes}
      onClick={tap}
    >
      <span className={classes(styles.stack, motion && motions[motion])}>
        <Fan cards={energy} className={styles.energy} />
        <Fan cards={cards.slice(0, -1)} className={styles.evolved} />
        <span className={styles.top}>
          <Card code={top} />
        </span>
        <Badges creature={creature} seat={seat} />
        {active && <span className={styles.owner}>{names.label(seat)}</span>}
        {!quiet && <span className={styles.tag}>{tagOf(arena, choices)}</span>}
      </span>
      <Plate creature={creature} />
      {pop && (
        <span key={happening?.key} className={classes(styles.pop, hurts && styles.hurts)}>
          {pop}
        </span>
      )}
    </button>
  );
}

/** What a player means by putting the selected card on a creature that does not glow for it. */
function attemptOn({ view, near, choosing }: Arena, seat: Seat, top: CardCode): string | null {
  const { card, verb, place } = choosing.selection;
  if (!card || place || view.phase !== 'main') return null;
  if (!isNumberCard(cardOf(card))) return seat === near ? `evolve ${card} ${top}` : null;
  if (seat === near && verb !== 'play') return `energy ${card} ${top}`;
  return trainerUnder(view.rules, near, cardOf(card)).aim && verb !== 'energy'
    ? `play ${card} ${top}`
    : null;
}

function tagOf({ view }: Arena, [choice, ...others]: readonly Choice[]): string {
  if (!choice || others.length > 0) return 'Choose';
  const { verb, card } = choice;
  if (verb === 'play' && card)
    return shortNameOf(trainerUnder(view.rules, view.turn, cardOf(card)));
  return verb === 'promote' ? 'Send in' : capitalised(verb);
}

/** The cards under the top one, peeping out. The first is the furthest. */
function Fan({ cards, className }: { cards: readonly CardCode[]; className?: string }): ReactNode {
  return cards.map((code, index) => (
    <span
      key={code}
      className={className}
      style={variables({ out: (cards.length - index) / cards.length })}
    >
      <Card code={code} />
    </span>
  ));
}

function Badges({ creature, seat }: CreatureProps): ReactNode {
  const { rules } = useArena().view;
  const { status, defenders } = creature;
  return (
    <span className={styles.badges}>
      {status.map((name) => (
        <Icon key={name} name={EFFECT_ICONS[name]} className={styles[name]} />
      ))}
      {defenders.map((code) => (
        <Icon
          key={code}
          name={iconOf(trainerUnder(rules, seat, cardOf(code)))}
          otherwise="checked-shield"
        />
      ))}
    </span>
  );
}
