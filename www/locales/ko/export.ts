import type { en } from '../en/export.js';

export const ko: typeof en = {
  tooManyFrames: (limit) =>
    `GIF는 최대 ${limit}프레임인데 이 구간은 그보다 깁니다. 더 큰 단위(square, queen)를 고르거나 구간(at, until)을 줄이세요.`,
  backwards: 'GIF는 at에서 until까지 재생되므로 until이 at보다 앞설 수 없습니다.',
};
