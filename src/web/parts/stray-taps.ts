import styles from './stray-taps.module.css';

// The guard is a clear sheet that lies on top for a moment. Only a pointer can meet it, so keyboards
// and screen readers pass by, and nothing underneath needs to know of it.

const MOMENT_MS = 400;
/** How wide a finger's second tap may scatter, in pixels. */
const FINGERTIP = 64;
/** Fields, buttons that are meant to be tapped again and again, and the guard itself. */
const UNGUARDED = 'input, textarea, select, [data-repeats], [data-tap-guard]';

let lastTap: { readonly x: number; readonly y: number; readonly at: number } | undefined;

/** Starts the guard. While a game is on the screen, no tap is followed by another on its spot. */
export function watchTaps(): void {
  const note = (tap: MouseEvent): void => {
    const byKeyboard = tap.detail === 0;
    const { target } = tap;
    if (byKeyboard || !(target instanceof Element) || target.closest(UNGUARDED)) return;
    lastTap = { x: tap.clientX, y: tap.clientY, at: performance.now() };
    if (document.querySelector('[data-can-move]')) guardLastTap();
  };
  window.addEventListener('click', note, { capture: true });
}

/** For what a tap has just brought up or taken away, such as a dialog or a page. */
export function guardLastTap(): void {
  if (!lastTap || performance.now() - lastTap.at > MOMENT_MS) return;
  const { x, y } = lastTap;
  lastTap = undefined;
  layGuard(new DOMRect(x - FINGERTIP / 2, y - FINGERTIP / 2, FINGERTIP, FINGERTIP), false);
}

/** For what appears by itself, under a finger that may be anywhere and may still be drumming. */
export function guardArea(area: Element | null): void {
  if (area) layGuard(area.getBoundingClientRect(), true);
}

function layGuard({ left, top, width, height }: DOMRect, untilQuiet: boolean): void {
  const sheet = document.createElement('div');
  sheet.className = styles.sheet ?? '';
  sheet.dataset.tapGuard = '';
  Object.assign(sheet.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });

  let timer: number | undefined;
  const liftSoon = (): void => {
    clearTimeout(timer);
    timer = window.setTimeout(() => sheet.remove(), MOMENT_MS);
  };
  const swallow = (event: Event): void => {
    // The focus stays, no click follows a long press, and no dialog takes it for a tap outside.
    event.preventDefault();
    event.stopPropagation();
    if (untilQuiet) liftSoon();
  };
  for (const type of ['pointerdown', 'mousedown', 'touchstart', 'click']) {
    sheet.addEventListener(type, swallow);
  }

  document.body.append(sheet);
  // A slow phone's moment starts once it has drawn what is new.
  requestAnimationFrame(liftSoon);
}
