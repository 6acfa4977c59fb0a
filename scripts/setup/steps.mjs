import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cache, fail, say } from './shell.mjs';

const lock = join(cache, 'set-up.lock');
const LONGEST_STEP = 30 * 60_000;

function takeLock() {
  try {
    mkdirSync(cache, { recursive: true });
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    return error.code === 'EEXIST' ? false : fail(`Set-up cannot write to ${cache} (${error.code}).`);
  }
}

/** A command that was killed leaves its lock behind, and after a restart its number may be another program's. */
function clearAbandonedLock() {
  try {
    if (Date.now() - statSync(lock).mtimeMs > LONGEST_STEP) rmSync(lock);
    else process.kill(Number(readFileSync(lock, 'utf8')) || process.pid, 0);
  } catch (error) {
    if (error.code === 'ESRCH') rmSync(lock, { force: true });
  }
}

/** Does the work unless it is done. Commands started together take turns, and the later finds nothing to do. */
export function unlessDone(isDone, work) {
  if (isDone()) return;
  for (let waits = 0; !takeLock(); waits++) {
    if (waits === 10) say('Waiting for another command to finish setting up…');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100 + Math.random() * 100);
    clearAbandonedLock();
  }
  // A step that fails ends the process.
  const release = () => rmSync(lock, { force: true });
  process.once('exit', release);
  if (!isDone()) work();
  process.off('exit', release);
  release();
}

/** Does the work unless the stamp file shows that it was finished for this same fingerprint. */
export function unlessCurrent(stamp, fingerprint, work) {
  unlessDone(
    () => existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint,
    () => {
      rmSync(stamp, { force: true });
      work();
      mkdirSync(dirname(stamp), { recursive: true });
      writeFileSync(stamp, fingerprint);
    },
  );
}
