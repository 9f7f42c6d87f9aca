import { readFileSync } from 'node:fs';

/** The download that `press` starts. */
export async function downloaded(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return download;
}

export async function downloadedBytes(page, press) {
  return readFileSync(await (await downloaded(page, press)).path());
}
