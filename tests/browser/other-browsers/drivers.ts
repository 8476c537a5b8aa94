import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { launch } from 'puppeteer-core';
import which from 'which';

// Playwright drives only its own patched builds of these two, so each gets a small driver.

export interface Driver {
  readonly version: string;
  visit(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<void>;
}

interface Size {
  readonly width: number;
  readonly height: number;
}

function programOf(names: string[], debianPackage: string) {
  const [path] = names.flatMap((name) => which.sync(name, { nothrow: true }) ?? []);
  if (!path) throw new Error(`${names[0]} is not installed. In Debian it is in ${debianPackage}.`);
  return path;
}

export async function firefox(size: Size): Promise<Driver> {
  const executablePath = programOf(['firefox-esr', 'firefox'], 'firefox-esr');
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  const page = await browser.newPage();
  await page.setViewport(size);
  return {
    version: await browser.version(),
    visit: (url) => page.goto(url, { timeout: 120_000 }),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  server.close();
  return port;
}

/** WebKitGTK has no headless mode, so it is given a display of its own. */
export async function webkit(size: Size): Promise<Driver> {
  const port = await freePort();
  const command = ['-a', programOf(['WebKitWebDriver'], 'webkit2gtk-driver'), `--port=${port}`];
  const child = spawn(programOf(['xvfb-run'], 'xvfb'), command, {
    detached: true,
    stdio: 'ignore',
    // With no graphics card, imitating one costs more than drawing without it.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
  });
  const stop = () => process.kill(-child.pid!);
  process.once('exit', stop);

  const ask = async (method: string, path: string, body?: object) => {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      signal: AbortSignal.timeout(45_000),
      ...(body && { body: JSON.stringify(body) }),
    }).catch((cause: unknown) => {
      throw new Error(`WebKit did not answer ${path} ${JSON.stringify(body)?.slice(0, 160)}`, {
        cause,
      });
    });
    const { value } = await reply.json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  await expect(() => ask('GET', '/status')).toPass({ timeout: 60_000 });
  const { sessionId, capabilities } = await ask('POST', '/session', { capabilities: {} });
  const session = `/session/${sessionId}`;
  const evaluate = (expression: string) =>
    ask('POST', `${session}/execute/sync`, { script: `return ${expression}`, args: [] });

  const frame = await evaluate('outerHeight - innerHeight');
  await ask('POST', `${session}/window/rect`, { width: size.width, height: size.height + frame });

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    visit: (url) => ask('POST', `${session}/url`, { url }),
    evaluate,
    click(x, y) {
      const actions = [
        { type: 'pointerMove', x: Math.round(x), y: Math.round(y), duration: 0 },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ];
      return ask('POST', `${session}/actions`, {
        actions: [{ type: 'pointer', id: 'mouse', actions }],
      });
    },
    screenshot: async () => Buffer.from(await ask('GET', `${session}/screenshot`), 'base64'),
    async close() {
      await ask('DELETE', session);
      process.off('exit', stop);
      stop();
    },
  };
}
