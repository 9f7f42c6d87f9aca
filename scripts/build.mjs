import './prepare.mjs';

// Imported late, because it needs the packages that were just installed.
const { writeRun } = await import('./lib/runtimes.mjs');
await writeRun();
