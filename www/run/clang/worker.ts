import { serveRuntime } from '../sandbox/serve.js';
import { loadClang } from './compiler.js';

serveRuntime(loadClang);
