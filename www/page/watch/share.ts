import { Share } from '../share/index.js';
import type { ToolFactory } from './tool.js';

export const openShare: ToolFactory = ({ page, figure, link, close }) => {
  figure.pause();
  return new Share(page, link(), close);
};
