import { count } from './plural.js';

const ordinal = (place: number) => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`;

export const en = {
  race: 'Race',
  goal: 'Finish line',
  goals: { 'solution:1': 'To the first solution', end: 'To the end' },
  start: 'Start',
  skip: 'Skip to the finish',
  by: 'What the race counts',
  byChoices: { tries: 'Race by tries', work: 'Race by work' },
  measures: {
    tries: {
      rule: 'All get the same tries per second, whatever a try costs.',
      step: 'One try',
      speed: 'Tries per second',
      perSecond: (speed: string) => `${speed} ${speed === '1' ? 'try' : 'tries'}/s`,
      spent: (tries: string) => `*${tries}* ${tries === '1' ? 'try' : 'tries'}`,
      finished: (name: string, tries: string) => `${name} finished. Tries: ${tries}.`,
    },
    work: {
      rule: 'All get the same work per second: comparisons, look-ups and row passes.',
      step: 'One unit of work',
      speed: 'Work per second',
      perSecond: (speed: string) => `${speed} ${speed === '1' ? 'unit' : 'units'}/s`,
      spent: (work: string) => `*${work}* ${work === '1' ? 'unit' : 'units'}`,
      finished: (name: string, work: string) => `${name} finished. Units of work: ${work}.`,
    },
  },
  search: {
    stopped: {
      status: 'Some first solutions are far away, so the search has stopped.',
      action: 'Continue',
    },
    unlimited: {
      status: 'Searching for the first solutions. This may take very long.',
      action: 'Stop',
    },
  },
  topSpeed: 'Top speed',
  choose: 'Strategies',
  strategies: 'Strategies in the race',
  tooFew: 'A race needs at least two strategies.',
  badStrategies: (choices: string, given: string) =>
    `strategies must be two or more of ${choices}, not "${given}".`,
  puzzle: (pinned: number, blocked: number) =>
    `This board has ${count(pinned, 'pinned queen')} and ${count(blocked, 'blocked square')}.`,
  plainBoard: 'Use a plain board',
  tooLarge: (max: number) => `Races only up to N = ${max}: a larger board has too many tries.`,
  solutions: (solutions: string) => `${solutions} ${solutions === '1' ? 'solution' : 'solutions'}`,
  noSolution: 'no solution',
  place: (place: number) => `Finished ${ordinal(place)}`,
  toGo: (time: string) => `${time} to go`,
  table: {
    titles: {
      'solution:1': 'Up to the first solution',
      end: 'The whole search',
    },
    tries: 'Tries',
    placements: 'Queens placed',
    share: 'Share of the full tree',
    cost: 'What one try costs',
    nodes: 'Nodes',
    fullTree: (nodes: string) =>
      `Every try is one node, and the root is one more. With no pruning, this board’s full tree has ${nodes} nodes.`,
    work: 'Work',
    workIs:
      'Work counts one unit for each comparison of two queens, each look-up, and each pass over a row.',
    notTime:
      '*The fewest nodes is not the least time*: some nodes cost far more than others. Work comes closer.',
    sameQueens: (names: string) =>
      `${names} place the same queens in the same order, at different costs.`,
    working: 'working…',
    unknown: 'not found yet',
  },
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
