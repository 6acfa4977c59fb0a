import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { teamsOf } from '../../src/engine/teams/teams.ts';
import { sessionWith, exerciseWith, FLOOR, namesOf, ROOMS, edited } from '../samples.ts';

const classOf = (size, exercise = FLOOR, room = ROOMS.classroom) =>
  edited(sessionWith(exercise, room), { type: 'set-class', names: namesOf(size) });
const ofSize = (documents) =>
  exerciseWith(Array.from({ length: documents }, (_, at) => [at % 4, Math.floor(at / 4), at % 3]));
const roles = (session) =>
  Object.fromEntries(
    Object.entries(Object.groupBy(session.students, (student) => student.role)).map(([role, all]) => [
      role,
      all.length,
    ]),
  );
const documentsOf = (session) => session.students.map((student) => student.document);
const spread = (sizes) => Math.max(...sizes) - Math.min(...sizes);

function expectStaffed(students, documents) {
  const present = students.filter((student) => !student.absent);
  for (const student of students) expect(student.document >= 1 && student.document <= documents).toBe(true);
  for (let document = 1; document <= documents; document++) {
    const team = present.filter((student) => student.document === document);
    expect(team.filter((student) => student.role === 'holder')).toHaveLength(Math.min(1, team.length));
  }
  const spare = present.filter((student) => student.role !== 'holder').length;
  const officials = present.filter((student) => student.role === 'carrier' || student.role === 'measurer');
  expect(new Set(officials.map((student) => student.role)).size).toBe(officials.length);
  if (!students.some((student) => student.need)) expect(officials).toHaveLength(Math.min(2, spare));
}

test('five students leave one document to an object', () => {
  const session = classOf(5);
  expect(roles(session)).toEqual({ holder: 5 });
  expect(teamsOf(session.students, 6).map((team) => team.members.length)).toEqual([1, 1, 1, 1, 1, 0]);
});

test('28 students form teams, and 120 fill seating blocks', () => {
  expect(roles(classOf(28))).toEqual({ holder: 6, calculator: 6, counter: 14, carrier: 1, measurer: 1 });
  expect(roles(classOf(120))).toEqual({ holder: 6, calculator: 6, counter: 12, carrier: 1, measurer: 1, voter: 94 });
});

test.each(Object.keys(ROOMS))('in the %s a seated student holds Doc 4, and still does after a shuffle', (name) => {
  for (const size of [5, 28]) {
    const seated = edited(classOf(size, FLOOR, ROOMS[name]), {
      type: 'edit-student',
      id: 1,
      changes: { need: 'seated' },
    });
    for (const session of [seated, edited(seated, { type: 'shuffle', seed: 0.3 })]) {
      expect(session.students[0]).toMatchObject({ document: 4, role: 'holder' });
    }
  }
});

test('however many students are seated, none is sent to a marker above a chair’s reach', () => {
  const needs = [1, 2, 3, 4, 5, 6].map((id) => ({ type: 'edit-student', id, changes: { need: 'seated' } }));
  const seated = edited(classOf(28), ...needs);
  for (const session of [seated, edited(seated, { type: 'shuffle', seed: 0.7 })]) {
    const holders = session.students.filter((student) => student.need && student.role === 'holder');
    expect(holders.map((student) => student.document).sort()).toEqual([2, 4, 5]);
  }
});

test('an absent holder’s job passes to a teammate', () => {
  const { students } = edited(classOf(28), { type: 'edit-student', id: 1, changes: { absent: true } });
  expect(teamsOf(students, 6)[0].members.map((student) => student.role)).toEqual([
    'holder',
    'calculator',
    'counter',
    'counter',
  ]);
});

test('somebody marked absent by mistake comes back to the same jobs', () => {
  const session = classOf(28);
  for (const { id } of session.students) {
    const back = edited(session, ...[true, false].map((absent) => ({ type: 'edit-student', id, changes: { absent } })));
    expect(documentsOf(back)).toEqual(documentsOf(session));
    expect(roles(back)).toEqual(roles(session));
    expect(back.students[id - 1]).toEqual(session.students[id - 1]);
  }
});

test('teams follow their documents when those are moved or removed', () => {
  const session = classOf(12);
  expect(documentsOf(edited(session, { type: 'move-document', number: 1, to: 3 })).slice(0, 4)).toEqual([3, 1, 2, 4]);
  const removed = edited(session, { type: 'remove-document', number: 2 });
  expect(documentsOf(removed).slice(2, 6)).toEqual([2, 3, 4, 5]);
  expectStaffed(removed.students, 5);
});

test('a fresh deal gives everybody a document and a job, in teams within one of each other', async () => {
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 150 }),
      fc.integer({ min: 1, max: 14 }),
      fc.double({ min: 0, max: 1, noNaN: true }),
      fc.uniqueArray(fc.integer({ min: 1, max: 150 }), { maxLength: 8 }),
      (size, documents, seed, seated) => {
        const needs = seated.map((id) => ({ type: 'edit-student', id, changes: { need: 'space' } }));
        const { students } = edited(classOf(size, ofSize(documents)), ...needs, { type: 'shuffle', seed });
        expect(students.map((student) => student.name)).toEqual(namesOf(size));
        expectStaffed(students, documents);
        const teams = teamsOf(students, documents);
        expect(
          spread(teams.map((team) => students.filter((student) => student.document === team.document).length)),
        ).toBeLessThanOrEqual(1);
        if (seated.length === 0)
          expect(spread(teams.map((team) => team.members.length + team.voters.length))).toBeLessThanOrEqual(1);
      },
    ),
    { numRuns: 200 },
  );
});

test('absences and latecomers change nobody else’s document, and leave no job vacant', async () => {
  const event = fc.oneof(
    fc.record({
      type: fc.constant('edit-student'),
      id: fc.integer({ min: 1, max: 45 }),
      changes: fc.record({ absent: fc.boolean() }),
    }),
    fc.constant({ type: 'admit', name: 'Late' }),
  );
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 45 }), fc.array(event, { maxLength: 25, size: 'max' }), (size, events) => {
      let session = classOf(size);
      for (const each of events) {
        const before = documentsOf(session);
        session = edited(session, each);
        expect(documentsOf(session).slice(0, before.length)).toEqual(before);
        expectStaffed(session.students, 6);
      }
    }),
  );
});
