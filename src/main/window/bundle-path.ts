import { join } from "node:path";

export const APP_SCHEME = "app";
const APP_ROOT = `${APP_SCHEME}://gliometer/`;
export const PAGE_URL = `${APP_ROOT}index.html`;

export const isAppUrl = (url: string): boolean => url.startsWith(APP_ROOT);

/** The bundle's file that an address names. Only the page and plainly named assets have one. */
export function bundlePath(bundleFolder: string, url: string): string | undefined {
  const name = url.slice(APP_ROOT.length);
  return isAppUrl(url) && /^(index\.html|assets\/\w[\w.-]*)$/.test(name) ? join(bundleFolder, name) : undefined;
}
