import type { Page } from '@playwright/test';
import { untilLoaded } from './app.ts';

/**
 * What a player could not read or tap on the screen as it stands, in sentences.
 *
 * Whatever is `inert` is not offered. A list may run past its edge if it has `data-scrolls`, as a
 * dialog may; what has scrolled out of it is passed over.
 */
export async function faultsOn(page: Page): Promise<string[]> {
  await untilLoaded(page);
  return page.evaluate(findFaults);
}

/** Runs in the page, so it holds all that it needs. */
export function findFaults(): string[] {
  const SMALLEST_WORDS = 11;
  const SLACK = 1;
  const CONTROLS = 'button, a[href], input, select, summary, [role="button"], [data-lit]';
  const faults = new Set<string>();

  const lineage = (element: Element | null): Element[] =>
    element ? [element, ...lineage(element.parentElement)] : [];
  const isDrawn = (element: Element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !lineage(element).some((each) => getComputedStyle(each).clipPath === 'inset(50%)');
  const nameOf = (element: Element) => {
    const words = element.getAttribute('aria-label') ?? element.textContent;
    return `<${element.localName}> "${words.trim().slice(0, 40)}"`;
  };

  /** The part of the screen in which an element can be seen, up to a list that scrolls. */
  function windowOf(element: Element) {
    let [left, top, right, bottom] = [0, 0, innerWidth, innerHeight];
    let scrolls = false;
    for (const outer of lineage(element).slice(1, -2)) {
      const { overflowX, overflowY, position } = getComputedStyle(outer);
      const edge = outer.getBoundingClientRect();
      if (overflowX !== 'visible') {
        [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      }
      if (overflowY !== 'visible') {
        [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      }
      scrolls ||=
        /auto|scroll/.test(overflowX + overflowY) &&
        outer.closest('[data-scrolls], [role="dialog"]') !== null;
      if (position === 'fixed') break;
    }
    return { left, top, right, bottom, scrolls };
  }

  /** Screen pixels for each of an element's own, in the direction that is squeezed most. */
  function scaleOf(element: Element | null): number {
    if (!element) return 1;
    if (element instanceof SVGGraphicsElement) return leastStretch(element.getScreenCTM()!);
    const { transform, scale, zoom } = getComputedStyle(element);
    const scales = scale === 'none' ? [1] : scale.split(' ').map((by) => Math.abs(Number(by)));
    const own = leastStretch(new DOMMatrix(transform)) * Math.min(...scales) * Number(zoom);
    return own * scaleOf(element.parentElement);
  }
  const leastStretch = ({ a, b, c, d }: DOMMatrix) => Math.min(Math.hypot(a, b), Math.hypot(c, d));

  function checkWords(element: Element, words: string, box: DOMRect, pseudo?: string) {
    if (!/[\p{L}\p{N}]/u.test(words) || box.width === 0 || !isDrawn(element)) return;
    const { left, top, right, bottom } = windowOf(element);
    if (box.right <= left || box.left >= right || box.bottom <= top || box.top >= bottom) return;
    const size = Number.parseFloat(getComputedStyle(element, pseudo).fontSize) * scaleOf(element);
    if (size < SMALLEST_WORDS - 0.05) {
      faults.add(`"${words.trim().slice(0, 40)}" is drawn at ${size.toFixed(1)} px`);
    }
  }

  function checkControl(control: Element) {
    const box = control.getBoundingClientRect();
    const { left, top, right, bottom, scrolls } = windowOf(control);
    const cut = Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom);
    if (cut > SLACK) {
      if (!scrolls) faults.add(`${nameOf(control)} is cut off by ${Math.round(cut)} px`);
      return;
    }
    const isOffered = control.closest('[aria-label="Table"]')
      ? control.matches('[data-lit], [data-hinted], [data-curtain]')
      : !control.matches(':disabled');
    if (!isOffered) return;
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const reached = hit?.closest(CONTROLS) ?? hit;
    if (reached !== control) {
      faults.add(`a tap on ${nameOf(control)} reaches ${reached ? nameOf(reached) : 'nothing'}`);
    }
  }

  for (const element of document.body.querySelectorAll('*')) {
    for (const node of element.childNodes) {
      if (!(node instanceof Text)) continue;
      const range = new Range();
      range.selectNode(node);
      checkWords(element, node.data, range.getBoundingClientRect());
    }
    for (const pseudo of ['::before', '::after']) {
      const words = /^"(.*?)"/.exec(getComputedStyle(element, pseudo).content)?.[1];
      if (words) checkWords(element, words, element.getBoundingClientRect(), pseudo);
    }
  }

  const front = [...document.querySelectorAll('[role="dialog"]')].at(-1) ?? document.body;
  for (const control of front.querySelectorAll(CONTROLS)) {
    if (isDrawn(control) && !control.closest('[inert]')) checkControl(control);
  }
  return [...faults];
}

/** Waits until taps count, the fonts are in, and no control has moved for a few frames. */
export async function stillness(page: Page) {
  await page.locator('[data-tap-guard]').first().waitFor({ state: 'detached' });
  await page.evaluate(async () => {
    const places = () =>
      JSON.stringify(
        [...document.querySelectorAll('button, [role="button"], [data-lit]')].map((control) => {
          const { x, y, width } = control.getBoundingClientRect();
          return [x, y, width].map(Math.round);
        }),
      );
    await document.fonts.ready;
    let last = '';
    for (let still = 0, frames = 0; still < 3 && frames < 120; frames++) {
      await new Promise(requestAnimationFrame);
      const now = places();
      still = now === last ? still + 1 : 0;
      last = now;
    }
  });
}
