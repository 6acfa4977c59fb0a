import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { expect, onTestFinished } from 'vitest';
import { LIMITS } from '../../electron/phones/limits.ts';
import { listen } from '../../electron/phones/server.ts';
import { network } from '../../electron/phones/network.ts';
import { files } from '../../electron/files.ts';
import * as resources from '../../electron/resources.ts';
import { SqliteStorage } from '../../electron/store/storage.ts';
import { Store } from '../../electron/store/store.ts';
import { readerOn } from '../../electron/workers/calls.ts';
import { App } from '../../src/app/app.ts';
import { regionOf } from '../../src/model/region.ts';
import { shapesFor } from '../views/share/shapes.ts';
import { openFilesIn } from './open-files.ts';

export const HOUR = 60 * 60 * 1000;
export const NINE_AM = Date.UTC(2027, 0, 11, 9);

export function freshFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'vector-floor-test-'));
  onTestFinished(() => {
    const open = openFilesIn(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    expect(open, 'Files left open').toEqual([]);
  });
  return folder;
}

export const databaseIn = (home) => join(home, 'vector-floor.db');

/**
 * The app on real SQLite, real files and real workers, with no windows. Time passes only when a test says so, and the
 * test answers for the user. Its paper is the text of what would be laid out.
 */
export function start({
  home = freshFolder(),
  clock = { now: NINE_AM },
  displays = 2,
  migrations = undefined,
  limits = {},
} = {}) {
  const store = new Store(home, migrations);
  const storage = new SqliteStorage(store);
  const readers = [];
  const chosen = [];
  const servers = [];
  const laidOut = (job) => new TextEncoder().encode(JSON.stringify(job));
  const errors = [];
  const app = new App({
    storage,
    resources,
    files,
    // Only this computer's own address is ever listened on, and a kill takes the server with it.
    network: {
      addresses: () => network.addresses().slice(-1),
      async listen(address, port, host) {
        servers.push(await listen(address, port === 8642 ? 0 : port, host, { ...LIMITS, ...limits }));
        return servers.at(-1);
      },
    },
    dialogs: {
      openFiles: async () => chosen.splice(0),
      chooseFolder: async () => chosen.shift(),
      save: async () => chosen.shift(),
    },
    printRenderer: {
      pdf: async (job) => ({ bytes: laidOut(job), pages: 1 }),
      join: (pdfs) => Buffer.concat(pdfs),
      pictures: async (job) => ({ svg: JSON.stringify(job), png: laidOut(job) }),
      slidesPdf: async (job) => laidOut(job),
      slideShapes: async (job) => shapesFor(job.slides),
      print: async () => true,
    },
    windows: {
      displays: () =>
        Array.from({ length: user.displays }, (_, at) => ({ key: `${at}`, name: '', projector: at === 1 })),
      arrange() {},
      raise() {},
    },
    system: {
      about: { version: '0', home },
      region: regionOf('GB'),
      now: () => clock.now,
      dayOf: (time) => new Date(time).toISOString().slice(0, 10),
      newId: randomUUID,
      after: (milliseconds, work) => clearTimeout.bind(null, setTimeout(work, milliseconds)),
      logError: (_event, error) => errors.push(error),
    },
    startReader() {
      readers.push(readerOn(new Worker(join(import.meta.dirname, '../../electron/workers/thread.ts'))));
      return readers.at(-1);
    },
  });

  const user = {
    app,
    displays,
    home,
    clock,
    store,
    storage,
    /** The title of every question that was asked. */
    asked: [],
    get id() {
      return app.open.id;
    },
    get session() {
      return app.open.session;
    },
    get view() {
      return app.audiences.console.view();
    },
    get projected() {
      return app.audiences.projector.view();
    },
    /** What the next file dialog answers. */
    choose: (...paths) => chosen.push(...paths),
    /** Gives a command, and to each question the `answer`, or else its default. Null cancels. */
    async try(command, answer = undefined) {
      answering = answer;
      const reply = await app.perform(command, app.audiences.console);
      if (errors.length > 0) throw errors[0];
      return reply;
    },
    /** Gives commands a few seconds apart, so that each is a gesture of its own. None may be refused. */
    async do(...commands) {
      for (const each of commands.flat()) {
        const { answer, ...command } = typeof each === 'string' ? { type: each } : each;
        clock.now += 3000;
        const reply = await user.try(command, answer);
        if (reply.message) throw new Error(reply.message);
      }
      return user;
    },
    /** Stops as a crash would, with no warning. */
    stop() {
      for (const each of [...readers, ...servers.splice(0)]) each.stop();
      const misused = openFilesIn(home).filter((path) => path !== databaseIn(home));
      store.close();
      expect(misused, 'Files moved or removed while open').toEqual([]);
    },
    restart() {
      user.stop();
      return start({ home, clock, displays: user.displays });
    },
  };

  let answering, last;
  app.onPublish(() => {
    const { question } = user.view;
    if (!question || question === last) return;
    last = question;
    user.asked.push(question.title);
    const wanted = typeof answering === 'function' ? answering(question) : answering;
    const offered = wanted === null || question.choices.some(({ choice }) => choice === wanted);
    const choice = offered ? wanted : question.choices[0].choice;
    queueMicrotask(() => app.perform({ type: 'answer', choice }, app.audiences.console));
  });
  app.publish();
  onTestFinished(user.stop);
  return user;
}

export const go = (step) => ({ type: 'go', step });
export const use = (exercise) => ({ type: 'use-exercise', exercise, source: null });
