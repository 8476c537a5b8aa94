import { circle, type Art } from './art.ts';
import styles from './Furniture.module.css';

const SOFA =
  'M-1.1-.46H2.1Q2.5-.46 2.46-.02Q2.2.4 2.1 1.1Q2.05 1.34 1.75 1.32H-.75Q-1.05 1.34-1.1 1.1' +
  'Q-1.2.4-1.46-.02Q-1.5-.46-1.1-.46Z';
const ARM =
  'M-1.4-.1Q-1.1-.3-.82-.05Q-.66.5-.66 1.12Q-.68 1.36-.9 1.35Q-1.1 1.34-1.12 1.1Q-1.18.4-1.4-.1Z';

export const sofa: Art = {
  outline: SOFA,
  height: 0.24,
  picture: (
    <>
      <path d={SOFA} fill="var(--velvet-deep)" />
      {[-0.68, 0.11, 0.9].map((x) => (
        <g key={x} transform={`translate(${x})`} fill="var(--velvet)">
          <rect y={0.2} width={0.78} height={1.14} rx={0.16} />
          <rect y={-0.14} width={0.78} height={0.46} rx={0.2} />
          <path d="M.16 1.18H.62M.2 0H.58" className={styles.shine} />
          <path d="M.32.68l.14.14m0-.14l-.14.14" className={styles.crease} />
        </g>
      ))}
      {[undefined, 'translate(1) scale(-1 1)'].map((transform, index) => (
        <g key={index} transform={transform}>
          <path d={ARM} fill="var(--velvet)" />
          <path d="M-1.06.05Q-.9.5-.89 1.1" className={styles.shine} />
        </g>
      ))}
      <path d="M-.95-.3H1.95" className={styles.stitches} />
      <path d="M-.62.3Q-.35.3-.12.14Q-.06.45.1.66Q-.2.7-.4.86Q-.45.55-.62.3Z" fill="var(--linen)" />
    </>
  ),
};

const CUSHION = 'M1.36-.2Q.95.55.74 1.28Q-.1.98-.86 1.07Q-.45.3-.24-.42Q.6-.12 1.36-.2Z';
const PLUMP = 'M1.36-.2Q1.28.7.74 1.28Q-.05 1.4-.86 1.07Q-.78.17-.24-.42Q.55-.53 1.36-.2Z';
const CORNERS = [
  circle(1.36, -0.2, 0.11),
  circle(0.74, 1.28, 0.11),
  circle(-0.86, 1.07, 0.11),
  circle(-0.24, -0.42, 0.11),
];

export const cushion: Art = {
  outline: PLUMP,
  height: 0.11,
  picture: (
    <>
      <path d={PLUMP} fill="var(--mustard-deep)" />
      <path d={CUSHION} fill="var(--mustard)" stroke="var(--mustard)" strokeWidth={0.02} />
      <path
        d={PLUMP}
        transform="translate(.04 .07) scale(.84)"
        fill="var(--mustard)"
        stroke="none"
      />
      <path d={PLUMP} transform="translate(.05 .087) scale(.8)" className={styles.stitches} />
      <path
        d="M.42.34Q.62.16.85.1M.34.6Q.46.72.5.9M.08.53Q-.12.7-.35.77M.16.27Q.04.14 0-.03"
        className={styles.crease}
      />
      <path d={[...CORNERS, circle(0.25, 0.433, 0.11)].join('')} fill="var(--berry)" />
    </>
  ),
};

const BLANKET =
  'M-.72-1.3Q0-1.16.72-1.3Q.98-1.3 1.06-.9Q1.2-.5 1.46-.16Q1.54 0 1.44.2L.62 1.32Q0 1.18-.72 1.3' +
  'Q-.98 1.3-1.06.9Q-1.2.5-1.46.16Q-1.54 0-1.46-.16Q-1.2-.5-1.06-.9Q-.98-1.3-.72-1.3Z';
const PATCH = 0.52;
/** How many patches each row of the quilt has. */
const PATCH_ROWS = [3, 4, 4, 3];
const PATCH_PAINTS = ['var(--sky)', 'var(--linen)', 'var(--rose)'];

export const blanket: Art = {
  outline: BLANKET,
  height: 0.03,
  picture: (
    <>
      <path d={BLANKET} fill="var(--navy)" />
      {PATCH_ROWS.flatMap((patches, row) =>
        Array.from({ length: patches }, (_, place) => (
          <rect
            key={`${row} ${place}`}
            x={(place - patches / 2) * PATCH}
            y={(row - 2) * PATCH}
            width={PATCH}
            height={PATCH}
            rx={0.05}
            fill={PATCH_PAINTS[(place + 2 * row + (row >> 1)) % PATCH_PAINTS.length]}
            stroke="var(--navy)"
            strokeWidth={0.03}
          />
        )),
      )}
      <path d={BLANKET} transform="scale(.92)" className={styles.stitches} />
      <path d="M1.44.2Q.9.3.52.42Q.66.85.62 1.32Q1.15.85 1.44.2Z" fill="var(--linen)" />
      <path d="M1.1.42Q.9.7.76.92" className={styles.crease} />
    </>
  ),
};

/** Where it hangs from its rod. */
const RINGS = [-1.2, -0.72, -0.24, 0.24, 0.72, 1.2];
const CURTAIN = `M-1.28-.32H1.28L1.42.34${'q-.142.24-.284.04t-.284-.04'.repeat(5)}Z`;
const folds = (aside: number): string =>
  RINGS.slice(1)
    .map((x) => `M${x - aside}-.24L${1.12 * (x - aside)}.26`)
    .join('');

export const curtain: Art = {
  outline: CURTAIN,
  height: 0.24,
  picture: (
    <>
      <path d={CURTAIN} fill="var(--lilac)" />
      <path d={folds(0.36)} stroke="var(--lilac-deep)" strokeWidth={0.11} />
      <path d={folds(0.14)} className={styles.shine} />
      <rect x={-1.42} y={-0.4} width={2.84} height={0.11} fill="var(--wood)" />
      <path d={circle(-1.4, -0.345, 0.1) + circle(1.4, -0.345, 0.1)} fill="var(--wood)" />
      {RINGS.map((x) => (
        <ellipse
          key={x}
          cx={x}
          cy={-0.33}
          rx={0.05}
          ry={0.13}
          fill="var(--mustard)"
          strokeWidth={0.025}
        />
      ))}
    </>
  ),
};
