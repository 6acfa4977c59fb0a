import { join } from 'node:path';

let file: string | undefined;

export function openLog(home: string): void {
  file = join(home, 'log.txt');
}

/** The logger loads on first use, which is after the first screen is up. The command line keeps no log. */
async function write(level: 'info' | 'error', text: string): Promise<void> {
  const path = file;
  if (!path) return;
  const { default: log } = await import('electron-log/node');
  log.transports.console.level = false;
  log.transports.file.resolvePathFn = () => path;
  log[level](text);
}

/** `event` is the program's own words. Nothing that a user typed or opened is ever passed in. */
export function logEvent(event: string): void {
  void write('info', event);
}

/** An error's message may quote a name, so only its kind and its place in the code are kept. */
export function logError(event: string, error: unknown): void {
  if (!(error instanceof Error)) return void write('error', event);
  const lines = (error.stack ?? '').replace(error.message, '').split('\n');
  const frames = lines.filter((line) => /^\s+at /.test(line));
  void write('error', [`${event}: ${error.name} ${'code' in error ? String(error.code) : ''}`, ...frames].join('\n'));
}
