import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { topicsOf } from '../../../src/engine/matrix/topics.ts';
import {
  aimedAt,
  cloudDrawing,
  cloudProjection,
  cloudState,
  layersOf,
  pointAt,
} from '../../../src/features/corpus/cloud.ts';
import { heatMapLayout, shadeOf } from '../../../src/features/corpus/heat-map.ts';
import { statisticsOf } from '../../../src/features/corpus/statistics.ts';
import { zipfDrawing } from '../../../src/features/corpus/zipf.ts';
import { RESTING, viewpointOf, VIEWS } from '../../../src/views/figures/camera.ts';
import { dotStamp } from '../../../src/views/figures/dots.ts';
import { boxAbout, overlap, within } from '../../../src/views/figures/screen.ts';
import { anyText, corpusOf, matrixOf } from './examples.ts';

const SIZE = { width: 700, height: 480 };
const texts = fc.array(anyText, { minLength: 1, maxLength: 30 });
const clashes = (labels) =>
  labels.filter((one, at) => labels.slice(0, at).some((other) => overlap(one.box, other.box)));

test('a cloud has each document once, in sight, with labels apart', async () => {
  await fc.assert(
    fc.property(texts, fc.constantFrom(...VIEWS), fc.integer({ min: -180, max: 180 }), (some, view, yaw) => {
      const cloud = topicsOf(matrixOf(some, 'tfidf'), 2);
      const stage = aimedAt(cloudState(cloud), cloud, 0);
      const shot = { ...viewpointOf({ ...RESTING, view, yaw }, { turn: 0, flat: false }), leeway: 0 };
      const projection = cloudProjection(stage, shot, SIZE, 14);
      const drawn = layersOf(cloud).flatMap((layer) => layer.documents);
      expect(drawn.toSorted((a, b) => a - b)).toEqual([...some.keys()]);
      expect(drawn.filter((index) => !within(boxAbout(projection.project(pointAt(cloud, index)), 0), SIZE))).toEqual(
        [],
      );
      const result = { selected: 0, neighbours: [] };
      expect(
        clashes(cloudDrawing(cloud, stage, projection, result, { ...SIZE, fontSize: 14 }, new Map(), false).labels),
      ).toEqual([]);
    }),
    { numRuns: 30 },
  );
});

test('a dot is laid over those before it, and none wraps round the edge', () => {
  const bitmap = { width: 5, height: 5, data: new Uint8ClampedArray(100) };
  const stamp = dotStamp(bitmap, 1, 0.5);
  const at = (x, y) => [...bitmap.data.slice(4 * (5 * y + x), 4 * (5 * y + x + 1))];
  stamp(2, 2, 240, 0, 0);
  expect(at(2, 2)).toEqual([240, 0, 0, 128]);
  stamp(2, 2, 0, 0, 240);
  expect(at(2, 2)).toEqual([79, 0, 160, 192]);
  stamp(4, 2, 0, 240, 0);
  expect(at(0, 3)).toEqual([0, 0, 0, 0]);
});

test('a Zipf plot keeps its dots and words inside the figure and apart', async () => {
  await fc.assert(
    fc.property(texts, (some) => {
      const { dots, labels } = zipfDrawing(statisticsOf(corpusOf(some)).zipf, SIZE, 14);
      const boxes = [...dots.map((dot) => boxAbout(dot, 6)), ...labels.map(({ box }) => box)];
      expect(boxes.filter((box) => !within(box, SIZE))).toEqual([]);
      expect(clashes(labels)).toEqual([]);
    }),
  );
});

test('a heat map shows all of a short matrix, and shades by the square root', () => {
  for (let rows = 1; rows < 19; rows++) expect(heatMapLayout(SIZE, 14, rows, 5)).toMatchObject({ rows, columns: 5 });
  expect([0.001, 0.1, 0.25, 0.5, 1, 30].map((value) => shadeOf(value, 1))).toEqual([0, 1, 2, 3, 4, 4]);
});
