import { Share } from '../share/index.js';
import type { ToolFactory, ToolRequest } from './tool.js';

export const openShare: ToolFactory = ({ page, figure, link, close }) => {
  figure.pause();
  const share = new Share(page, link(), close, { figure });
  return Object.assign(share, {
    request(request: ToolRequest) {
      if (request.by === 'button' && request.opener) share.opener = request.opener;
    },
  });
};
