import type { Measurements } from '../../analysis/measurements.js';
import type { Page } from '../view.js';
import type { FirstSolutions } from './first-solutions.js';
import type { Settings } from './settings.js';

/** What the parts of the Compare view show. */
export interface Model {
  page: Page;
  settings: Settings;
  measurements: Measurements;
  firstSolutions: FirstSolutions;
}
