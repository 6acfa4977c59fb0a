// What the hidden pages of the print renderer share.
import type { Drawn, PaperView, SlidesJob } from '../src/app/paper-page.ts';
import { bridge } from './bridge.ts';
import { speak } from './speak.ts';

/** Draws each job that the page is handed, in the job's language, and answers when it is done. */
export function drawEach<Job extends Pick<SlidesJob, 'language'>>(
  draw: (job: Job, output: PaperView['output']) => Promise<Drawn>,
): void {
  const printer = bridge as unknown as {
    send(drawn: Drawn): Promise<void>;
    subscribe(listener: (view: Partial<PaperView<Job>>) => void): void;
  };
  // Pages are laid out only when they are printed, which is too late to begin loading a font.
  const fonts = Promise.all([...document.fonts].map((font) => font.load()));
  const view: PaperView<Job> = { job: null, output: 'files' };

  printer.subscribe((changed) => {
    const { job, output } = Object.assign(view, changed);
    if (!job) return;
    void fonts
      .then(() => {
        speak(job.language);
        return draw(job, output);
      })
      .then(printer.send, (error: unknown) => printer.send({ error: String(error) }));
  });
}
