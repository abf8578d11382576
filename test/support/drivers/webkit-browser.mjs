import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';

import { setTimeout } from 'node:timers/promises';
import { WebKitPage } from './webkit-page.mjs';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Starts WebKitGTK through its WebDriver. It has one page at a time. */
export async function launchWebKit(driverPath) {
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`, '--host=127.0.0.1'], { stdio: 'ignore' });

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body && JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }

  for (let tries = 0; tries < 100 && !(await request('GET', '/status').catch(() => false)); tries++)
    await setTimeout(100);
  const { sessionId } = await request('POST', '/session', {
    capabilities: {
      alwaysMatch: { timeouts: { script: 180_000 } },
    },
  });
  const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
  return {
    newPage: async () => new WebKitPage(send),
    async close() {
      await send('DELETE', '');
      driver.kill();
    },
  };
}
