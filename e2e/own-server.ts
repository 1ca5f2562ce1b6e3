import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';

/** A server that a test may kill, and start again at the same address. */
export class OwnServer {
  url = '';
  private readonly data: string;
  private readonly command: string;
  private child: ChildProcess | undefined;

  constructor(data: string, command = 'dist/cli/main.js') {
    this.data = data;
    this.command = command;
  }

  async start(): Promise<void> {
    const port = this.url === '' ? '0' : new URL(this.url).port;
    const child = spawn(process.execPath, [this.command, 'serve', '--port', port, '--data', this.data], {
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    this.child = child;
    const [said] = (await Promise.race([once(child.stdout, 'data'), once(child, 'exit')])) as unknown[];
    const url = /http:\/\/\S+\//.exec(String(said))?.[0];
    if (url === undefined) throw new Error('The server did not start.');
    this.url = url;
  }

  async kill(): Promise<void> {
    if (this.child?.kill('SIGKILL')) await once(this.child, 'exit');
  }
}
