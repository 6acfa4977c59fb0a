import { type Exercise, MOST_DOCUMENTS } from '../exercise/exercise.ts';
import type { Spot } from '../floor/plan.ts';
import { nameOf, type Student } from '../roster/student.ts';
import { ask, ranking } from '../rounds/answer.ts';
import type { Space } from '../rounds/space.ts';
import { tally } from '../text/count.ts';
import { chordOf, degreesOf } from '../vectors/measures.ts';
import { sparseFrom } from '../vectors/sparse.ts';
import { topSingular } from '../vectors/svd.ts';
import { unit } from '../vectors/vector.ts';
import { formsOf, type Lesson, type Stage } from './lesson.ts';
import { adviceFor } from './positions.ts';

export function queryReport(space: Space, text: string, top?: number) {
  const answer = ask(space, text);
  return {
    text,
    raw: ranking(answer, 'distance')
      .slice(0, top)
      .map(({ item, rank, distance }) => ({ document: item.number, rank, distance })),
    unit: ranking(answer, 'cosine')
      .slice(0, top)
      .map(({ item, rank, cosine }) => ({
        document: item.number,
        rank,
        distance: chordOf(cosine),
        cosine,
        degrees: degreesOf(cosine),
      })),
    ...(answer.remark && { remark: answer.remark }),
  };
}

export function documentsReport(exercise: Exercise, space: Space) {
  const axes = exercise.rounds[0]!.axes ?? exercise.axes;
  return space.items.map(({ number, kind, label, title, vector }) => {
    const text = kind === 'document' ? exercise.documents[number - 1]!.text : label;
    return {
      number,
      title: title || (kind === 'document' ? '' : label),
      text,
      ...(kind === 'word' && { word: label }),
      counts: exercise.rounds[0]!.kind === 'count' ? vector : tally(text, axes).counts,
      point: vector,
      unit: unit(vector),
    };
  });
}

/** Of the matrix of unit rows. */
export function singularValuesOf(space: Space): number[] {
  return topSingular(sparseFrom(space.items.map((item) => unit(item.vector) ?? item.vector)), 3).values;
}

export function hasFloor({ axes, documents }: Exercise): boolean {
  return axes.length <= 3 && documents.length <= MOST_DOCUMENTS;
}

export function floorReport(lesson: Lesson, stage: Stage) {
  const { plan } = stage;
  const spots = (some: Spot[]) =>
    some.map(({ item, point: [x, y, height], twine }) => ({ document: item, x, y, height, twine }));
  const advice = formsOf(lesson, stage).flatMap((form) =>
    adviceFor(form).map((each) => ({ ...each, said: `${form.name}. ${each.text} ${each.remedy}` })),
  );
  const said = (level: string) => advice.filter((each) => each.level === level).map((each) => each.said);
  return {
    metresPerCount: plan.metresPerUnit,
    unitTwine: plan.unitTwine,
    origin: { corner: plan.tape.corner, x: plan.tape.inset[0], y: plan.tape.inset[1] },
    warnings: said('warning'),
    tips: said('tip'),
    raw: spots(plan.raw),
    unit: spots(plan.unit),
  };
}

export function studentsReport(students: readonly Student[]) {
  return students
    .filter((student) => !student.absent)
    .map((student) => ({ name: nameOf(student), document: student.document, role: student.role }));
}
