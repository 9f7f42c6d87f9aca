const PRIVATE_HOST =
  /(^|\.)(localhost|local)$|^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$|^\[::1?\]$/;

/** Whether only this computer, or its own network, can open an address. */
export function isPrivate(address: string): boolean {
  const host = /^https?:\/\//.test(address) ? new URL(address).hostname : undefined;
  return host === undefined || PRIVATE_HOST.test(host);
}
