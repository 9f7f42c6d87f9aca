// In a sentence, *this* is bold and ~this~ is coloured. `at` is a square as shown.
import { count } from '../../i18n/en.js';

const en = {
  ask: {
    verdict: (at: string) => `The search tries ~${at}~. Place or prune?`,
    attacker: (at: string) => `Which queen attacks ~${at}~?`,
    resume: (row: number) =>
      `Row ${row} has run out. ~On the board~, choose the square tried next.`,
    afterSolution: 'A solution! ~On the board~, choose the square tried next.',
  },
  how: {
    verdict:
      'You are the algorithm. Place the queen if no queen above attacks her, and prune if one does.',
    attacker: 'Choose her on the board, or by her row.',
    resume: 'Where does the search resume?',
  },
  place: 'Place',
  prune: 'Prune',
  over: 'None: the search is over',
  hint: 'Hint',
  leads: { right: 'Right.', wrong: 'Not quite.', hint: 'Hint:' },
  hints: {
    square: 'Follow the column and both diagonals upward. Is there a queen on an outlined square?',
    resume:
      'The dots are the columns not yet tried. Go up to the nearest row that has one, if any does.',
  },
  right: {
    placed: (at: string) => `No queen attacks *${at}*, so she stays.`,
    pruned: (at: string) => `*${at}* is not promising.`,
    resumed: (row: number) => `The search backtracks to row ${row} and moves that queen on.`,
    over: 'No row has a column left.',
  },
  wrong: {
    safe: (at: string) =>
      `No queen shares a column or a diagonal with *${at}*, so it is promising.`,
    innocent: (row: number, rows: number, cols: number) =>
      `The queen in row ${row} is ${count(rows, 'row')} and ${count(cols, 'column')} away: neither the same column nor a diagonal.`,
    tooDeep: (at: string) =>
      `*${at}* is further down. The search goes down only after placing a queen.`,
    spentRow: (row: number) => `Row ${row} has reached its last column, so its call returns too.`,
    openRow: (row: number) =>
      `Row ${row} still has a column to try. The search goes back no further than it must.`,
    tried: (at: string) =>
      `That is the row, but *${at}* has been tried. The loop goes on to the right.`,
    skipped: (at: string) =>
      `That is the row, but *${at}* skips a column. The loop tries each one, attacked or not.`,
  },
  progress: 'Questions answered',
  score: {
    title: (right: number, total: number) => `Score: ${right} of ${total}`,
    perfect: 'You ran the search exactly as the program does.',
    finished: 'You got to the end. Only answers that were right at once, without a hint, count.',
    marks: { right: 'right at once', hinted: 'with a hint', missed: 'after a mistake' },
    again: 'Try again',
    watch: 'Watch this search',
  },
  unsolvable: (n: number) =>
    `N = ${n} has no solution, so this exercise runs to the end of the search.`,
  shortened: (most: number) =>
    `This range is too long, so the exercise stops after ${most} questions. Set From and Until for a shorter one.`,
  empty:
    'This range has no question. The end (until) must lie at least one square after the start (at).',
  setup: {
    at: 'From',
    until: 'Until',
    nextSolution: 'next solution',
    positions: 'A position is a step number, start, end, solution:2 or node:1,3.',
    link: 'Link to this exercise',
    copy: 'Copy class link',
    copied: 'Copied',
    byHand: 'Copying is blocked here. The link is selected: copy it by hand.',
  },
};

export type Words = typeof en;

const ko: Words = {
  ask: {
    verdict: (at) => `~${at}~ 칸입니다. 놓을까요, 가지치기할까요?`,
    attacker: (at) => `어느 퀸이 ~${at}~ 칸을 공격하나요?`,
    resume: (row) => `${row}행을 다 시도했습니다. 다음에 시도할 칸을 ~체스판에서~ 고르세요.`,
    afterSolution: '해를 찾았습니다! 다음에 시도할 칸을 ~체스판에서~ 고르세요.',
  },
  how: {
    verdict:
      '직접 알고리즘이 되어 보세요. 위쪽 퀸에게 공격받지 않으면 놓고, 공격받으면 가지치기합니다.',
    attacker: '체스판에서 퀸을 누르거나 행 번호를 고르세요.',
    resume: '탐색은 어디에서 이어질까요?',
  },
  place: '놓기',
  prune: '가지치기',
  over: '없음: 탐색 끝',
  hint: '힌트',
  leads: { right: '맞았습니다.', wrong: '다시 생각해 보세요.', hint: '힌트:' },
  hints: {
    square: '같은 열과 두 대각선을 따라 위를 보세요. 테두리 친 칸에 퀸이 있나요?',
    resume: '점은 아직 시도하지 않은 열입니다. 한 행씩 올라가며 점이 남아 있는지 보세요.',
  },
  right: {
    placed: (at) => `*${at}* 칸은 공격받지 않으므로 퀸을 놓습니다.`,
    pruned: (at) => `*${at}* 칸은 유망하지 않습니다.`,
    resumed: (row) => `${row}행으로 백트래킹해서 그 행의 퀸을 다음 열로 옮깁니다.`,
    over: '어느 행에도 남은 열이 없습니다.',
  },
  wrong: {
    safe: (at) => `*${at}* 칸은 어떤 퀸과도 열이나 대각선이 겹치지 않아 유망합니다.`,
    innocent: (row, rows, cols) =>
      `${row}행의 퀸과는 행 ${rows}칸, 열 ${cols}칸 차이라서 같은 열도 대각선도 아닙니다.`,
    tooDeep: (at) => `*${at}* 칸은 더 아래에 있습니다. 퀸을 놓아야만 아래로 내려갑니다.`,
    spentRow: (row) => `${row}행은 마지막 열까지 갔으므로 그 행의 호출도 끝납니다.`,
    openRow: (row) => `${row}행에 아직 시도할 열이 있습니다. 꼭 필요한 만큼만 되돌아갑니다.`,
    tried: (at) => `행은 맞지만 *${at}* 칸은 이미 시도했습니다. 반복문은 오른쪽으로 이어집니다.`,
    skipped: (at) =>
      `행은 맞지만 *${at}* 칸 앞에 남은 열이 있습니다. 공격받는 칸도 차례로 시도합니다.`,
  },
  progress: '푼 문제',
  score: {
    title: (right, total) => `${total}문제 중 ${right}문제 정답`,
    perfect: '프로그램과 똑같이 탐색했습니다.',
    finished: '끝까지 풀었습니다. 힌트 없이 한 번에 맞힌 문제만 점수에 들어갑니다.',
    marks: { right: '한 번에 정답', hinted: '힌트 보고 정답', missed: '틀린 뒤 정답' },
    again: '다시 풀기',
    watch: '이 탐색 보기',
  },
  unsolvable: (n) => `N = ${n}일 때는 해가 없어서 탐색이 끝날 때까지 연습합니다.`,
  shortened: (most) =>
    `범위가 너무 길어서 ${most}문제까지만 냅니다. 시작과 끝을 정하면 더 짧게 풀 수 있습니다.`,
  empty: '이 범위에는 문제가 없습니다. 끝(until)은 시작(at)보다 적어도 한 칸 뒤여야 합니다.',
  setup: {
    at: '시작',
    until: '끝',
    nextSolution: '다음 해',
    positions: '위치는 단계 번호나 start, end, solution:2, node:1,3 형식으로 씁니다.',
    link: '이 연습의 링크',
    copy: '수업용 링크 복사',
    copied: '복사됨',
    byHand: '여기서는 복사가 막혀 있습니다. 링크를 선택해 두었으니 직접 복사하세요.',
  },
};

export const WORDS = { en, ko };
