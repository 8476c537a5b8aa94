import { Signal } from '../storage/signal.ts';
import type { News } from '../toys/NewsBar.tsx';

/** What has just been saved, opened or deleted, for the gallery to say. */
export const workshopNews = new Signal<News | undefined>(undefined);
