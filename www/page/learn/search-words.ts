// Chapters 4 to 8. In a sentence, *this* is bold, ~this~ is coloured and `this` is code.
const en = {
  everything: {
    text: (levels: string, all: number) => [
      'The simplest plan: try every column for the first row, under each of those every column for the next, and so on. Test only a full board.',
      `The choices form a tree, and each node is a partly filled board. With the empty board as its root it has ${levels} = *${all} nodes*.`,
      '`Dfs` walks it *depth first*: down as far as it can, then back up to the nearest choice not yet tried.',
    ],
    task: 'Play the search until it finds a solution.',
    start: 'Step a few times to see one node per queen, then press Play.',
    going: 'See how long it keeps filling boards on which two queens already attack each other.',
    solved: (first: number) =>
      `The first solution took ~${first} nodes~, most of them below a pair of queens that could never work.`,
    ended: (all: number, solutions: number) =>
      `The whole walk: ~${all} nodes~ for just ${solutions} solutions.`,
    visited: 'Nodes visited',
  },
  promising: {
    text: [
      'Once two queens attack each other, no queen added below can repair that. A board with no attack so far is called *promising*.',
      '`Promising(row)` compares only the *newest queen* with each one above it. Why is that enough?',
      'Each earlier queen passed the same test when she was the newest, and none has moved since. Only the pairs with the new queen are unknown.',
    ],
    task: (row: number) => `Find a promising square in row ${row}.`,
    start: (row: number) =>
      `Choose one of the dots in row ${row}, and see which pairs are compared.`,
    attacked: (at: string, rows: number[]) =>
      `*${at}* is ~not promising~: it is attacked from ${rows.length > 1 ? 'rows' : 'row'} ${rows.join(' and ')}. Try another.`,
    solved: (compared: number, settled: number) =>
      `~Promising!~ It took ${compared} comparisons. The other ${settled} pairs were already known to be safe.`,
    settled: 'Pairs of rows checked earlier',
    safe: 'safe',
    attack: 'attack',
  },
  pruning: {
    text: [
      'Now run that test after *every* queen. If the board is not promising, skip the recursive call, and the whole subtree below is never visited.',
      'That is *pruning*. It loses no solution, because every board in that subtree has the same attack. It takes one line:',
    ],
    task: 'Play to the first solution, and then on to the end.',
    start: 'Each red cross cuts off a subtree. Watch the two node counts drift apart.',
    halfway: (pruned: number, brute: number) =>
      `The first solution took ~${pruned} nodes~, against *${brute}* without pruning. Now play on.`,
    solved: (pruned: number, brute: number, solutions: number) =>
      `~${pruned} nodes~ instead of *${brute}*, and the same ${solutions} solutions.`,
    with: 'With pruning',
    without: 'Without',
  },
  leftovers: {
    text: [
      'When a row runs out of columns, `Dfs` returns, and the loop one row up moves its queen on. That is *backtracking*.',
      'No line takes a queen off. Old values stay in `col[]`, and do no harm: `Promising(row)` never reads past `col[row]`, and each entry is written again before it is read.',
      '`Dfs(row)` is called only when all earlier rows are safe. So `row == N` means N safe queens: a solution.',
    ],
    task: 'Find a left-over value, then go on until `row == N`.',
    start: 'Step, or skip to a backtrack, and keep an eye on the array.',
    returned: (call: string, entry: string) =>
      `\`${call}\` returned and erased nothing: \`${entry}\` is ~left over~, and nobody will read it.`,
    overwrote: (code: string, old: number) =>
      `\`${code}\` simply *overwrites* the left-over ${old}. No undo was needed.`,
    solved: (n: number) =>
      `\`Dfs(${n})\`: every row passed its test, so this is ~a solution~, with nothing left to check.`,
    uses: { inUse: 'in use', leftOver: 'left over', unwritten: 'unused' },
    step: 'Step',
    toBacktrack: 'Next backtrack',
    toSolution: 'To the solution',
  },
  growth: {
    text: [
      'Each extra row multiplies the full tree by more than N. The larger the board, the more of it pruning cuts away.',
      'What remains still grows several times over with each row. Pruning makes the search much *smaller*, but it does not make a large N easy.',
      'That is the whole algorithm. Now be the algorithm yourself in Practice, or race it against other strategies in Compare.',
    ],
    task: (goal: string) => `Raise N until pruning visits fewer than 1 node in ${goal}.`,
    going: (n: number, ratio: string) =>
      `For N = ${n}, pruning visits about ~1 node in ${ratio}~. Guess the next before you look.`,
    solved: (enough: number, n: number, times: number) =>
      `~From N = ${enough} on, it does.~ Yet N = ${n} still takes about ${times} times the nodes of N = ${n - 1}.`,
    grow: (n: number) => `Search N = ${n}`,
    again: 'Start again',
    whole: 'Full tree',
    pruned: 'With pruning',
    share: 'Visited',
    solutions: 'Solutions',
    scale: 'Nodes, on a log scale: a bar twice as long has twice the digits.',
  },
};

