import type { en } from '../en/progress.js';

export const ko: typeof en = {
  clear: '내 학습 기록 지우기',
  onDevice: '배우기와 연습의 기록은 이 기기에만 저장됩니다.',
  inTab: '이 브라우저에는 기록을 저장할 수 없어서 이 탭에서만 유지됩니다.',
  cleared: '배우기와 연습의 기록을 지웠습니다.',
  undo: '되돌리기',
};
