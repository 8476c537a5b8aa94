// The floor, and what is on it.

import type { ReactNode } from 'react';
import { capitalised, count, listed } from '../../../engine/words.ts';
import { Arrow, Glyph, Row, Verdict } from '../../../web/drawing/marks.tsx';
import { DrawnDie, Shield } from '../../../web/drawing/pieces.tsx';
import type { Picture } from '../../../web/house-rules/pictures.ts';
import { Swatch } from '../battlefield/Swatch.tsx';
import { sceneOf } from '../battlefield/scene.ts';
import { FURNITURE } from '../rules/field/furniture.ts';
import { kitOf } from '../rules/kit.ts';
import { RANK_PLURALS, type CarpetRules, type Rank } from '../rules/options.ts';
import { furnitureEffect, ranksInPlay } from '../rules/sentences.ts';
import { WEAPON_ICONS } from '../table/words.ts';
import { Cost, Item, Points, SIZES, Toy } from './pieces.tsx';

const MOST_IN_A_FILE = 4;
const MOST_ITEMS_IN_A_FILE = 5;

function inFiles<T>(things: readonly T[], most: number): T[][] {
  const files = Math.ceil(things.length / most);
  return Array.from({ length: files }, (_, file) => things.filter((_, at) => at % files === file));
}

export function floor(rules: CarpetRules): Picture {
  const ranks = ranksInPlay(rules);
  const amountOf = (rank: Rank): number => rules[`${rank}Count`];
  const files = ranks.flatMap((rank) =>
    inFiles(Array<Rank>(amountOf(rank)).fill(rank), MOST_IN_A_FILE),
  );
  const { kinds } = kitOf(rules);
  const scatter = inFiles(kinds, MOST_ITEMS_IN_A_FILE);
  const team = (seat: 0 | 1): ReactNode =>
    files.map((file, place) => (
      <Row
        key={place}
        x={seat === 0 ? 24 + 27 * place : 304 - 27 * place}
        {...{ y: 54, count: file.length, step: 31, within: 74, downward: true }}
        each={(at) => {
          const rank = file[at] as Rank;
          return <Toy rank={rank} seat={seat} size={0.76 * SIZES[rank]} />;
        }}
      />
    ));
  const items = (file: number): ReactNode =>
    scatter[file]?.map((kind, at) => (
      <Item
        key={at}
        x={at % 2 ? 2 : -2}
        y={15 + 19 * at + 7 * (file % 2)}
        kind={kind}
        rules={rules}
      />
    ));
  const drawing = (
    <>
      {team(0)}
      <Row x={164} count={scatter.length} step={21} each={items} />
      {team(1)}
    </>
  );
  const figures = ranks.map((rank) => count(amountOf(rank), capitalised(rank), RANK_PLURALS[rank]));
  const between = kinds.length > 0 ? `, with ${count(kinds.length, 'item')} between them` : '';
  const caption = `Teams of ${listed(figures)} face each other${between}.`;
  return { title: 'The floor', chapter: 'Setting up', panels: [{ wide: true, caption, drawing }] };
}

export function ranks(rules: CarpetRules): Picture {
  const inPlay = ranksInPlay(rules);
  const row = (place: number): ReactNode => {
    const rank = inPlay[place] as Rank;
    return (
      <>
        <Toy x={21} y={-1} rank={rank} size={0.76 * SIZES[rank]} />
        <Glyph name="footprint" x={47} size={15} />
        <Points x={75} count={rules[`${rank}MoveCost`]} size={9} within={28} />
        <DrawnDie x={111} size={29} sides={rules[`${rank}Die`]} shows={rules[`${rank}Die`]} />
        <Shield x={143}>{rules[`${rank}HitOn`]}</Shield>
      </>
    );
  };
  const drawing = <Row y={55} count={inPlay.length} step={34} downward each={row} />;
  const caption = 'Each rank’s cost to move, its die, and the roll that hits it.';
  return { title: 'The ranks', chapter: 'The teams', panels: [{ caption, drawing }] };
}

export function taking(rules: CarpetRules, rank: Rank, kind: string): Picture {
  const drawing = (
    <>
      <Cost points={0} />
      <Toy x={62} y={68} rank={rank} size={42} />
      <Item x={98} y={78} size={28} kind={kind} rules={rules} />
      <Arrow from={[104, 58]} to={[70, 38]} bend={-14} />
    </>
  );
  const caption = `Take an item that you touch. A ${capitalised(rank)} can carry ${rules[`${rank}Carries`]}.`;
  return { title: 'Taking an item', chapter: 'Items', panels: [{ caption, drawing }] };
}

/** One kind that is on this floor: for choice, one that stops a shot. */
export function furniture(rules: CarpetRules): Picture[] {
  const kinds = sceneOf(rules).field.furniture.map(({ kind }) => kind);
  const kind = kinds.find((each) => FURNITURE[each].blocksShooting && each !== 'table') ?? kinds[0];
  if (!kind) return [];
  const { name, blocksMoving, blocksShooting } = FURNITURE[kind];
  const way = (y: number, icon: string, isBlocked: boolean): ReactNode => (
    <>
      <Glyph name={icon} x={19} y={y} size={24} />
      <Arrow from={[36, y]} to={[64, y]} />
      <Verdict x={48} y={y - 15} good={!isBlocked} />
    </>
  );
  const drawing = (
    <>
      <svg x={66} y={11} width={88} height={88}>
        <Swatch kind={kind} />
      </svg>
      {way(34, 'footprint', blocksMoving)}
      {way(80, WEAPON_ICONS.gun, blocksShooting)}
    </>
  );
  const caption = `${name}. ${furnitureEffect(FURNITURE[kind])}`;
  return [{ title: 'Furniture', chapter: 'The battle', panels: [{ caption, drawing }] }];
}
