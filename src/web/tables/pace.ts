import { settings } from '../storage/settings.ts';

/** How much longer or shorter everything takes than at a steady pace. */
export const PACES = { slow: 1.6, steady: 1, quick: 0.45, instant: 0 };

export function paced(ms: number): number {
  return ms * PACES[settings.get().pace];
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, paced(ms)));
}
