import type { Figures } from '../../analysis/measurements.js';
import type { Page } from '../view.js';
import type { Settings } from './settings.js';

/** What the parts of the Compare view show. */
export interface Model {
  page: Page;
  settings: Settings;
  figures: Figures;
}
