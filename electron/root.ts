import { dirname } from 'node:path';

/** The app's own folder. This code runs from out/main/ or a folder within it when built, and from electron/ in tests. */
export const ROOT = /^(.*)[/\\]out[/\\]main\b/.exec(import.meta.dirname)?.[1] ?? dirname(import.meta.dirname);
