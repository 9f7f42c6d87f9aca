import type { en } from '../en/export.js';

export const ko: typeof en = {
  badGifRange: {
    tooManyFrames: (limit) =>
      `GIF는 최대 ${limit}프레임인데 이 구간은 그보다 깁니다. 더 큰 단위(square, queen)를 고르거나 구간(at, until)을 줄이세요.`,
    emptyRange: () => 'GIF는 시작(at)이 끝(until)보다 앞서야 합니다.',
  },
  tooManyNodes: (limit) =>
    `그림에는 노드를 최대 ${limit}개까지 담을 수 있습니다. 더 깊은 노드나 보이는 그대로의 트리를 고르세요.`,
  noPng: '브라우저가 PNG를 만들지 못했습니다. SVG를 고르세요.',
  unreadable:
    '브라우저의 개인 정보 보호 설정이 캔버스 읽기를 막아 PNG와 GIF가 깨집니다. SVG를 고르세요.',
};
