import { chromium } from '@playwright/test';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { install } from '../../../scripts/setup/system.mjs';
import { benchCache, output } from '../measure.ts';
import { orbitFrame } from '../orbit.ts';

const PACKAGE = 'plotly.js-gl3d-dist-min';
const CHROMIUM = '/usr/bin/chromium';
const folder = join(benchCache, 'plotly');
const script = join(folder, 'node_modules', PACKAGE, 'plotly-gl3d.min.js');

interface Scatter {
  /** How many to scatter through a cube, or their coordinates, three to a point. */
  points: number | ArrayLike<number>;
  /** How many of the points are named. */
  labels?: number;
  /** A marker's width, in pixels. */
  marker?: number;
  /** Of the figure, in a page of 1920 by 1080. */
  size?: { width: number; height: number };
  seconds?: number;
  /** More switches for Chromium. */
  flags?: string[];
}

/**
 * Milliseconds a frame while Plotly's scatter3d is orbited. It needs WebGL, so it runs in Debian's Chromium on
 * SwiftShader. Both are installed if need be.
 */
export async function plotlyOrbit({
  points,
  labels = 0,
  marker = 8,
  size = { width: 1920, height: 1080 },
  seconds,
  flags = [],
}: Scatter) {
  if (!existsSync(script)) output('npm', ['install', '--prefix', folder, '--ignore-scripts', `${PACKAGE}@4.1.1`]);
  if (!existsSync(CHROMIUM)) install(['chromium'], 'to run Plotly');
  const coordinates =
    typeof points === 'number'
      ? Array.from({ length: 3 * points }, (_, at) => ((Math.floor(at / 3) + 1) * Math.sqrt([2, 3, 5][at % 3]!)) % 1)
      : Array.from(points);
  const [x, y, z] = [0, 1, 2].map((axis) => coordinates.filter((_, at) => at % 3 === axis));
  const trace = {
    ...{ type: 'scatter3d', x, y, z, marker: { size: marker }, hoverinfo: 'skip' },
    ...(labels > 0
      ? { mode: 'markers+text', text: x!.map((_, at) => (at < labels ? `Doc ${at + 1}` : '')) }
      : { mode: 'markers' }),
  };

  const browser = await chromium.launch({
    executablePath: CHROMIUM,
    headless: false,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', ...flags],
  });
  try {
    const page = await browser.newPage({ viewport: { width: 1920, height: 1080 } });
    await page.setContent('<body style="margin: 0"><div id="plot" style="width: fit-content"></div></body>');
    await page.addScriptTag({ path: script });
    const layout = { ...size, margin: { l: 0, r: 0, t: 0, b: 0 }, scene: { hovermode: false } };
    // By default Plotly draws four times the pixels, which ours does not.
    const config = { displayModeBar: false, plotGlPixelRatio: 1 };
    await page.evaluate((given) => void window.Plotly.newPlot('plot', ...given), [[trace], layout, config]);
    const frame = await orbitFrame(page, page.locator('#plot canvas').first(), seconds);
    return {
      frame,
      version: `Plotly ${await page.evaluate(() => window.Plotly.version)} in Chromium ${browser.version()}`,
    };
  } finally {
    await browser.close();
  }
}
