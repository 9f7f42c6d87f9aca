import './build.mjs';
import { join } from 'node:path';
import { serve } from './lib/serve.mjs';
import { root } from './lib/shell.mjs';

const dist = join(root, 'dist');
const port = Number(process.env.PORT ?? 8080);
const { url } = await serve(dist, port).catch((error) => {
  console.log(`Port ${port} is not available (${error.code}); taking another.`);
  return serve(dist);
});
console.log(`Open ${url} (Ctrl+C stops the server).`);
