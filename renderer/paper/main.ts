import { flushSync, mount, unmount } from 'svelte';
import type { PrintJob } from '../../src/app/paper-page.ts';
import { drawEach } from '../printed.ts';
import Paper from './Paper.svelte';
import '../tokens.css';
import './paper.css';

const pageStyle = document.head.appendChild(document.createElement('style'));
let drawn: ReturnType<typeof mount> | undefined;

drawEach<PrintJob>(async (job, output) => {
  if (drawn) await unmount(drawn);
  document.title = `${job.title} · ${job.stamp.text}`;
  document.documentElement.dataset.paper = job.paper;
  pageStyle.textContent = `@page { size: ${job.paper}; @bottom-left { content: "${CSS.escape(`${job.stamp.text}`.replace(/\s/g, ' '))}"; } }`;
  // A batch does not know how many pages there are in all.
  if (job.firstPage)
    pageStyle.textContent += `@page { @bottom-right { content: counter(page); } } @page :first { counter-increment: page ${job.firstPage}; }`;
  drawn = mount(Paper, { target: document.body, props: { job } });
  flushSync();
  if (job.content.kind !== 'plot' || output === 'printer') return {};
  const { svgFile, pngFile } = await import('../figures/export.ts');
  const svg = document.querySelector('svg')!;
  return { pictures: { svg: await svgFile(svg), png: new Uint8Array(await pngFile(svg)) } };
});
