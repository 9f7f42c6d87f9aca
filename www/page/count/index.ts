import type { ViewFactory } from '../view.js';

export const openCount: ViewFactory = () => ({ template: () => '', link: () => [], dispose() {} });
