// A particle depends on the sound before it, so each one follows a fixed noun, never a number.

import { withCommas } from '../../util/numbers.js';
import type { en } from '../en/verdict.js';

const onLine = (line?: number) => (line ? `${line}번 줄에서 ` : '');

export const ko: typeof en = {
  right: (solutions) => `답이 맞습니다. 해는 ${withCommas(solutions)}개입니다`,
  rightFirst: '프로그램이 내놓은 배치는 올바른 해입니다',
  wrong: (given, expected) =>
    `프로그램의 답은 ${withCommas(given)}개이지만 실제 해는 ${withCommas(expected)}개입니다`,
  badBoard: (index) => `프로그램이 내놓은 ${index}번 배치는 해가 아니거나 앞의 것과 같습니다`,
  unchecked: '프로그램은 끝났지만 출력에서 답을 읽지 못했습니다',
  error: (line) => `${onLine(line)}컴파일에 실패했습니다.`,
  timeout: (line) => `제한 시간이 지나도 ${onLine(line)}실행 중입니다`,
  crash: (line) => `${onLine(line)}프로그램이 비정상 종료합니다`,
  stack: (line) => `${onLine(line)}호출이 너무 깊어져 스택이 넘칩니다`,
  memory: (line) => `${onLine(line)}메모리가 바닥납니다`,
  output: (line) => `${onLine(line)}출력이 한도를 넘습니다`,
  unsupported: (line) => `${onLine(line)}쓰는 기능은 여기서 지원하지 않습니다`,
  index: (line, name, size, index) =>
    `${onLine(line)}${index === undefined ? '' : `${index}번 `}인덱스가 ${size === undefined ? '' : `원소가 ${size}개인 `}${name ? `${name} ` : ''}배열의 범위를 벗어납니다`,
};
