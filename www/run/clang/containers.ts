// Where libc++ keeps the elements of its containers. Its debugging information leaves much of
// this out, so the layouts are those of the version that is shipped, and tests hold them to it.
import { range } from '../../util/range.js';
import type { Memory } from './memory.js';

export const STRING_BYTES = 12;

interface Container {
  memory: Memory;
  address: number;
  element: { size: number; alignment: number };
  /** The number among its template's arguments. */
  length: number;
  /** No more elements than this are wanted. */
  limit: number;
}

export const alignUp = (offset: number, alignment: number) =>
  Math.ceil(offset / alignment) * alignment;

/** The addresses of elements that lie side by side. */
export function contiguous(start: number, length: number, size: number): number[] {
  return range(Math.max(0, Math.floor(length) || 0)).map((index) => start + index * size);
}

function vector({ memory, address, element, limit }: Container): number[] {
  const start = memory.word(address);
  const length = (memory.word(address + 4) - start) / element.size;
  return contiguous(start, Math.min(length, limit), element.size);
}

function array({ address, element, length, limit }: Container): number[] {
  return contiguous(address, Math.min(length, limit), element.size);
}

function deque({ memory, address, element, limit }: Container): number[] {
  const blocks = memory.word(address + 4);
  const first = memory.word(address + 16);
  const perBlock = element.size < 256 ? Math.floor(4096 / element.size) : 16;
  return range(Math.min(memory.word(address + 20), limit)).map((index) => {
    const block = memory.word(blocks + 4 * Math.floor((first + index) / perBlock));
    return block + ((first + index) % perBlock) * element.size;
  });
}

/** Follows a chain of nodes, each of which has two words before its element. */
function chain({ memory, limit }: Container, first: number, link: number, length: number) {
  let next = first;
  return range(Math.min(length, limit)).map(() => {
    const node = next;
    next = memory.word(node + link);
    return node + 8;
  });
}

function list(container: Container): number[] {
  const { memory, address } = container;
  return chain(container, memory.word(address + 4), 4, memory.word(address + 8));
}

function hashTable(container: Container): number[] {
  const { memory, address } = container;
  return chain(container, memory.word(address + 8), 0, memory.word(address + 12));
}

function tree({ memory, address, element, limit }: Container): number[] {
  // A node is its two children, its parent and its colour, and then its element.
  const offset = alignUp(13, element.alignment);
  const elements: number[] = [];
  let visits = 2 * limit;
  function visit(node: number): void {
    if (node === 0 || elements.length >= limit || visits-- <= 0) return;
    visit(memory.word(node));
    if (elements.length < limit) elements.push(node + offset);
    visit(memory.word(node + 4));
  }
  visit(memory.word(address + 4));
  return elements;
}

interface Layout {
  form: 'list' | 'set' | 'map';
  elements(container: Container): number[];
}

export const LAYOUTS = new Map<string, Layout>([
  ['vector', { form: 'list', elements: vector }],
  ['array', { form: 'list', elements: array }],
  ['deque', { form: 'list', elements: deque }],
  ['list', { form: 'list', elements: list }],
  ['set', { form: 'set', elements: tree }],
  ['multiset', { form: 'set', elements: tree }],
  ['map', { form: 'map', elements: tree }],
  ['unordered_set', { form: 'set', elements: hashTable }],
  ['unordered_map', { form: 'map', elements: hashTable }],
]);

/** Each of these is the container that is its template's second argument. */
export const ADAPTORS = ['stack', 'queue', 'priority_queue'];

export function readString(memory: Memory, address: number): string {
  const last = memory.byte(address + STRING_BYTES - 1);
  const isOnHeap = last >= 0x80;
  return isOnHeap
    ? memory.text(memory.word(address), memory.word(address + 4))
    : memory.text(address, last);
}

export function readBits(memory: Memory, address: number, length: number): boolean[] {
  return range(length).map((bit) => ((memory.byte(address + (bit >> 3)) >> (bit & 7)) & 1) === 1);
}
