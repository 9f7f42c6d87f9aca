// Chapters 1 to 3. In a sentence, *this* is bold, ~this~ is coloured and `this` is code.
import { count } from '../../i18n/en.js';

const en = {
  problem: {
    text: [
      'A chess queen attacks every square in her *row*, her *column* and both of her *diagonals*.',
      'The puzzle: put N queens on an N×N board so that no two attack each other. The program counts all the ways to do that.',
      'Before you read any code, try it by hand, and notice what you do when you get stuck.',
    ],
    task: (n: number) => `Place ${n} queens so that no two attack each other.`,
    start: 'Choose a square to put a queen there. Choose it again to take her off.',
    going: (queens: number, free: number) =>
      `${count(queens, 'queen')} placed. The red squares are attacked, which leaves ~${count(free, 'safe square')}~.`,
    attack: {
      row: (a: string, b: string) => `*${a}* and *${b}* share a ~row~. Take one of them off.`,
      column: (a: string, b: string) => `*${a}* and *${b}* share a ~column~. Take one of them off.`,
      diagonal: (a: string, b: string) =>
        `*${a}* and *${b}* share a ~diagonal~. Take one of them off.`,
    },
    stuck:
      'No safe square is left. Take a queen back and try another square: that is ~backtracking~.',
    noMore: 'All the queens are on the board. Take one off first.',
    hinted: (at: string) => `One of the solutions has a queen on ~${at}~.`,
    solved:
      '~A solution!~ Look at the rows: each has exactly one queen. The next chapter uses that.',
    clear: 'Clear',
    hint: 'Hint',
  },
  array: {
    text: [
      'Two queens in one row would attack each other, so a solution has *exactly one queen in each row*.',
      'The program therefore needs no grid. It only remembers each row’s column, in the array `col[]`.',
      '*The index is the row, and the value is the column.* An array cannot even describe two queens in one row, so rows never need a test.',
    ],
    task: (goal: string) => `Make the array read \`${goal}\`.`,
    start: 'Move a queen and the array follows. Change the array and the queen follows. Try both.',
    moved: (code: string, row: number, col: number) =>
      `\`${code}\` means that the queen of ~row ${row}~ stands in ~column ${col}~.`,
    solved:
      '~That is it.~ These few numbers are the whole board, and this one is another solution.',
  },
  diagonal: {
    text: [
      'Columns are easy: two queens share one when their values in `col[]` are equal.',
      'A diagonal goes one square sideways for each square down. So two queens share one exactly when their *row distance equals their column distance*. Here `k` is the upper queen’s row, and `row` the lower’s:',
    ],
    task: 'Put the queens on one diagonal, then on one that leans the other way.',
    rows: 'row distance',
    cols: 'column distance',
    apart: (rows: number, cols: number) =>
      `${count(rows, 'row')} and ${count(cols, 'column')} apart: ~no attack~. Drag a queen, or choose a square for the dashed one.`,
    row: 'They share a ~row~, which `col[]` rules out. Look for a diagonal.',
    column: 'They share a ~column~: the other test catches that. Look for a diagonal.',
    oneFound: (apart: number) =>
      `Both distances are ${apart}: ~a diagonal~. Now find one that leans the other way.`,
    solved: '~Both directions found.~ `abs` drops the sign, so one test covers left and right.',
  },
};

