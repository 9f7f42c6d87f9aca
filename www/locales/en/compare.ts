const ORDINALS = ['1st', '2nd', '3rd', '4th', '5th'];

export const en = {
  race: 'Race',
  rule: 'Every strategy gets the same number of tries per second.',
  goal: 'Finish line',
  goals: { 'solution:1': 'To the first solution', end: 'To the end' },
  start: 'Start',
  step: 'One try',
  skip: 'Skip to the finish',
  speed: 'Tries per second',
  perSecond: (speed: string) => `${speed} ${speed === '1' ? 'try' : 'tries'}/s`,
  topSpeed: 'Top speed',
  strategies: 'Strategies in the race',
  tooFew: 'A race needs at least two strategies.',
  badStrategies: (choices: string, given: string) =>
    `strategies must be two or more of ${choices}, not "${given}".`,
  tooLarge: (max: number) => `Races only up to N = ${max}: a larger board has too many tries.`,
  tries: (tries: string) => `*${tries}* ${tries === '1' ? 'try' : 'tries'}`,
  solutions: (solutions: string) => `${solutions} ${solutions === '1' ? 'solution' : 'solutions'}`,
  noSolution: 'no solution',
  place: (place: number) => `Finished ${ORDINALS[place - 1]}`,
  toGo: (time: string) => `${time} to go`,
  finished: (name: string, tries: string) => `${name} finished. Tries: ${tries}.`,
  table: {
    titles: {
      'solution:1': 'The work up to the first solution',
      end: 'The work of the whole search',
    },
    tries: 'Tries',
    placements: 'Queens placed',
    share: 'Share of the full tree',
    cost: 'What one try costs',
    nodes: 'Nodes',
    fullTree: (n: number, nodes: string) =>
      `Every try is one node, and the root is one more. With no pruning, the full tree for N = ${n} has ${nodes} nodes.`,
    working: 'working…',
  },
  costs: {
    brute: (pairs: number) => `No test, then every pair of queens (${pairs}) on each full board`,
    promising: (mean: string) => `One comparison per earlier queen: ${mean} on average`,
    arrays: 'One look-up in three arrays',
    bitmask: 'A few bit operations; attacked squares are never tried',
    forward: 'A pass over every empty row',
  },
  same: '*Promising + pruning*, *marker arrays* and *bitmasks* place exactly the same queens, in the same order. They differ only in the cost of finding them.',
  estimate: (probes: string) =>
    `A figure with ± is an estimate, because counting would take too long: the mean of ${probes} random walks down the tree (Knuth’s method). The ± is three standard errors.`,
  plots: {
    depth: (n: number) => `Nodes at each depth, N = ${n}`,
    depthAxis: 'Depth (queens)',
    depthNote:
      'The whole search, on a log scale. A tree with no pruning is widest at the bottom. Pruning thins out the deep levels, where nearly all the nodes would be.',
    growth: 'Nodes as N grows',
    growthAxis: 'Board size N',
    growthNote:
      'The whole search, on a log scale. Any column in each row makes N to the power N boards, and no column twice makes N!. Pruning grows more slowly than either, but still explodes.',
    estimated: 'hollow: estimate',
    asTable: 'Show as a table',
    unreached: 'too rare to estimate',
  },
};
