import { must } from '../../../../engine/errors.ts';
import { count, percent } from '../../../../engine/words.ts';
import type { Blow } from '../../rules/hits.ts';
import {
  attackOdds,
  costOf,
  distance,
  figureNumbers,
  hexNamed,
  itemIcon,
  itemPower,
  kindLabel,
  kindOfItem,
  kitOf,
  stakesOf,
} from '../../rules/index.ts';
import { Icon } from '../../../../web/parts/Icon.tsx';
import type { Carpet } from '../carpet-context.ts';
import { ItemIcon } from '../ItemIcon.tsx';
import type { Control, Mode, Offer } from '../offers.ts';
import type { Piece } from '../pieces.ts';
import { Portrait } from '../Portrait.tsx';
import type { Battle } from '../use-battle.ts';
import {
  dieInWords,
  explainFigure,
  explainItem,
  isUsed,
  itemInWords,
  itemName,
  nameOf,
  numbersInBrief,
} from '../words.ts';
import type { Tile } from './Tiles.tsx';

/** Enemies can be tapped on the carpet too, so only the nearest come before the other buttons. */
const FIRST_ATTACKS = 3;

/** So that a figure who is out of the picture is still a tap away. */
function portraitTile({ handling }: Carpet, piece: Piece, control: Control | null): Tile {
  return {
    key: `${piece.seat} ${piece.id}`,
    art: <Portrait piece={piece} lying={piece.prone} />,
    label: `Choose ${nameOf(piece)}`,
    brief: [nameOf(piece)],
    marks: control ? handling.marksFor(control) : undefined,
    onClick: () => handling.tapFigure(piece),
  };
}

export function teamTiles(carpet: Carpet): Tile[] {
  const { view, handling } = carpet;
  const team = handling.pieces.filter(({ seat }) => seat === (view.seat ?? view.turn));
  return team.map((piece) =>
    portraitTile(carpet, piece, piece.seat === view.turn ? `figure ${piece.id}` : null),
  );
}

/** The figures that an invention lets the viewer choose. */
export function answerTiles(carpet: Carpet): Tile[] {
  const { pieces, answers } = carpet.handling;
  return pieces.flatMap((piece) =>
    answers?.has(piece.at) ? portraitTile(carpet, piece, `hex ${piece.at}`) : [],
  );
}

/** The chosen figure's name and numbers. */
export function cardTile({ view, onExplain }: Carpet, piece: Piece): Tile {
  const name = nameOf(piece);
  return {
    key: `card ${piece.seat} ${piece.id}`,
    art: <Portrait piece={piece} />,
    label: name,
    detail: numbersInBrief(view, piece),
    brief: [name, `rolls ${dieInWords(figureNumbers(view, piece.seat, piece.id))}`],
    quiet: true,
    onClick: () => onExplain(explainFigure(view, piece)),
  };
}

type Face = Pick<Tile, 'art' | 'label' | 'brief' | 'badge'>;

const BLOWS: Readonly<Record<Blow, string>> = {
  warded: 'blocked:',
  felled: 'hit on',
  restored: 'saved:',
  removed: 'out on',
};

function attackFace({ view, handling }: Carpet, { actor, hex }: Offer): Face {
  const enemy = must(handling.pieces.find(({ at }) => at === hex));
  const { oneHit } = attackOdds(view, must(actor), enemy.id);
  const deed = oneHit && (oneHit.spends ? `${oneHit.spends}:` : BLOWS[oneHit.outcome]);
  return {
    art: <Portrait piece={enemy} lying={enemy.prone} />,
    label: `Attack ${nameOf(enemy)}`,
    brief: [nameOf(enemy), oneHit ? `${deed} ${oneHit.roll}+` : 'cannot hit'],
    badge: percent(oneHit?.chance ?? 0),
  };
}

function priceOf({ view }: Carpet, { move }: Offer): string {
  const cost = costOf(view, move);
  return cost === 0 ? 'free' : count(cost, 'point');
}

function kindIn({ view }: Carpet, item: string): string {
  return kindLabel(item, kitOf(view.rules).itemNames);
}

