import { onDestroy } from 'svelte';
import { changedParts } from '../../../src/base/changes.ts';
import type { Review } from '../../../src/features/authoring/review.ts';
import { view } from '../view.svelte.ts';
import type { Reviewed } from './review-worker.ts';
import ReviewWorker from './review-worker.ts?worker';

/** In milliseconds without a keystroke. A review that takes longer waits as long, lest it slow the next word. */
const PAUSE = { least: 200, most: 1000 };

/** The review of the open exercise. Long texts take seconds, so a worker makes it. Call this while a component starts. */
export function followReview(): { readonly current: Review | undefined } {
  const worker = new ReviewWorker();
  onDestroy(() => worker.terminate());
  let current: Review | undefined = $state.raw();
  let busy = $state(false);
  let sent: Reviewed | undefined;
  let [asked, pause] = [0, 0];
  worker.onmessage = ({ data }: MessageEvent<Review>) => {
    [current, busy] = [data, false];
    pause = Math.min(PAUSE.most, Math.max(PAUSE.least, performance.now() - asked));
  };
  worker.onerror = () => (busy = false);

  $effect(() => {
    const { exercise, room, resourceData, language } = view;
    const wanted = { exercise, room, resourceData, language };
    const parts = changedParts(sent, wanted);
    if (busy || Object.keys(parts).length === 0) return;
    function ask() {
      worker.postMessage(parts);
      [sent, busy, asked] = [wanted, true, performance.now()];
    }
    const timer = setTimeout(ask, pause);
    return () => clearTimeout(timer);
  });
  return {
    get current() {
      return current;
    },
  };
}
