import type { ProjectorView } from '../../src/protocol/views.ts';
import { watch } from '../bridge.ts';

export const { view, ready } = watch<ProjectorView>();
