import './build.mjs';
import { ensureChromium } from './lib/browsers.mjs';
import { run, runTool } from './lib/shell.mjs';

await ensureChromium();
run('cargo', ['test', '-q', '--locked', '--all-features']);
runTool('vitest', ['run']);
runTool('playwright', ['test']);
