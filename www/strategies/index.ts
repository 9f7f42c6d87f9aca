import type { Strategy } from '../engine/types.js';
import { type CodeLanguage, type Listing, parseListing } from '../listings/listing.js';
import type { Descriptor } from './descriptor.js';
import * as registry from './registry.js';

const DESCRIPTORS: Record<Strategy, Descriptor> = registry;

export function descriptorOf(strategy: Strategy): Descriptor {
  return DESCRIPTORS[strategy];
}

const listings = new Map<string, Listing>();

/** The program shown for a strategy. Every call gives the same object, so do not change it. */
export function listingFor(strategy: Strategy, language: CodeLanguage): Listing {
  const key = `${strategy} ${language}`;
  const listing = listings.get(key) ?? parseListing(descriptorOf(strategy).sources[language]);
  listings.set(key, listing);
  return listing;
}
