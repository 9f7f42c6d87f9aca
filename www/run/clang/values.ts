// Reads a value from memory by its type, as a debugger does.
import type { Value } from '../../recording/format.js';
import {
  ADAPTORS,
  alignUp,
  contiguous,
  LAYOUTS,
  readBits,
  readString,
  STRING_BYTES,
} from './containers.js';
import type { Memory } from './memory.js';
import type { LibraryType, Type } from './symbols.js';

/** Something in memory. */
export interface Place {
  address: number;
  type: number;
  /** The address of its frame, which has the lengths of a variable-length array. */
  frame: number;
}

/** The variable or the allocated block that an address is in. */
export interface Owner {
  end: number;
  variable?: Place;
}

export type NamedValue = [name: string, value: Value];

/** How many elements are read: of a flat array, of an array of arrays, and of an inner array. */
const SHOWN = { flat: 100, outer: 20, inner: 32 };
const DEEPEST = 3;
const POINTER_BYTES = 4;
const OPAQUE: Type = { kind: 'opaque' };
const TOO_DEEP = { text: '…' };

export function wholeNumber(value: bigint): Value {
  return Number.isSafeInteger(Number(value)) ? Number(value) : { text: String(value) };
}

export class ValueReader {
  constructor(
    private readonly memory: Memory,
    private readonly types: Type[],
    private readonly ownerOf: (address: number) => Owner | undefined,
  ) {}

  type(id: number | undefined): Type {
    return this.types[id ?? -1] ?? OPAQUE;
  }

  /** 0 if it is not known. */
  size(id: number | undefined, frame: number): number {
    const type = this.type(id);
    switch (type.kind) {
      case 'opaque':
        return 0;
      case 'bool':
      case 'char':
        return 1;
      case 'pointer':
      case 'reference':
        return POINTER_BYTES;
      case 'array':
        return this.length(type, frame) * this.size(type.of, frame);
      case 'library':
        return type.name === 'basic_string' ? STRING_BYTES : (type.size ?? 0);
      default:
        return type.size;
    }
  }

  length({ length }: Type & { kind: 'array' }, frame: number): number {
    if (length === null) return 0;
    return typeof length === 'number' ? length : this.memory.word(frame + length.offset);
  }

  /**
   * What a variable shows: one entry, or one for each field of a struct, or none for a stream or
   * a function. With no name, the fields of a struct or a closure go by their own.
   */
  entries(name: string | null, place: Place, depth = 0): NamedValue[] {
    const object = this.#object(place) ?? place;
    const type = this.type(object.type);
    const hasFields = type.kind === 'struct' || (type.kind === 'closure' && name === null);
    if (!hasFields) {
      const value = this.#read(place, 0);
      return name === null || value === undefined ? [] : [[name, value]];
    }
    if (depth >= DEEPEST) return [];
    return type.fields.flatMap((field) => {
      const path = [name, field.name].filter((part) => part !== null).join('.');
      const inner = { ...object, address: object.address + field.offset, type: field.type };
      return this.entries(path || null, inner, depth + 1);
    });
  }

