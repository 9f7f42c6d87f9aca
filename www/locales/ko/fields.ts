import type { en } from '../en/fields.js';

export const ko: typeof en = {
  range: (min, max) => `${min}부터 ${max}까지 입력하세요`,
  from: (min) => `${min} 이상을 입력하세요`,
  noCounts: '탐색이 진행되면 여기에 횟수가 나옵니다.',
};
