import arraysJava from './arrays/Main.java?raw';
import arraysC from './arrays/main.c?raw';
import arraysPython from './arrays/main.py?raw';
import arraysRust from './arrays/main.rs?raw';
import bitmaskJava from './bitmask/Main.java?raw';
import bitmaskC from './bitmask/main.c?raw';
import bitmaskPython from './bitmask/main.py?raw';
import bitmaskRust from './bitmask/main.rs?raw';
import bruteJava from './brute/Main.java?raw';
import bruteC from './brute/main.c?raw';
import brutePython from './brute/main.py?raw';
import bruteRust from './brute/main.rs?raw';
import forwardJava from './forward/Main.java?raw';
import forwardC from './forward/main.c?raw';
import forwardPython from './forward/main.py?raw';
import forwardRust from './forward/main.rs?raw';
import { type Listing, parseListing } from './parse.js';
import promisingJava from './promising/Main.java?raw';
import promisingC from './promising/main.c?raw';
import promisingPython from './promising/main.py?raw';
import promisingRust from './promising/main.rs?raw';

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
