// A toy's or a hero's powers on its own card.
import type { ReactNode } from 'react';
import type { Invention } from '../../engine/invention.ts';
import { allGames } from '../../games/catalogue.ts';
import { PLAIN_ICON } from '../inventions/icons.ts';
import { colourOf } from '../inventions/InventionIcon.tsx';
import { wordsOf } from '../inventions/wording.ts';
import { classes } from '../parts/classes.ts';
import { variables } from '../parts/css-variables.ts';
import { Icon } from '../parts/Icon.tsx';
import { ifPlayable } from '../storage/inventions.ts';
import { FitText } from './FitText.tsx';
import { PaperInvention, type PaperInventionProps } from './PaperInvention.tsx';
import styles from './PaperInvention.module.css';

/** As many letters as a toy's card has room for, in type that can be read. */
const MOST_LETTERS = 280;
/** For a power's first and last lines, which are seldom full. */
const SLACK = 45;

interface Owner {
  readonly id?: string;
  readonly name?: string;
  readonly powers?: readonly Invention[];
}

function powersOf({ name, powers = [] }: Owner): PaperInventionProps[] {
  return powers.flatMap((power) => {
    const game = allGames().find(({ id }) => id === power.game);
    const invention =
      game && ifPlayable(game, { ...power, heldBy: [{ name: name || 'Its owner' }] });
    return game && invention ? { game, invention } : [];
  });
}

function areTooLong(powers: readonly PaperInventionProps[]): boolean {
  const lengths = powers.map(({ game, invention }) => wordsOf(game, invention).rule.length + SLACK);
  return lengths.reduce((sum, length) => sum + length, 0) > MOST_LETTERS;
}

/** The cards for those powers that their owner's card has room only to name. */
export function powerCardsOf(owner: Owner): ReactNode[] {
  const powers = powersOf(owner);
  if (!areTooLong(powers)) return [];
  return powers.map((power, place) => <PaperInvention key={`${owner.id} ${place}`} {...power} />);
}

interface PaperPowersProps {
  readonly owner: Owner;
  readonly points: number;
  /** It must give the box a fixed width and height. */
  readonly className?: string;
}

export function PaperPowers({ owner, points, className }: PaperPowersProps): ReactNode {
  const powers = powersOf(owner);
  const isNamedOnly = areTooLong(powers);
  return (
    <FitText points={points} className={classes(styles.powers, className)}>
      {powers.map(({ game, invention }, place) => (
        <p key={place} style={variables({ paint: colourOf(invention) })}>
          <Icon name={invention.icon} otherwise={PLAIN_ICON} /> <strong>{invention.name}</strong> (
          {game.name}){isNamedOnly ? '' : `: ${wordsOf(game, invention).rule}`}
        </p>
      ))}
    </FitText>
  );
}
