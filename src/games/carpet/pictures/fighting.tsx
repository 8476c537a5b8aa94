import type { ReactNode } from 'react';
import type { Weapon } from '../../../collection/toy.ts';
import { count } from '../../../engine/words.ts';
import { Arrow, Burst, Glyph, Label, Row, Verdict } from '../../../web/drawing/marks.tsx';
import { DrawnDie, Shield } from '../../../web/drawing/pieces.tsx';
import type { Panel, Picture } from '../../../web/house-rules/pictures.ts';
import { hitsFrom, withinTopRoll } from '../rules/combat.ts';
import type { CarpetRules, Rank } from '../rules/options.ts';
import { WEAPON_ICONS } from '../table/words.ts';
import { Ruler, Toy } from './pieces.tsx';

interface ShotProps {
  readonly weapon: Weapon;
  readonly rank: Rank;
  /** Where the target stands in the upper row, which hits, and in the lower, which does not. */
  readonly targets: readonly [number, number];
  readonly between?: (y: number, hits: boolean) => ReactNode;
}

function Shots({ weapon, rank, targets, between }: ShotProps): ReactNode {
  return targets.map((x, row) => {
    const [y, hits] = [28 + 52 * row, row === 0];
    return (
      <g key={row}>
        {between?.(y, hits)}
        <Glyph name={WEAPON_ICONS[weapon]} x={12} y={y} />
        <Toy x={34} y={y} rank={rank} />
        <Toy x={x} y={y} rank={rank} seat={1} />
        <Verdict x={x + 4} y={y - 17} good={hits} />
      </g>
    );
  });
}

export function reach({ gunRange }: CarpetRules): Picture {
  const rank = 'normal';
  const length = Math.min(40, 72 / gunRange);
  const end = 46 + length * gunRange;
  const cards = (y: number): ReactNode => (
    <Row
      {...{ x: (46 + end) / 2, y, count: gunRange, step: length }}
      each={() => <Ruler left={-length / 2} length={length} />}
    />
  );
  const beam = (y: number, hits: boolean): ReactNode => (
    <>
      <Arrow from={[51, y]} to={[hits ? 126 : 78, y]} dotted />
      {!hits && <Toy x={94} y={y} rank={rank} />}
    </>
  );
  return {
    title: 'Reach',
    chapter: 'Fighting',
    panels: [
      {
        caption: 'Up close, figures must touch.',
        drawing: <Shots weapon="melee" rank={rank} targets={[57, 100]} />,
      },
      {
        caption: `A gun reaches ${count(gunRange, 'card length')}.`,
        drawing: <Shots weapon="gun" rank={rank} targets={[end - 2, 144]} between={cards} />,
      },
      {
        caption: 'A wand shoots along any clear straight line.',
        drawing: <Shots weapon="wand" rank={rank} targets={[142, 142]} between={beam} />,
      },
    ],
  };
}

/** A panel for each number of hits that this die can score on this target. */
export function hits(rules: CarpetRules, attacker: Rank, target: Rank): Picture {
  const [die, hitOn] = [rules[`${attacker}Die`], rules[`${target}HitOn`]];
  const needed = rules.topRollHits ? withinTopRoll(hitOn, die) : hitOn;
  const faces = Array.from({ length: die }, (_, face) => face + 1);

  const panelOf = (scored: number, outcome: string, wasProne = false): Panel[] => {
    const rolls = faces.filter((roll) => hitsFrom(roll, needed) === scored);
    const [least, most] = [rolls[0], rolls.at(-1)];
    if (least === undefined || most === undefined) return [];
    const range = least === most ? `${least}` : `${least} to ${most}`;
    const wounds = scored + Number(wasProne);
    const drawing = (
      <>
        <DrawnDie x={28} y={26} size={40} sides={die} shows={scored === 0 ? most : least} />
        <Label x={79} y={26} size={15}>
          {range}
        </Label>
        <Row x={131} y={26} count={scored} step={20} each={() => <Burst size={28} />} />
        <Toy x={40} y={78} rank={target} seat={1} size={34} prone={wasProne} />
        <Shield x={15} y={90}>
          {hitOn}
        </Shield>
        <Arrow from={[66, 78]} to={[94, 78]} />
        <Toy
          x={122}
          y={78}
          rank={target}
          seat={1}
          size={34}
          prone={wounds > 0}
          faded={wounds > 1}
        />
        {wounds > 1 && (
          <path
            d="m104 60 36 36m0-36-36 36"
            stroke="currentColor"
            strokeWidth={4}
            strokeLinecap="round"
          />
        )}
      </>
    );
    return [{ caption: `A roll of ${range} ${outcome}.`, drawing }];
  };
  return {
    title: `Hits, on a figure that is hit on ${hitOn}`,
    chapter: 'Fighting',
    panels: [
      ...panelOf(0, 'misses'),
      ...panelOf(1, 'is one hit: it falls over'),
      ...panelOf(1, 'removes one that is already down', true),
      ...panelOf(2, 'is two hits: it is removed at once'),
    ],
  };
}
