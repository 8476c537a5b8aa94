import { must } from '../../../../engine/errors.ts';
import { sentence } from '../../../../engine/names.ts';
import { count, percent } from '../../../../engine/words.ts';
import type { Blow } from '../../rules/hits.ts';
import {
  attackOdds,
  costOf,
  coverOf,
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
import type { Mode, Offer } from '../offers.ts';
import { fullId, type Piece } from '../pieces.ts';
import { Portrait } from '../Portrait.tsx';
import type { Battle } from '../use-battle.ts';
import {
  dieInWords,
  explainFigure,
  explainItem,
  isUsed,
  isUsedUp,
  itemInWords,
  itemName,
  nameOf,
  numbersInBrief,
  ownedName,
} from '../words.ts';
import type { Tile } from './Tiles.tsx';

/** Enemies can be tapped on the carpet too, so only the nearest come before the other buttons. */
const FIRST_ATTACKS = 3;

/** The chosen figure's name and numbers. */
export function cardTile({ view, names, onExplain }: Carpet, piece: Piece): Tile {
  const name = nameOf(piece);
  return {
    key: `card ${piece.seat} ${piece.id}`,
    art: <Portrait piece={piece} />,
    label: sentence(ownedName(view, piece, names)),
    detail: numbersInBrief(view, piece),
    brief: [name, `rolls ${dieInWords(figureNumbers(view, piece.seat, piece.id))}`],
    quiet: true,
    onClick: () => onExplain(explainFigure(view, piece, names)),
  };
}

type Face = Pick<Tile, 'art' | 'label' | 'brief' | 'badge'>;

const BLOWS: Readonly<Record<Blow, string>> = {
  warded: 'blocked:',
  felled: 'hit on',
  restored: 'saved:',
  removed: 'out on',
};

function attackFace({ view, names, handling }: Carpet, { actor, hex }: Offer): Face {
  const enemy = must(handling.pieces.find(({ at }) => at === hex));
  const { oneHit } = attackOdds(view, must(actor), fullId(enemy));
  const shield = oneHit?.spends ?? (coverOf(view, must(actor), fullId(enemy)) && 'cover');
  const deed = oneHit && (shield ? `${shield}:` : BLOWS[oneHit.outcome]);
  return {
    art: <Portrait piece={enemy} lying={enemy.prone} />,
    label: `Attack ${ownedName(view, enemy, names)}`,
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

function switching(
  battle: Battle,
  other: Mode,
): Pick<Tile, 'key' | 'marks' | 'pressed' | 'onClick'> {
  return {
    key: other,
    marks: battle.marksFor(`mode ${other}`),
    pressed: battle.mode === other,
    onClick: () => battle.toggleMode(other),
  };
}

export function sendTile({ view, onExplain }: Carpet, battle: Battle): Tile {
  const tile = switching(battle, 'send');
  return {
    ...tile,
    art: <ItemIcon id="portal" rules={view.rules} />,
    label: 'Send another',
    detail: 'any figure, anywhere',
    brief: ['Send', 'another'],
    onClick() {
      if (!tile.pressed) onExplain('Tap any figure, friend or enemy, and then where to send it.');
      tile.onClick();
    },
  };
}

/** Whatever the chosen figure can do besides going to a hex, the most pressing first. */
export function figureTiles(carpet: Carpet, battle: Battle, piece: Piece): Tile[] {
  const { view, onExplain } = carpet;
  const { offers, mode, alone, marksFor, play, toggleAlone } = battle;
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
  const carried = (id: string): Tile => {
    const power = itemPower(kindOfItem(id), view.rules).brief;
    const used = isUsed(view, id) && (isUsedUp(view, id) ? 'used up' : 'used');
    const shown = { art: <ItemIcon id={id} rules={view.rules} />, detail: used || power };
    if (offered('give').some(({ item }) => item === id)) {
      const label = `Pass ${itemInWords(view, id)}`;
      return {
        ...shown,
        label,
        brief: ['Pass', kindIn(carpet, id)],
        ...switching(battle, `give ${id}`),
      };
    }
    return {
      ...shown,
      key: id,
      label: itemName(view, id),
      brief: [itemName(view, id), used || 'carried'],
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
      ...switching(battle, 'pay'),
    });
  }
  tiles.push(...offered('drive').map(playing));
  if (teleport) {
    tiles.push({
      art: <ItemIcon id="portal" rules={view.rules} />,
      label: 'Teleport',
      detail: `anywhere, ${priceOf(carpet, teleport)}`,
      brief: ['Teleport', priceOf(carpet, teleport)],
      ...switching(battle, 'portal'),
    });
    const carriesPortal = piece.items.some((id) => kindOfItem(id) === 'portal');
    const sendsOthers = view.rules.portalMoves === 'anyone' && piece.seat === view.turn;
    if (carriesPortal && sendsOthers) tiles.push(sendTile(carpet, battle));
  }
  return [cardTile(carpet, piece), ...tiles, ...piece.items.map(carried), ...laterAttacks];
}
