import { corpusReport } from '../../src/corpus/report.ts';
import { queriesOf, spacesOf } from '../../src/lesson/lesson.ts';
import {
  documentsReport,
  floorReport,
  hasFloor,
  queryReport,
  singularValuesOf,
  studentsReport,
} from '../../src/lesson/report.ts';
import type { Session } from '../../src/session/session.ts';
import { lessonFor, wordVectorsFor } from '../resources.ts';
import type { ReportOptions } from './options.ts';
import { sessionFrom } from './session.ts';
import { type Report, reportText } from './tables.ts';

function reportOn(session: Session, { axes, weight = 'count', top, topics = false }: ReportOptions): Report {
  const { exercise } = session;
  const students = studentsReport(session.students);
  if (axes === 'all')
    return { ...corpusReport(exercise.documents, { weight, queries: exercise.queries, top, topics }), students };

  const space = spacesOf(exercise, wordVectorsFor(exercise))[0]!;
  const queries = queriesOf(exercise, exercise.rounds[0]!, space);
  const lesson = hasFloor(exercise) ? lessonFor(session) : undefined;
  return {
    axes: space.dimensions,
    documents: documentsReport(exercise, space),
    queries: queries.map((text) => queryReport(space, text, top)),
    ...(lesson && { floor: floorReport(lesson, lesson.stages[0]) }),
    students,
    ...(topics && { singularValues: singularValuesOf(space) }),
  };
}

export async function report(files: string[], options: ReportOptions): Promise<string> {
  const session = await sessionFrom(files, options);
  const found = reportOn(session, options);
  return options.json ? `${JSON.stringify(found, null, 2)}\n` : reportText(found, session.room.units);
}
