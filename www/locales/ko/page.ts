import type { en } from '../en/page.js';

export const ko: typeof en = {
  views: {
    watch: '보기',
    learn: '배우기',
    practice: '연습',
    code: '내 코드',
    compare: '비교',
    count: '해 세기',
  },
  shortCode: '내 코드',
  navigation: '화면',
  menu: '메뉴',
  otherLanguage: 'English',
  theme: '테마',
  themes: { auto: '자동 테마', light: '밝은 테마', dark: '어두운 테마' },
  fromOne: '행과 열을 1부터 세기',
  size: '체스판 크기 N',
  smaller: '체스판 줄이기',
  larger: '체스판 늘리기',
  strategy: '전략',
  notDownloaded:
    '페이지의 이 부분을 내려받지 못했습니다. 연결을 확인하고 다시 시도하거나 페이지를 새로 고치세요.',
  close: '닫기',
};
