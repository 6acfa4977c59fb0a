import type { ConsoleView } from '../../../src/app/audiences.ts';
import { sharingWith } from '../../../src/base/changes.ts';
import { languageFrom } from '../../../src/base/format/language.ts';
import { lessonOf } from '../../../src/engine/lesson.ts';
import { reviewOf } from '../../../src/features/authoring/review.ts';

export type Reviewed = Pick<ConsoleView, 'exercise' | 'room' | 'resourceData' | 'language'>;

let held: Reviewed | undefined;

onmessage = ({ data }: MessageEvent<Partial<Reviewed>>) => {
  const { exercise, room, resourceData, language } = (held = sharingWith(held, { ...held, ...data } as Reviewed));
  postMessage(reviewOf(lessonOf(exercise, room, resourceData), languageFrom(language)));
};
