import arraysJava from '../strategies/arrays/Main.java?raw';
import arraysC from '../strategies/arrays/main.c?raw';
import arraysPython from '../strategies/arrays/main.py?raw';
import arraysRust from '../strategies/arrays/main.rs?raw';
import bitmaskJava from '../strategies/bitmask/Main.java?raw';
import bitmaskC from '../strategies/bitmask/main.c?raw';
import bitmaskPython from '../strategies/bitmask/main.py?raw';
import bitmaskRust from '../strategies/bitmask/main.rs?raw';
import bruteJava from '../strategies/brute/Main.java?raw';
import bruteC from '../strategies/brute/main.c?raw';
import brutePython from '../strategies/brute/main.py?raw';
import bruteRust from '../strategies/brute/main.rs?raw';
import forwardJava from '../strategies/forward/Main.java?raw';
import forwardC from '../strategies/forward/main.c?raw';
import forwardPython from '../strategies/forward/main.py?raw';
import forwardRust from '../strategies/forward/main.rs?raw';
import promisingJava from '../strategies/promising/Main.java?raw';
import promisingC from '../strategies/promising/main.c?raw';
import promisingPython from '../strategies/promising/main.py?raw';
import promisingRust from '../strategies/promising/main.rs?raw';
import { type Listing, parseListing } from './parse.js';

export type { Token } from './highlight.js';
export type { Listing };

export const CODE_LANGUAGES = ['c', 'python', 'java', 'rust'] as const;
export type CodeLanguage = (typeof CODE_LANGUAGES)[number];

const SOURCES = {
  brute: { c: bruteC, python: brutePython, java: bruteJava, rust: bruteRust },
  promising: { c: promisingC, python: promisingPython, java: promisingJava, rust: promisingRust },
  arrays: { c: arraysC, python: arraysPython, java: arraysJava, rust: arraysRust },
  bitmask: { c: bitmaskC, python: bitmaskPython, java: bitmaskJava, rust: bitmaskRust },
  forward: { c: forwardC, python: forwardPython, java: forwardJava, rust: forwardRust },
} satisfies Record<string, Record<CodeLanguage, string>>;

const cache = new Map<string, Listing>();

/** The program shown for a strategy. Every call gives the same object, so do not change it. */
export function listingFor(strategy: keyof typeof SOURCES, language: CodeLanguage): Listing {
  const source = SOURCES[strategy][language];
  const listing = cache.get(source) ?? parseListing(source);
  cache.set(source, listing);
  return listing;
}
