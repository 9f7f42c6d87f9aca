import { defineElement } from './element.js';

export type { ExportFormat, ExportOptions } from '../export/types.js';
export type {
  ErrorDetail,
  NQueensElement,
  NQueensEvents,
  NQueensOptions,
  SolutionDetail,
} from './api.js';

defineElement();
