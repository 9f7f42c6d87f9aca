import type { ViewFactory } from '../view.js';

export const openPractice: ViewFactory = () => ({
  template: () => '',
  link: () => [],
  dispose() {},
});