  /** What a reference, or a pointer to just one thing, stands for. */
  #object(place: Place): Place | undefined {
    const type = this.type(place.type);
    if (type.kind !== 'pointer' && type.kind !== 'reference') return undefined;
    if (!this.memory.isWritten(place.address)) return undefined;
    const target = { ...place, address: this.memory.word(place.address), type: type.to };
    if (target.address === 0) return undefined;
    if (type.kind === 'reference') return this.#object(target) ?? target;
    return this.#pointsToArray(target) ? undefined : target;
  }

  #pointsToArray({ address, type, frame }: Place): boolean {
    const owner = this.ownerOf(address);
    const { kind } = this.type(type);
    const isClass = kind === 'struct' || kind === 'closure' || kind === 'library';
    if (!owner) return !isClass;
    const holdsSeveral = owner.end - address >= 2 * this.size(type, frame);
    if (!owner.variable) return holdsSeveral || !isClass;
    return this.type(owner.variable.type).kind === 'array' || (holdsSeveral && !isClass);
  }

  /** `undefined` is a thing with no value to show. */
  #read(place: Place, depth: number): Value | undefined {
    const { memory } = this;
    const { address, frame } = place;
    const type = this.type(place.type);
    if (depth > DEEPEST) return TOO_DEEP;
    switch (type.kind) {
      case 'opaque':
      case 'closure':
        return undefined;
      case 'array':
        return this.#array({ ...place, type: type.of }, this.length(type, frame), depth);
      case 'struct':
        return {
          map: type.fields.map((field) => [
            field.name,
            this.#read({ frame, address: address + field.offset, type: field.type }, depth + 1) ??
              null,
          ]),
        };
      case 'library':
        return this.#library(type, address, depth);
      case 'pointer':
      case 'reference':
        return this.#pointer(place, type.to, depth);
      default:
        return memory.isWritten(address) ? this.#scalar(type, address) : null;
    }
  }

  #scalar(type: Type, address: number): Value {
    if (!('size' in type)) {
      const byte = this.memory.byte(address);
      if (type.kind === 'bool') return byte !== 0;
      return byte >= 32 && byte < 127 ? String.fromCharCode(byte) : (byte << 24) >> 24;
    }
    const size = type.size ?? 0;
    if (size > 8) return TOO_DEEP;
    const view = this.memory.view(address, size);
    if (type.kind === 'float') {
      const number =
        size === 4 ? +view.getFloat32(0, true).toPrecision(7) : view.getFloat64(0, true);
      return Number.isFinite(number) ? number : { text: String(number) };
    }
    const isSigned = type.kind === 'signed';
    if (size === 8)
      return wholeNumber(isSigned ? view.getBigInt64(0, true) : view.getBigUint64(0, true));
    const unused = 32 - 8 * size;
    const shifted = view.getInt32(0, true) << unused;
    return isSigned ? shifted >> unused : shifted >>> unused;
  }

  #pointer(place: Place, to: number, depth: number): Value | undefined {
    const object = this.#object(place);
    // A pointer may lead round in a circle, and a reference only by way of a struct.
    const isPointer = this.type(place.type).kind === 'pointer';
    if (object) return this.#read(object, isPointer ? depth + 1 : depth);
    if (this.type(to).kind === 'opaque') return undefined;
    const address = this.memory.isWritten(place.address) ? this.memory.word(place.address) : 0;
    if (address === 0) return null;

    const owner = this.ownerOf(address);
    const size = this.size(to, place.frame);
    if (owner && size > 0)
      return this.#array({ ...place, address, type: to }, (owner.end - address) / size, depth);
    // The type of the parameter `int board[n][n]` does not have the length of a row.
    if (owner?.variable?.address === address) return this.#read(owner.variable, depth + 1);
    if (this.type(to).kind === 'char') return this.memory.cString(address);
    return { text: `0x${address.toString(16)}` };
  }

  #limit(element: number | undefined, depth: number): number {
    const isNested = ['array', 'library', 'pointer', 'struct'].includes(this.type(element).kind);
    if (isNested) return SHOWN.outer;
    return depth === 0 ? SHOWN.flat : SHOWN.inner;
  }

  #array(first: Place, length: number, depth: number): Value[] {
    const { type, frame } = first;
    const shown = Math.min(length, this.#limit(type, depth));
    return contiguous(first.address, shown, this.size(type, frame)).map(
      (address) => this.#read({ address, type, frame }, depth + 1) ?? null,
    );
  }

  #alignment(id: number | undefined): number {
    const type = this.type(id);
    if (type.kind === 'array') return this.#alignment(type.of);
    if (type.kind === 'struct')
      return Math.max(1, ...type.fields.map((field) => this.#alignment(field.type)));
    if (type.kind !== 'library') return this.size(id, 0) || 1;
    const holdsInPlace = type.name === 'pair' || type.name === 'array';
    return holdsInPlace ? Math.max(...type.arguments.map((each) => this.#alignment(each))) : 4;
  }

  #library(type: LibraryType, address: number, depth: number): Value | undefined {
    const { memory } = this;
    const [first = 0, second = 0] = type.arguments;
    const read = (at: number, id: number, level = depth + 1) =>
      this.#read({ address: at, type: id, frame: 0 }, level) ?? null;
    const pair = (at: number): [Value, Value] => [
      read(at, first),
      read(at + alignUp(this.size(first, 0), this.#alignment(second)), second),
    ];

    if (type.name === 'pair') return pair(address);
    if (type.name === 'basic_string')
      return memory.isWritten(address + STRING_BYTES - 1) ? readString(memory, address) : null;
    if (ADAPTORS.includes(type.name)) return read(address, second, depth);
    const layout = LAYOUTS.get(type.name);
    if (!layout && type.name !== 'bitset') return undefined;
    if (type.name !== 'array' && !memory.isWritten(address)) return null;

    const limit = this.#limit(first, depth);
    const length = type.length ?? 0;
    if (!layout) return readBits(memory, address, Math.min(length, limit));
    if (type.name === 'vector' && this.type(first).kind === 'bool')
      return readBits(memory, memory.word(address), Math.min(memory.word(address + 4), limit));

    const held = layout.form === 'map' ? [first, second] : [first];
    const alignment = Math.max(...held.map((each) => this.#alignment(each)));
    const element = { size: this.size(first, 0), alignment };
    const addresses = layout.elements({ memory, address, element, length, limit });
    if (layout.form === 'map') return { map: addresses.map(pair) };
    const values = addresses.map((at) => read(at, first));
    return layout.form === 'set' ? { set: values } : values;
  }
}
