import type { en } from '../en/page.js';

export const ko: typeof en = {
  views: { watch: '보기', learn: '배우기', practice: '연습', compare: '비교', count: '해 세기' },
  navigation: '화면',
  settings: '설정',
  otherLanguage: 'English',
  theme: '테마',
  themes: { auto: '자동', light: '밝게', dark: '어둡게' },
  fromOne: '행과 열을 1부터 세기',
  size: '체스판 크기 N',
  smaller: '체스판 줄이기',
  larger: '체스판 늘리기',
  strategy: '전략',
  close: '닫기',
};
