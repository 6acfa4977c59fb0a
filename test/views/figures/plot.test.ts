import { readFileSync } from 'node:fs';
import { compile } from 'svelte/compiler';
import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import Plot from '../../../renderer/figures/Plot.svelte';
import { RESTING } from '../../../src/views/figures/camera.ts';
import { analogy, flat, item, normalised, queried, raw } from './plots.ts';

const read = (path) => readFileSync(new URL(`../../../renderer/${path}`, import.meta.url), 'utf8');

// Each component's rules are scoped to the class that the test's own build gave it.
const styles = ['Plot', 'PlotFloor', 'PlotLines', 'PlotLabels', 'PlotPins'].map(
  (name) => compile(read(`figures/${name}.svelte`), { filename: `renderer/figures/${name}.svelte` }).css.code,
);

function markup(plot, view = 'perspective') {
  const props = { plot, camera: { ...RESTING, view }, size: { width: 720, height: 520 } };
  return render(Plot, { props }).body.replace(/<!--.*?-->/g, '');
}

/** The figure as a file that opens in a browser. */
function file(plot, view) {
  const svg = markup(plot, view).match(/<svg.*<\/svg>/s)[0];
  return svg
    .replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg" style="--halo: white"')
    .replace('>', '><style>@import "../../../../renderer/tokens.css"; @import "plot.css";</style>')
    .replace(/>\s*</g, '>\n<');
}

test.each([
  ['raw', queried],
  ['unit', normalised(raw)],
  ['flat-top', normalised(flat), 'top'],
  ['analogy', analogy],
])('the %s plot is drawn as before', async (name, plot, view) => {
  await expect(file(plot, view)).toMatchFileSnapshot(`__snapshots__/${name}.svg`);
});

test('the plot is styled as before', async () => {
  await expect(styles.join('')).toMatchFileSnapshot('__snapshots__/plot.css');
});

test('markup in a label stays text', () => {
  const html = markup({ ...raw, markers: [{ ...item([1, 1, 1], 0), label: '<b>bold</b>' }] });
  expect(html).toContain('&lt;b>bold');
  expect(html).not.toContain('<b>');
});
