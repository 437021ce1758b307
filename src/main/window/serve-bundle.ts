import { protocol } from "electron";
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { programPath } from "../paths.ts";
import { APP_SCHEME, bundlePath } from "./bundle-path.ts";

const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src blob:",
  "worker-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".woff2": "font/woff2",
};

/** Call before the app is ready. */
export function declareAppScheme(): void {
  protocol.registerSchemesAsPrivileged([{ scheme: APP_SCHEME, privileges: { standard: true, secure: true } }]);
}

export function serveBundle(): void {
  protocol.handle(APP_SCHEME, async ({ url }) => {
    const path = bundlePath(programPath("out/renderer"), url);
    const content = path && (await readFile(path).catch(() => undefined));
    if (!content) return new Response(null, { status: 404 });
    const headers = {
      "Content-Type": CONTENT_TYPES[extname(path)],
      "Content-Security-Policy": CONTENT_POLICY,
      "X-Content-Type-Options": "nosniff",
    };
    return new Response(content, { headers });
  });
}
