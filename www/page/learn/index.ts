import type { ViewFactory } from '../view.js';

export const openLearn: ViewFactory = () => ({ template: () => '', link: () => [], dispose() {} });
