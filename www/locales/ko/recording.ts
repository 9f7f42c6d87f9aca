// A particle depends on the sound before it, so each one follows a fixed noun, never a number.
import type { en } from '../en/recording.js';

const along = { column: '같은 열에서', row: '같은 행에서', diagonal: '대각선으로' };
const figure = (value: number) => value.toLocaleString('ko');
const onLine = (line?: number) => (line ? `${line}번 줄에서 ` : '');

export const ko: typeof en = {
  steps: {
    start: '프로그램을 아직 시작하지 않았습니다.',
    line: (line) => `*${line}번 줄*을 실행할 차례입니다.`,
    testing: (line, at) => `*${at}* 칸을 시도하는 중입니다. *${line}번 줄*을 실행할 차례입니다.`,
    try: (at) => `프로그램이 *${at}* 칸을 ~시도~합니다.`,
    place: (at) => `프로그램이 *${at}* 칸에 퀸을 ~놓습니다~.`,
    placeAttacked: (at, from) => `${from} 칸의 퀸이 공격하는데도 *${at}* 칸에 퀸을 ~놓습니다~.`,
    prune: (at, from) => `${from} 칸의 퀸이 공격하는 *${at}* 칸을 ~가지치기~합니다.`,
    pruneSafe: (at) => `공격하는 퀸이 없는데도 *${at}* 칸을 ~가지치기~합니다.`,
    backtrack: (at) => `프로그램이 *${at}* 칸에서 ~백트래킹~합니다.`,
    cut: '기록은 여기서 ~끊깁니다~. 프로그램은 계속 실행되었습니다.',
  },
  verdict: {
    at: (n, clause) => (n ? `N = ${n}일 때 ${clause}.` : `${clause}.`),
    right: (solutions) => `답이 맞습니다. 해는 ${figure(solutions)}개입니다`,
    rightFirst: '프로그램이 내놓은 배치는 올바른 해입니다',
    wrong: (given, expected) =>
      `프로그램의 답은 ${figure(given)}개이지만 실제 해는 ${figure(expected)}개입니다`,
    badBoard: (index) => `프로그램이 내놓은 ${index}번 배치는 해가 아니거나 앞의 것과 같습니다`,
    placedAttacked: (line, at, from, how) =>
      `${line}번 줄이 ${at} 칸에 퀸을 놓는데, ${from} 칸의 퀸이 이 칸을 ${along[how]} 공격합니다`,
    skippedSafe: (line, at) => `${line}번 줄이 어느 퀸도 공격하지 않는 ${at} 칸을 건너뜁니다`,
    unchecked: '프로그램은 끝났지만 출력에서 답을 읽지 못했습니다',
    error: (line) => `${onLine(line)}컴파일에 실패했습니다.`,
    timeout: (line) => `제한 시간이 지나도 ${onLine(line)}실행 중입니다`,
    crash: (line) => `${onLine(line)}프로그램이 비정상 종료합니다`,
    stack: (line) => `${onLine(line)}호출이 너무 깊어져 스택이 넘칩니다`,
    memory: (line) => `${onLine(line)}메모리가 바닥납니다`,
    output: (line) => `${onLine(line)}출력이 한도를 넘습니다`,
    index: (line, name, size, index) =>
      `${onLine(line)}${index === undefined ? '' : `${index}번 `}인덱스가 ${size === undefined ? '' : `원소가 ${size}개인 `}${name ? `${name} ` : ''}배열의 범위를 벗어납니다`,
  },
  globals: '전역 변수',
  damaged: (part) => `기록이 손상되었습니다. "${part}" 항목을 읽을 수 없습니다.`,
  newer: '더 새로운 버전에서 만든 기록입니다. 재생하려면 nqueens.js 파일을 업데이트하세요.',
};
