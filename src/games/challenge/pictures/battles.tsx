// A challenge and its answer. The challenger is always on the left.

import type { ReactNode } from 'react';
import type { Stat } from '../../../collection/toy.ts';
import { Arrow, Burst, Glyph, Label, Verdict } from '../../../web/drawing/marks.tsx';
import { Cards, DrawnCard } from '../../../web/drawing/pieces.tsx';
import type { Panel, Picture } from '../../../web/house-rules/pictures.ts';
import { elementLook } from '../../../web/parts/paints.ts';
import { answerRests, sharesElement, sumOf, sumText, type Sum } from '../rules/battle.ts';
import type { Card } from '../rules/cards.ts';
import type { ChallengeRules } from '../rules/options.ts';
import { Call, starter, ToyFace, WIDTH } from './ToyFace.tsx';

const STAT: Stat = 'attack';
const ANSWERING = 'When you are challenged';

interface Battle {
  readonly laid: Card;
  readonly answer: Card;
  readonly sum: Sum;
  readonly rests: { readonly challenger: boolean; readonly defender: boolean };
}

function battleOf(
  rules: ChallengeRules,
  [laidId, answerId]: readonly [string, string],
  { allIn = false, elemental = false } = {},
): Battle {
  const [laid, answer] = [starter(rules, laidId), starter(rules, answerId)];
  const sum = sumOf(rules, answer[STAT], allIn, elemental, sharesElement(laid, answer));
  const lead = sum.total - laid[STAT];
  return { laid, answer, sum, rests: { challenger: lead > 0, defender: answerRests(lead, allIn) } };
}

function Compared({ laid, answer, sum }: Battle): ReactNode {
  const change = sum.total - sum.base;
  const sign = ['<', '=', '>'][Math.sign(laid[STAT] - sum.total) + 1];
  return (
    <>
      <ToyFace x={34} y={42} card={laid} stat={STAT} />
      <ToyFace x={120} y={42} card={answer} stat={STAT} />
      <Label x={77} y={94} size={22}>
        {laid[STAT]} {sign} {sum.total}
      </Label>
      {change !== 0 && (
        <Burst x={140} y={20} size={36}>
          {change > 0 ? `+${change}` : `−${-change}`}
        </Burst>
      )}
    </>
  );
}

function Settled({ laid, answer, rests }: Battle): ReactNode {
  const sides = [
    { x: 42, card: laid, resting: rests.challenger },
    { x: 118, card: answer, resting: rests.defender },
  ];
  return sides.map(({ x, card, resting }) => (
    <g key={x}>
      <ToyFace x={x} y={resting ? 62 : 44} card={card} stat={STAT} resting={resting} />
      {!resting && <Verdict x={x} y={93} good />}
    </g>
  ));
}

export function turn(rules: ChallengeRules): Picture {
  const battle = battleOf(rules, ['old-smoky', 'waddles']);
  const { laid, answer, sum } = battle;
  return {
    title: 'A turn at a glance',
    chapter: 'Your turn',
    inOrder: true,
    panels: [
      {
        caption: 'Challenge: lay a card face down, and name a stat.',
        drawing: (
          <>
            <DrawnCard x={34} y={55} width={WIDTH} />
            <Call x={84} y={34} stat={STAT} />
            <Arrow from={[66, 74]} to={[100, 74]} />
            <Cards x={131} y={74} cards={rules.deckSize} within={22} width={24} seat={1} />
          </>
        ),
      },
      {
        caption: 'Your rival answers with any card.',
        drawing: (
          <>
            <DrawnCard x={34} y={55} width={WIDTH} />
            <ToyFace x={120} y={55} card={answer} stat={STAT} />
            <Arrow from={[90, 55]} to={[66, 55]} />
          </>
        ),
      },
      {
        caption: `Turn yours over: ${laid[STAT]} against ${sum.total}.`,
        drawing: <Compared {...battle} />,
      },
      {
        caption: 'The lower card rests, and the higher goes back.',
        drawing: <Settled {...battle} />,
      },
    ],
  };
}

export function tie(rules: ChallengeRules): Picture {
  const battle = battleOf(rules, ['sizzle', 'nipper']);
  return {
    title: 'A tie',
    chapter: 'Your turn',
    inOrder: true,
    panels: [
      { caption: `Both have ${battle.sum.total}.`, drawing: <Compared {...battle} /> },
      { caption: 'Both cards go back.', drawing: <Settled {...battle} /> },
    ],
  };
}

export function switching(rules: ChallengeRules): Picture {
  const [item, answer] = [starter(rules, 'egg-timer'), starter(rules, 'clover')];
  return {
    title: 'Switching the stat',
    chapter: ANSWERING,
    inOrder: true,
    panels: [
      {
        caption: 'Show an item, and name another stat. Each item can do it once.',
        drawing: (
          <>
            <Call x={36} y={24} stat={STAT} />
            <Verdict x={56} y={14} good={false} />
            <Arrow from={[36, 47]} to={[36, 62]} />
            <Call x={36} y={86} stat="luck" />
            <ToyFace x={116} y={55} card={item} stat="luck" />
          </>
        ),
      },
      {
        caption: 'Then answer in that stat.',
        drawing: (
          <>
            <DrawnCard x={30} y={62} width={WIDTH} />
            <Call x={79} y={26} stat="luck" />
            <ToyFace x={128} y={62} card={answer} stat="luck" />
          </>
        ),
      },
    ],
  };
}

export function allIn(rules: ChallengeRules): Picture {
  const battle = battleOf(rules, ['galewing', 'nipper'], { allIn: true });
  return {
    title: 'All-in',
    chapter: ANSWERING,
    inOrder: true,
    panels: [
      { caption: `The answer is ${sumText(battle.sum)}.`, drawing: <Compared {...battle} /> },
      {
        caption: `An all-in card always rests${battle.rests.challenger ? ', and the card that it beat does too' : ''}.`,
        drawing: <Settled {...battle} />,
      },
    ],
  };
}

export function elemental(rules: ChallengeRules): Picture {
  const panelOf = (laid: string): Panel => {
    const battle = battleOf(rules, [laid, 'nipper'], { elemental: true });
    const matched = battle.sum.elemental?.matched ?? false;
    return {
      caption: `${matched ? 'The same element' : 'Another element'}: ${sumText(battle.sum)}.`,
      drawing: (
        <>
          <Compared {...battle} />
          <Glyph name={elementLook(battle.laid.element).icon} x={77} y={19} />
          <Verdict x={77} y={41} good={matched} />
          <Glyph name={elementLook(battle.answer.element).icon} x={77} y={63} />
        </>
      ),
    };
  };
  return {
    title: 'Elemental attack',
    chapter: ANSWERING,
    panels: [panelOf('big-splash'), panelOf('sizzle')],
  };
}
