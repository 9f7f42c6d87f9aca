import type { Status } from '../draw/board-scene.js';
import { statusOf } from '../draw/search-scene.js';
import type { Moment } from '../engine/snapshot.js';
import type { Voice } from '../locales/voice.js';
import { bitsOf } from '../util/bits.js';

/** What happened at this step, with the real numbers. */
export function sentenceOf(moment: Moment, voice: Voice): string {
  const { event, n, strategy, stats } = moment;
  const { base } = voice;
  const say = voice.words.steps;
  const at = 'col' in event ? voice.square(event) : '';
  const shown = (rows: number[]) => rows.map((row) => row + base);
  switch (event.type) {
    case 'start':
      return say.start(n);
    case 'mask':
      if (event.open.length === 0) return say.maskEmpty(event.row + base);
      return (event.row ? say.mask : say.maskFirst)(event.row + base, event.open.length);
    case 'choose': {
      const asFew = (open: number, row: number) =>
        moment.queens[row] === null && bitsOf(open).length === event.open.length;
      const isTied = moment.open.filter(asFew).length > 1;
      return (isTied ? say.chooseTied : say.choose)(event.row + base, event.open.length);
    }
    case 'try':
      return strategy === 'bitmask' || strategy === 'forward'
        ? say.tryOpen(at)
        : say.try(at, event.row + base);
    case 'compare': {
      const other = event.other + base;
      if (event.conflict === 'column') return say.compareColumn(at, other, event.col + base);
      return event.conflict
        ? say.compareDiagonal(at, other, event.row - event.other)
        : say.compareClear(at, other);
    }
    case 'lookup': {
      const used = [event.column, event.sum, event.difference].filter(Boolean).length;
      return used ? say.lookupUsed(at, used) : say.lookupClear(at);
    }
    case 'filter':
      return event.wiped.length ? say.filterWiped(at, shown(event.wiped)) : say.filterClear(at);
    case 'prune': {
      if (event.wiped) return say.pruneWiped(at, shown(event.wiped));
      const attackers = shown(event.attackers.map(({ row }) => row));
      return moment.below
        ? say.prune(at, attackers, voice.number(moment.below))
        : say.pruneLeaf(at, attackers);
    }
    case 'place': {
      const { place, placeBlind, placeOpen, placeAlive } = say;
      return {
        brute: placeBlind,
        promising: place,
        arrays: place,
        bitmask: placeOpen,
        forward: placeAlive,
      }[strategy](at);
    }
    case 'check': {
      const pairs = (n * (n - 1)) / 2;
      return event.safe ? say.checkSafe(pairs) : say.checkFailed(pairs, moment.attacks.length);
    }
    case 'solution':
      return say.solution(voice.number(stats.solutions));
    case 'backtrack':
      return say.backtrack(at, event.row + base);
    case 'done':
      return stats.solutions ? say.done(n, stats.solutions) : say.doneEmpty(n);
  }
}

/** The colour of a step's accents. One that found something wrong takes that of pruning. */
export function toneOf(moment: Moment): Status {
  return findsFault(moment) ? 'pruned' : statusOf(moment);
}

function findsFault({ event }: Moment): boolean {
  if (event.type === 'compare') return event.conflict !== null;
  if (event.type === 'lookup') return event.column || event.sum || event.difference;
  if (event.type === 'filter') return event.wiped.length > 0;
  return event.type === 'mask' && event.open.length === 0;
}
