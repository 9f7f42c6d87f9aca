import { defineElement } from './element.js';

export type {
  ErrorDetail,
  ExportFormat,
  ExportOptions,
  NQueensElement,
  NQueensEvents,
  SolutionDetail,
} from './api.js';

defineElement();