function faceOf(carpet: Carpet, offer: Offer): Face {
  const { view } = carpet;
  const { verb, item } = offer;
  if (verb === 'attack') return attackFace(carpet, offer);
  if (item !== null) {
    const art = <ItemIcon id={item} rules={view.rules} />;
    return { art, label: `Take ${itemInWords(view, item)}`, brief: ['Take', kindIn(carpet, item)] };
  }
  const [label, icon] =
    verb === 'stand' ? ['Stand up', 'person'] : ['Drive', itemIcon('vehicle', view.rules)];
  return { art: <Icon name={icon} />, label, brief: [label, priceOf(carpet, offer)] };
}

/** Whatever the chosen figure can do besides going to a hex, the most pressing first. */
export function figureTiles(carpet: Carpet, battle: Battle, piece: Piece): Tile[] {
  const { view, onExplain } = carpet;
  const { offers, mode, alone, marksFor, play, toggleMode, toggleAlone } = battle;
  const offered = (verb: Offer['verb']): Offer[] => offers.filter((offer) => offer.verb === verb);
  const { escorts, moveCost } = figureNumbers(view, piece.seat, piece.id);
  const canWalk = offered('move').length > 0;
  const [teleport] = offered('teleport');

  const playing = (offer: Offer): Tile => ({
    key: offer.move,
    ...faceOf(carpet, offer),
    detail: stakesOf(view, offer.move),
    marks: marksFor(`button ${offer.move}`),
    onClick: () => play(offer),
  });
  const switching = (other: Mode): Pick<Tile, 'key' | 'marks' | 'pressed' | 'onClick'> => ({
    key: other,
    marks: marksFor(`mode ${other}`),
    pressed: mode === other,
    onClick: () => toggleMode(other),
  });
  const carried = (id: string): Tile => {
    const power = itemPower(kindOfItem(id), view.rules).brief;
    const used = isUsed(view, id);
    const shown = { art: <ItemIcon id={id} rules={view.rules} />, detail: used ? 'used' : power };
    if (offered('give').some(({ item }) => item === id)) {
      const label = `Pass ${itemInWords(view, id)}`;
      return { ...shown, label, brief: ['Pass', kindIn(carpet, id)], ...switching(`give ${id}`) };
    }
    return {
      ...shown,
      key: id,
      label: itemName(view, id),
      brief: [itemName(view, id), used ? 'used' : 'carried'],
      quiet: true,
      onClick: () => onExplain(explainItem(view, id)),
    };
  };

  const away = ({ hex }: Offer): number => distance(hexNamed(must(hex)), hexNamed(piece.at));
  const attacks = offered('attack').sort((one, other) => away(one) - away(other));
  const laterAttacks = attacks.splice(FIRST_ATTACKS).map(playing);
  const tiles = [...offered('stand'), ...offered('take'), ...attacks].map(playing);
  if (canWalk && escorts > 0) {
    const fate = alone ? 'stay' : 'follow';
    tiles.push({
      key: 'alone',
      art: <Icon name="three-friends" />,
      label: 'Go alone',
      detail: `${escorts} will ${fate}`,
      brief: ['Go alone', `${escorts} ${fate}${escorts === 1 ? 's' : ''}`],
      pressed: alone,
      onClick: toggleAlone,
    });
  }
  if (mode === 'pay' || (canWalk && offered('follow').length > 0)) {
    tiles.push({
      art: <Icon name="footprint" />,
      label: 'Don’t follow',
      detail: `move for ${count(moveCost, 'point')}`,
      brief: ['Own move', count(moveCost, 'point')],
      ...switching('pay'),
    });
  }
  tiles.push(...offered('drive').map(playing));
  if (teleport) {
    tiles.push({
      art: <ItemIcon id="portal" rules={view.rules} />,
      label: 'Teleport',
      detail: `anywhere, ${priceOf(carpet, teleport)}`,
      brief: ['Teleport', priceOf(carpet, teleport)],
      ...switching('portal'),
    });
  }
  return [cardTile(carpet, piece), ...tiles, ...piece.items.map(carried), ...laterAttacks];
}