const ko: typeof en = {
  problem: {
    text: [
      '체스의 퀸은 자기가 있는 *행*과 *열*, 그리고 두 *대각선* 위의 모든 칸을 공격합니다.',
      'N×N 체스판에 퀸 N개를 서로 공격하지 않게 놓는 것이 문제입니다. 프로그램은 그런 방법이 모두 몇 가지인지 셉니다.',
      '코드를 읽기 전에 손으로 먼저 풀어 보세요. 막혔을 때 자신이 어떻게 하는지도 눈여겨보세요.',
    ],
    task: (n) => `퀸 ${n}개를 서로 공격하지 않게 놓아 보세요.`,
    start: '칸을 누르면 퀸이 놓이고, 다시 누르면 사라집니다.',
    going: (queens, free) =>
      `퀸 ${queens}개를 놓았습니다. 공격받는 붉은 칸을 빼면 ~안전한 칸은 ${free}개~입니다.`,
    attack: {
      row: (a, b) => `*${a}*, *${b}* 칸의 퀸이 ~같은 행~에 있습니다. 하나를 치워 보세요.`,
      column: (a, b) => `*${a}*, *${b}* 칸의 퀸이 ~같은 열~에 있습니다. 하나를 치워 보세요.`,
      diagonal: (a, b) => `*${a}*, *${b}* 칸의 퀸이 ~같은 대각선~에 있습니다. 하나를 치워 보세요.`,
    },
    stuck: '안전한 칸이 없습니다. 퀸을 물리고 다른 칸에 놓아 보세요. 이것이 바로 ~백트래킹~입니다.',
    noMore: '퀸을 모두 놓았습니다. 먼저 하나를 치우세요.',
    hinted: (at) => `~${at}~ 칸에 퀸을 놓는 해가 있습니다.`,
    solved: '~해를 찾았습니다!~ 행마다 퀸이 딱 하나씩이죠? 다음 장에서 이 점을 이용합니다.',
    clear: '모두 치우기',
    hint: '힌트',
  },
  array: {
    text: [
      '한 행에 퀸이 둘이면 서로 공격하므로, 해에는 *행마다 퀸이 정확히 하나* 있습니다.',
      '그래서 2차원 배열이 필요 없습니다. 각 행의 퀸이 몇 번째 열에 있는지만 `col[]` 배열에 적어 둡니다.',
      '*인덱스가 행이고, 값이 열입니다.* 한 행에 퀸이 둘인 경우는 적을 수조차 없으니 행은 검사하지 않아도 됩니다.',
    ],
    task: (goal) => `배열을 이렇게 만들어 보세요: \`${goal}\``,
    start: '퀸을 옮기면 배열이 바뀌고, 배열을 바꾸면 퀸이 움직입니다. 둘 다 해 보세요.',
    moved: (code, row, col) => `\`${code}\`: ~${row}행~의 퀸이 ~${col}열~에 있다는 뜻입니다.`,
    solved: '~맞습니다.~ 숫자 몇 개가 곧 체스판 전체입니다. 이 배치도 해 가운데 하나입니다.',
  },
  diagonal: {
    text: [
      '열은 간단합니다. `col[]` 배열의 두 값이 같으면 같은 열입니다.',
      '대각선은 한 칸 내려갈 때마다 옆으로도 한 칸 갑니다. 그래서 *행 차이와 열 차이가 같으면* 같은 대각선입니다. 코드에서 `k`는 위쪽 퀸의 행, `row`는 아래쪽 퀸의 행입니다.',
    ],
    task: '두 퀸을 한 대각선에 놓고, 반대 방향 대각선에도 놓아 보세요.',
    rows: '행 차이',
    cols: '열 차이',
    apart: (rows, cols) =>
      `행은 ${rows}칸, 열은 ${cols}칸 차이라 ~안전합니다~. 점선 안의 퀸을 끌거나, 옮길 칸을 누르세요.`,
    row: '~같은 행~입니다. `col[]` 배열에서는 생길 수 없는 경우죠. 대각선을 찾아보세요.',
    column: '~같은 열~입니다. 이 경우는 열 검사가 잡아냅니다. 대각선을 찾아보세요.',
    oneFound: (apart) =>
      `둘 다 ${apart}칸 차이이므로 ~같은 대각선~입니다. 이제 반대 방향도 찾아보세요.`,
    solved:
      '~두 방향을 모두 찾았습니다.~ `abs`가 부호를 없애 주므로 검사 하나로 양쪽을 다 잡습니다.',
  },
};

export const WORDS = { en, ko };
