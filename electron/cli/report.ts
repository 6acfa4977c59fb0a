import { ENGLISH } from '../../src/base/format/language.ts';
import { translated } from '../../src/base/format/phrase.ts';
import { queriesFor, spaceOf } from '../../src/engine/lesson.ts';
import { corpusReport } from '../../src/features/corpus/report.ts';
import type { Session } from '../../src/model/session/schema.ts';
import { languageTagOf } from '../../src/model/session/session.ts';
import { classroomOf } from '../../src/script/classroom.ts';
import { scriptOf } from '../../src/script/script.ts';
import {
  documentsReport,
  floorReport,
  hasFloor,
  queryReport,
  scriptReport,
  singularValuesOf,
  stagesReport,
  studentsReport,
} from '../../src/views/report.ts';
import { dataFor, language, lessonFor } from '../resources.ts';
import type { ReportOptions } from './options.ts';
import { sessionFrom } from './session.ts';
import { type Report, reportText } from './tables.ts';

function reportOn(session: Session, { axes, weight = 'count', top, topics = false, json }: ReportOptions): Report {
  const { exercise } = session;
  const students = studentsReport(session.students);
  if (axes === 'all')
    return {
      ...corpusReport(exercise.documents, { weight, queries: exercise.queries.map(({ text }) => text), top, topics }),
      students,
    };

  const space = spaceOf(exercise, exercise.rounds[0]!, dataFor(exercise));
  const queries = queriesFor(exercise, exercise.rounds[0]!, space);
  const lesson = hasFloor(exercise) ? lessonFor(session) : undefined;
  const script = json && lesson && scriptOf(lesson, session.options, session.answers.claims);
  return {
    axes: space.dimensions,
    documents: documentsReport(exercise, space),
    queries: queries.map(({ text }) => queryReport(space, text, top)),
    ...(lesson && { floor: floorReport(lesson, lesson.stages[0]) }),
    students,
    ...(topics && { singularValues: singularValuesOf(space) }),
    ...(script && { script: scriptReport(script, classroomOf(session)), stages: stagesReport(script) }),
  };
}

export async function report(files: string[], options: ReportOptions): Promise<string> {
  const session = await sessionFrom(files, options);
  // The tables' own headings are English, so only the JSON is in the lesson's language.
  const found = translated(reportOn(session, options), options.json ? language(languageTagOf(session)) : ENGLISH);
  return options.json ? `${JSON.stringify(found, null, 2)}\n` : reportText(found, session.room);
}
