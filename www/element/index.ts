import { defineElement } from './element.js';

export type { ExportFormat, ExportOptions } from '../export/types.js';
export type {
  ErrorDetail,
  NQueensElement,
  NQueensEvents,
  SolutionDetail,
} from './api.js';

defineElement();
