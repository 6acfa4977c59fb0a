// Exercises that are hard to send home.
import * as fc from 'fast-check';
import { ROUNDS } from '../../../src/engine/rounds/index.ts';
import { exerciseOf } from '../../../src/model/exercise/exercise.ts';

export const MARKUP = `<img src=x> **bold** $x^2$ [a](b) """ ''' \\ \\n {0} ]]> & \u0007\ufffe\uffff\ud83d\u2028`;

/** An axis is written as "car/automobile", with a star for any ending. */
const axisFrom = (typed) => ({ words: typed.replace('*', '').split('/'), inflections: typed.endsWith('*') });

const written = (title, axes, texts, queries) =>
  exerciseOf({
    title,
    axes: axes.map(axisFrom),
    documents: texts.map((text) => ({ title: title === MARKUP ? title : text.slice(0, 12), text })),
    queries,
  });

export const AWKWARD = {
  markup: written(
    MARKUP,
    ['C++', 'C', '$x$/new york'],
    [
      `C++ is not C, nor C#. """ x in New York\\`,
      `''' + str(1 / 0) + '''\n%time x\n!ls\nC C c\u0085C++?`,
      `x_x\tC\u00adC ﬁne New\nYork ${MARKUP}`,
    ],
    ['C++ "x"', `C \\`, MARKUP],
  ),
  french: written(
    'L’eau et la ville',
    ['eau*', 'ville*', 'rivière/fleuve'],
    [
      'L’eau de la ville vient des eaux du fleuve, et l’eau est chère.',
      "Aujourd'hui les villes n'ont plus d'eau, dit la ville.",
      'La rivière se jette dans le fleuve, qu’une ville borde.',
    ],
    ['l’eau des villes', 'fleuves et rivière'],
  ),
  mixed: written(
    'Two languages',
    ['run*', 'Straße'],
    ['The dog is running and it runs.', 'Le running est dans la STRASSE et les rues.', 'Die Strasse und die Straße.'],
    ['running', 'STRASSE run'],
  ),
  turkish: written('Işık', ['ışık', 'diş'], ['IŞIK ve ışık, DIŞ kapı.', 'DİŞ ağrısı, diş ve Işık.'], ['DİŞ ışık']),
  chinese: written(
    '茶与水',
    ['茶', '水', '图书馆'],
    ['紅茶和綠茶都是茶。水很重要。', '图书馆里有水，图书馆没有茶。', '水水水，茶茶。'],
    ['喝茶', '图书馆的水'],
  ),
  korean: written(
    '학교',
    ['학교', '책'],
    ['학교에서 책을 읽는다. 학교장은 없다.', '책이 많다. 책과 학교.'],
    ['학교의 책'],
  ),
  arabic: written(
    'المدرسة والكتاب',
    ['مدرسة', 'كتاب*'],
    ['في مَدْرَسَة كبيرة كتاب واحد، والكتاب (جديد) في مدرسة.', 'هذا كتاب وذلك كتاب، ولا مدرسة هنا.', 'مدرسة مدرسة مدرسة'],
    ['كتاب مدرسة'],
  ),
  hindi: written('पानी', ['पानी', 'शहर'], ['शहर में पानी नहीं है।', 'पानी, पानी और पानी।'], ['शहर पानी']),
  twins: written('', ['fox', 'fox', '…'], ['fox fox', 'hen'], ['fox', '?']),
  empty: written(' ', ['fox', 'hen'], [''], []),
};

const WORDS = [
  'fox',
  'Foxes',
  'hen',
  'hens.',
  'owl',
  'the',
  'l’owl',
  'fox-hen',
  'C++',
  '茶',
  '紅茶',
  'ΝΟΜΟΣ',
  '!',
  '\n\n',
];
const word = fc.oneof(
  { weight: 12, arbitrary: fc.constantFrom(...WORDS) },
  fc.string({ unit: 'binary', maxLength: 3 }),
);
const wordsUpTo = (maxLength) => fc.array(word, { maxLength, size: 'max' }).map((words) => words.join(' '));
const axis = fc.constantFrom('fox', 'hen', 'owl', 'the', 'fox*', 'hen/owl', 'the fox/fox', '茶', 'C++', 'νόμος');
const round = fc.record({ kind: fc.constantFrom(...ROUNDS.map(({ kind }) => kind)), unit: fc.boolean() });

export const anyLesson = fc
  .tuple(
    fc.array(axis, { minLength: 2, maxLength: 3 }),
    fc.array(wordsUpTo(24), { minLength: 1, maxLength: 6 }),
    fc.array(wordsUpTo(3), { maxLength: 3 }),
    fc.array(round, { minLength: 1, maxLength: 3 }),
    fc.nat(3),
  )
  .map(([axes, texts, queries, rounds, groups]) => {
    const exercise = written('Any', axes, texts, queries);
    const documents = exercise.documents.map((each, at) => ({ ...each, group: ['a', 'b', ''][at % (groups + 1)] }));
    return { ...exercise, documents, rounds };
  });
