// The entry of nqueens.js.
import { createSearch } from '../engine/index.js';
import './index.js';

Object.assign(globalThis, { NQueens: { createSearch } });
