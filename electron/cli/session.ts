import { basename } from 'node:path';
import { isExported, openExported } from '../../src/app/open-exported.ts';
import { dealClass } from '../../src/app/session/class-edits.ts';
import { changed } from '../../src/base/changes.ts';
import { UserError } from '../../src/base/errors.ts';
import { rebalance } from '../../src/engine/teams/deal.ts';
import { adopt } from '../../src/features/import/adopt.ts';
import { splitSources } from '../../src/features/import/split.ts';
import { queriesOf } from '../../src/model/exercise/exercise.ts';
import { MOST_DOCUMENTS } from '../../src/model/exercise/limits.ts';
import type { Exercise } from '../../src/model/exercise/schema.ts';
import { changedRoom } from '../../src/model/room/aisle.ts';
import { DEFAULT_ROOM } from '../../src/model/room/room.ts';
import type { Room } from '../../src/model/room/schema.ts';
import type { Session } from '../../src/model/session/schema.ts';
import { newSession } from '../../src/model/session/session.ts';
import { files as disk } from '../files.ts';
import { readSources } from '../reading/texts.ts';
import { builtIn, builtInIds, lessonFor } from '../resources.ts';
import * as resources from '../resources.ts';
import { notesOnNames, notesOnTexts, pendingNotes } from './notes.ts';
import type { ExerciseOptions } from './options.ts';

async function opened(files: string[], { axes, encoding, language }: ExerciseOptions): Promise<Session> {
  const fresh = (exercise: Exercise) => newSession(exercise, DEFAULT_ROOM, Date.now());
  if (!files[0])
    return fresh(
      builtInIds()
        .map((id) => builtIn(id))
        .find((each) => language && each.language === language) ?? builtIn(),
    );
  if (isExported(files[0])) {
    const file = await openExported(files[0], { files: disk, resources });
    return 'session' in file ? file.session : fresh(file.exercise);
  }
  const usual = builtIn();
  const split = splitSources(await readSources(files, { encoding }), {}, Array.isArray(axes) ? axes : usual.axes);
  pendingNotes.push(notesOnTexts(split, files.length === 1 ? basename(files[0]) : 'these files'));
  return fresh(adopt(split, usual, usual, resources.language(language ?? '')));
}

function exerciseWith(exercise: Exercise, { axes, query, weight, language }: ExerciseOptions): Exercise {
  const queries = query && queriesOf(query);
  const given = Array.isArray(axes) ? axes : undefined;
  const chosen = weight ? [{ kind: weight, unit: true }] : exercise.rounds;
  const rounds = chosen.map((round) => ({
    ...round,
    ...(given && { axes: undefined }),
    ...(queries && { queries }),
  }));
  return changed(exercise, { axes: given, queries, rounds, language });
}

function roomWith(room: Room, { room: sides, ceiling, reach, tile, scale, twine, floor }: ExerciseOptions): Room {
  return changedRoom(room, {
    noFloor: floor === false || undefined,
    units: (sides?.[0] ?? scale ?? twine ?? tile ?? reach ?? ceiling)?.units,
    width: sides?.[0].metres,
    depth: sides?.[1].metres,
    ceiling: ceiling?.metres,
    reach: reach?.metres,
    tile: tile?.metres,
    scale: scale?.metres,
    twine: twine?.metres,
  });
}

async function namesFrom({ roster, students, encoding }: ExerciseOptions): Promise<string[] | undefined> {
  if (roster === undefined) return students === undefined ? undefined : Array<string>(students).fill('');
  const [{ readRosterFile }, { readRoster, studentNames }] = await Promise.all([
    import('../reading/roster.ts'),
    import('../../src/features/import/roster.ts'),
  ]);
  const name = basename(roster);
  const { rows, ...read } = await readRosterFile(roster, encoding);
  const preview = readRoster(rows, name);
  pendingNotes.push(notesOnNames({ ...preview, ...read }, name));
  return studentNames(preview, name);
}

/** The session that the files and options describe. It is never saved, and may hold more than a floor could. */
export async function sessionFrom(files: string[], options: ExerciseOptions): Promise<Session> {
  const base = await opened(files, options);
  const session = {
    ...base,
    exercise: exerciseWith(base.exercise, options),
    room: roomWith(base.room, options),
    options: changed(base.options, { minutes: options.minutes }),
  };
  const names = await namesFrom(options);
  if (names && session.exercise.documents.length > MOST_DOCUMENTS) {
    throw new UserError(`--roster and --students need a floor, which holds at most ${MOST_DOCUMENTS} documents.`);
  }
  if (names) return { ...session, students: dealClass(names, lessonFor(session)) };
  if (session.students.length === 0) return session;
  const { length } = lessonFor(session).assignable;
  return length === lessonFor(base).assignable.length
    ? session
    : { ...session, students: rebalance(session.students, length) };
}
