import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join, sep } from 'node:path';

const BUILT = 'dist/web';
const TEXT = /\.(html|js|css)$/;
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export type Site = Map<string, Buffer>;

/** The built app's files, by path. */
export function builtSite(): Site {
  const paths = readdirSync(BUILT, { recursive: true, encoding: 'utf8' }).filter(
    (path) => !path.endsWith('.gz') && statSync(join(BUILT, path)).isFile(),
  );
  return new Map(paths.map((path) => [path.replaceAll(sep, '/'), readFileSync(join(BUILT, path))]));
}

/** A later release, as a build would make it: every script and style sheet has a new name. */
export function releaseAfter(site: Site, version: string): Site {
  const rename = (text: string) =>
    text.replace(/[\w.-]+-[\w-]{8}\.(?:js|css)\b/g, (name) =>
      site.has(`assets/${name}`) ? `${version}-${name}` : name,
    );
  const rewrite = (text: string) =>
    rename(text)
      .replace('<html', `<html data-version="${version}"`)
      .replace(/"revision":"\w+(?=","url":"index\.html")/, `$&${version}`);
  return new Map(
    [...site].map(([path, body]) => [
      rename(path),
      TEXT.test(path) ? Buffer.from(rewrite(body.toString())) : body,
    ]),
  );
}

export function fileOf(site: Site, path: string) {
  const name = path || 'index.html';
  const body = site.get(name);
  const contentType = TYPES[extname(name)] ?? 'application/octet-stream';
  return { status: body ? 200 : 404, contentType, body: body ?? '' };
}

/** A host that knows nothing of Homebrawl, with the app in a sub-folder. Set `site` to deploy. */
export async function startStaticHost() {
  const folder = '/family/games/';
  const strays: string[] = [];
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, host.url);
    if (!pathname.startsWith(folder)) strays.push(pathname);
    const { status, contentType, body } = fileOf(host.site, pathname.replace(folder, ''));
    response.writeHead(status, { 'content-type': contentType }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const host = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${folder}`,
    site: builtSite(),
    /** Requests for anything outside the folder. */
    strays,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

/** The built command's own server, for a test that has to stop it or give it flags. */
export async function startOwnServer(...flags: string[]) {
  const data = mkdtempSync(join(tmpdir(), 'homebrawl-'));
  const command = ['dist/command/homebrawl.js', 'serve', '--port', '0', '--data', data, '--json'];
  const child = spawn(process.execPath, [...command, ...flags], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = await once(child.stdout, 'data');

  return {
    url: `${JSON.parse(line).url}/`,
    async stop() {
      child.kill();
      await exited;
      rmSync(data, { recursive: true, force: true });
    },
  };
}
