// Suggesting axes and finding flaws for a full floor. Each cold figure is the first call in a new process.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { lessonOf } from '../../src/engine/lesson.ts';
import { flawsOf } from '../../src/features/authoring/flaws.ts';
import { suggestAxes } from '../../src/features/authoring/suggest.ts';
import { exerciseOf } from '../../src/model/exercise/exercise.ts';
import { MOST_DOCUMENTS } from '../../src/model/exercise/limits.ts';
import type { Document } from '../../src/model/exercise/schema.ts';
import { DEFAULT_ROOM } from '../../src/model/room/room.ts';
import { TEXTS } from '../features/authoring/texts.ts';
import { corpusFile, documentsIn } from './corpus/texts.ts';
import { benchCache, bestOf, machine, milliseconds, output, printTable, timed, verdict } from './measure.ts';

const TARGET = 200;
const RUNS = 5;

function measure(documents: Document[]) {
  const { ms: cold, result } = timed(() => suggestAxes(documents, DEFAULT_ROOM));
  const { axes, queries } = result[0]!;
  const lesson = lessonOf(exerciseOf({ title: '', documents, axes, queries }), DEFAULT_ROOM);
  return { cold, flaws: bestOf(5, () => flawsOf(lesson)), words: axes.map((axis) => axis.words[0]).join(', ') };
}

function passages(name: 'speeches' | 'novel', size: number): Document[] {
  const words = documentsIn(corpusFile(name))
    .slice(500, 2000)
    .flatMap(({ text }) => text.split(' '));
  return Array.from({ length: MOST_DOCUMENTS }, (_, at) => ({
    id: `d${at}`,
    title: '',
    text: words.slice(at * size, (at + 1) * size).join(' '),
  }));
}

/** The data sets are all English, so other scripts are timed on a few paragraphs, shuffled and repeated. */
function repeated(documents: { text: string }[], paragraphs: number): Document[] {
  const pick = (at: number, turn: number) => documents[(at + Math.floor((turn * at) / 7)) % documents.length]!.text;
  return Array.from({ length: MOST_DOCUMENTS }, (_, at) => ({
    id: `d${at}`,
    title: '',
    text: Array.from({ length: paragraphs }, (_, turn) => pick(at, turn)).join(' '),
  }));
}

if (process.argv[2]) console.log(JSON.stringify(measure(JSON.parse(readFileSync(process.argv[2], 'utf8')))));
else {
  const sets = {
    'Speeches, 50 words': passages('speeches', 50),
    'Speeches, 500 words': passages('speeches', 500),
    'Novel, 50 words': passages('novel', 50),
    'Novel, 500 words': passages('novel', 500),
    'Russian, about 500 words': repeated(TEXTS.russian, 24),
    'Japanese, about 500 words': repeated(TEXTS.japanese, 20),
  };
  const file = join(benchCache, 'suggest.json');
  const rows = Object.entries(sets).map(([name, documents]) => {
    writeFileSync(file, JSON.stringify(documents));
    const runs = Array.from({ length: RUNS }, (): ReturnType<typeof measure> =>
      JSON.parse(output(process.execPath, [import.meta.filename, file])),
    );
    const { cold, flaws, words } = runs.reduce((a, b) => (b.cold < a.cold ? b : a));
    const slowest = Math.max(...runs.map((run) => run.cold));
    return [name, milliseconds(cold), milliseconds(slowest), verdict(cold < TARGET), milliseconds(flaws), words];
  });
  console.log(`${MOST_DOCUMENTS} documents, ${RUNS} runs each, on ${machine()}\n`);
  printTable(['Texts', 'Suggest, cold', 'Slowest', `Under ${TARGET} ms`, 'Flaws', 'Top suggestion'], rows);
}
