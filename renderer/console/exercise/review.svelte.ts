import { onDestroy } from 'svelte';
import { changedParts } from '../../../src/base/changes.ts';
import type { Review } from '../../../src/features/authoring/review.ts';
import { view } from '../view.svelte.ts';
import type { Reviewed } from './review-worker.ts';
import ReviewWorker from './review-worker.ts?worker';

/** In milliseconds without a keystroke. */
const PAUSE = 200;

/** The review of the open exercise. Long texts take seconds, so a worker makes it. Call this while a component starts. */
export function followReview(): { readonly current: Review | undefined } {
  const worker = new ReviewWorker();
  onDestroy(() => worker.terminate());
  let current: Review | undefined = $state.raw();
  let busy = $state(false);
  let sent: Reviewed | undefined;
  worker.onmessage = ({ data }: MessageEvent<Review>) => ([current, busy] = [data, false]);
  worker.onerror = () => (busy = false);

  $effect(() => {
    const { exercise, room, resourceData, language } = view;
    const wanted = { exercise, room, resourceData, language };
    const parts = changedParts(sent, wanted);
    if (busy || Object.keys(parts).length === 0) return;
    function ask() {
      worker.postMessage(parts);
      [sent, busy] = [wanted, true];
    }
    const timer = setTimeout(ask, sent ? PAUSE : 0);
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return current;
    },
  };
}
