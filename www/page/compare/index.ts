import type { ViewFactory } from '../view.js';

export const openCompare: ViewFactory = () => ({
  template: () => '',
  link: () => [],
  dispose() {},
});
