import { withCommas } from '../../util/numbers.js';
import type { en } from '../en/why.js';

const LINES = { row: '행', column: '열', diagonal: '대각선' };

export const ko: typeof en = {
  free: (at) => `놓인 퀸 중에 *${at}* 칸을 공격하는 퀸은 없습니다.`,
  attacked: (at) => `*${at}* 칸을 공격하는 퀸:`,
  column: (from, col) => `${from}: 같은 열(${col}열)`,
  row: (from, row) => `${from}: 같은 행(${row}행)`,
  diagonal: (from, apart) => `${from}: 대각선(행 ${apart}칸, 열 ${apart}칸 차이)`,
  more: (others) => `외 ${others}개`,
  later: '그 퀸을 들어낸 뒤에 이 칸의 차례가 옵니다.',
  queen: (at) => `*${at}* 칸에 퀸이 놓여 있습니다.`,
  pruned: (at) => `*${at}* 칸은 가지치기했습니다. 공격하는 퀸:`,
  backtracked: (at) => `*${at}* 칸에 퀸을 놓았다가, 그 아래에서 돌아와 들어냈습니다.`,
  blocked: (at) => `*${at}* 칸은 막혀 있어서 시도하지 않습니다.`,
  pinned: (at) => `*${at}* 칸에 퀸이 고정되어 있습니다.`,
  ruledOut: (at) => `*${at}* 칸은 고정한 퀸이 공격하므로 시도하지 않습니다:`,
  hint: '왜 안 될까요? 방향키로 칸을 고르세요.',
  goal: (n, pinned, blocked) =>
    `목표: ${pinned ? `고정한 퀸 ${pinned}개는 그대로 두고, ` : ''}${blocked ? `막힌 칸 ${blocked}개를 피해, ` : ''}*퀸 ${n}개*가 서로 공격하지 않게 놓습니다.`,
  pinsAttack: (from, at, line) =>
    `*${from}* 칸과 *${at}* 칸에 고정한 퀸이 같은 ${LINES[line]}에 있어서 해가 없습니다.`,
  done: (solutions) =>
    `탐색이 끝났습니다. 이 판에는 *${solutions ? `해가 ${withCommas(solutions)}개` : '해가 없습니다'}*${solutions ? ' 있습니다' : ''}.`,
};