const ko: typeof en = {
  everything: {
    text: (levels, all) => [
      '가장 단순한 방법은 첫 행의 열을 하나씩 고르고, 그때마다 다음 행의 열도 모두 시도하는 것입니다. 검사는 판이 다 찼을 때만 합니다.',
      `이 선택들이 *상태 공간 트리*를 이룹니다. 노드 하나가 체스판 하나이고, 루트인 빈 판까지 합치면 노드는 ${levels} = *${all}개*입니다.`,
      '`Dfs`는 이 트리를 *깊이 우선*으로 돕니다. 끝까지 내려갔다가, 아직 안 해 본 가장 가까운 선택으로 되돌아옵니다.',
    ],
    task: '해가 나올 때까지 탐색을 재생해 보세요.',
    start: '몇 단계 넘기며 퀸마다 노드가 하나씩 생기는 것을 본 뒤 재생을 누르세요.',
    going: '두 퀸이 이미 서로 공격하는데도 그 아래를 계속 채우는 모습을 보세요.',
    solved: (first) =>
      `첫 번째 해까지 ~노드 ${first}개~를 방문했습니다. 대부분은 애초에 가망이 없던 배치입니다.`,
    ended: (all, solutions) => `해 ${solutions}개를 찾으려고 ~노드 ${all}개~를 모두 방문했습니다.`,
    visited: '방문한 노드',
  },
  promising: {
    text: [
      '두 퀸이 이미 서로 공격한다면 그 아래에 퀸을 어떻게 놓아도 소용없습니다. 아직 공격이 없는 배치를 *유망하다*고 합니다.',
      '`Promising(row)` 함수는 *방금 놓은 퀸*만 위쪽 퀸들과 비교합니다. 왜 그것으로 충분할까요?',
      '위쪽 퀸들은 놓일 때 이미 같은 검사를 통과했고 그 뒤로 움직이지 않았습니다. 아직 모르는 것은 새 퀸이 포함된 쌍뿐입니다.',
    ],
    task: (row) => `${row}행에서 유망한 칸을 찾아보세요.`,
    start: (row) => `${row}행의 점 하나를 누르고 어떤 쌍을 비교하는지 보세요.`,
    attacked: (at, rows) =>
      `*${at}* 칸은 ${rows.join(', ')}행의 퀸에게 공격받아 ~유망하지 않습니다~. 다른 칸을 눌러 보세요.`,
    solved: (compared, settled) =>
      `~유망합니다!~ 비교는 ${compared}번뿐입니다. 나머지 ${settled}쌍은 안전하다는 것을 이미 알고 있으니까요.`,
    settled: '이미 검사한 행의 쌍',
    safe: '안전',
    attack: '공격',
  },
  pruning: {
    text: [
      '이제 퀸을 *놓을 때마다* 유망성 검사를 합니다. 유망하지 않으면 재귀 호출을 건너뛰므로 그 아래 서브트리는 아예 방문하지 않습니다.',
      '이것이 *가지치기*입니다. 그 서브트리의 모든 배치에 같은 공격이 들어 있으니 놓치는 해는 없습니다. 코드는 한 줄이면 됩니다.',
    ],
    task: '첫 번째 해까지 재생한 다음, 끝까지 이어서 재생해 보세요.',
    start: '붉은 가위표마다 서브트리가 잘려 나갑니다. 노드 수의 차이가 벌어지는 것을 보세요.',
    halfway: (pruned, brute) =>
      `첫 번째 해까지 ~노드 ${pruned}개~, 가지치기가 없으면 *${brute}개*입니다. 이어서 재생하세요.`,
    solved: (pruned, brute, solutions) =>
      `*${brute}개* 대신 ~노드 ${pruned}개~만 방문하고도 똑같이 해 ${solutions}개를 찾았습니다.`,
    with: '가지치기할 때',
    without: '안 할 때',
  },
  leftovers: {
    text: [
      '한 행의 열을 다 써 버리면 `Dfs` 호출이 끝나고, 윗행의 반복문이 퀸을 다음 열로 옮깁니다. 이것이 *백트래킹*입니다.',
      '퀸을 치우는 코드는 없습니다. 옛 값이 `col[]` 배열에 남아도 괜찮습니다. 유망성 검사는 `col[row]`까지만 읽고, 그 뒤의 값은 읽기 전에 반드시 덮어쓰기 때문입니다.',
      '`Dfs(row)`는 앞의 행이 모두 안전할 때만 호출됩니다. 그래서 `row == N`이면 곧 해입니다.',
    ],
    task: '남은 값을 찾아본 뒤 `row == N`이 될 때까지 진행하세요.',
    start: '한 단계씩 가거나 백트래킹으로 건너뛰면서 배열을 지켜보세요.',
    returned: (call, entry) =>
      `\`${call}\` 호출이 끝나도 \`${entry}\` 값은 ~그대로 남습니다~. 하지만 아무도 읽지 않습니다.`,
    overwrote: (code, old) =>
      `\`${code}\` 대입이 남아 있던 값(${old})을 그냥 *덮어씁니다*. 되돌릴 필요가 없었죠.`,
    solved: (n) => `\`Dfs(${n})\`: 모든 행이 검사를 통과했으므로 더 볼 것 없이 ~해입니다~.`,
    uses: { inUse: '사용 중', leftOver: '남은 값', unwritten: '아직 안 씀' },
    step: '다음 단계',
    toBacktrack: '다음 백트래킹',
    toSolution: '해까지 가기',
  },
  growth: {
    text: [
      '행이 하나 늘 때마다 전체 트리는 N배 넘게 커집니다. 판이 클수록 가지치기로 잘라 내는 비율도 커집니다.',
      '그래도 남는 부분은 행마다 몇 배씩 늘어납니다. 가지치기는 탐색을 크게 *줄여* 주지만, 큰 N을 쉬운 문제로 만들지는 못합니다.',
      '알고리즘은 이것이 전부입니다. 이제 연습에서 직접 알고리즘이 되어 보거나, 비교에서 다른 전략과 겨뤄 보세요.',
    ],
    task: (goal) => `방문하는 노드가 ${goal}개 중 1개도 안 될 때까지 N을 키워 보세요.`,
    going: (n, ratio) =>
      `N = ${n}에서는 약 ~${ratio}개 중 1개~를 방문합니다. 다음 값을 먼저 예상해 보세요.`,
    solved: (enough, n, times) =>
      `~N = ${enough}부터 그렇습니다.~ 그래도 N = ${n}의 노드 수는 N = ${n - 1}의 약 ${times}배입니다.`,
    grow: (n) => `N = ${n} 탐색하기`,
    again: '처음부터',
    whole: '전체 트리',
    pruned: '가지치기',
    share: '방문 비율',
    solutions: '해',
    scale: '노드 수는 로그 눈금입니다. 막대가 두 배 길면 자릿수가 두 배입니다.',
  },
};

export const WORDS = { en, ko };
