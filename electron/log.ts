import log from 'electron-log/node';
import { join } from 'node:path';

log.transports.console.level = false;
log.transports.file.level = false;

export function openLog(home: string): void {
  log.transports.file.resolvePathFn = () => join(home, 'log.txt');
  log.transports.file.level = 'info';
}

/** `event` is the program's own words. Nothing that a user typed or opened is ever passed in. */
export function logEvent(event: string): void {
  log.info(event);
}

/** An error's message may quote a name, so only its kind and its place in the code are kept. */
export function logError(event: string, error: unknown): void {
  if (!(error instanceof Error)) return log.error(event);
  const frames = (error.stack ?? '')
    .replace(error.message, '')
    .split('\n')
    .filter((line) => /^\s+at /.test(line));
  log.error([`${event}: ${error.name} ${'code' in error ? String(error.code) : ''}`, ...frames].join('\n'));
}
