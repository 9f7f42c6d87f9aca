import type { Measurements } from '../../analysis/measurements.js';
import type { Page } from '../view.js';
import type { Settings } from './settings.js';

/** The search for first solutions: with a time limit, without one, given up, or not under way. */
export type FirstSolutions = 'limited' | 'unlimited' | 'stopped' | 'idle';

/** What the parts of the Compare view show. */
export interface Model {
  page: Page;
  settings: Settings;
  measurements: Measurements;
  firstSolutions: FirstSolutions;
}
