import { closeUp } from '../lesson/plots.ts';
import type { Audience } from './audience.ts';
import * as floor from './floor-slides.ts';
import * as opening from './opening-slides.ts';
import { query } from './query-slides.ts';
import type { Step } from './script.ts';
import type { Slide } from './slide.ts';

function pictureOf(audience: Audience, step: Step): opening.Picture {
  const { scene } = step;
  switch (scene.kind) {
    case 'welcome':
    case 'rules':
    case 'teams':
    case 'count':
      return opening[scene.kind](audience, step);
    case 'claim':
    case 'words':
    case 'walk':
      return opening[scene.kind](audience, step, scene.item);
    case 'everyone':
      return floor.everyone(audience, step);
    case 'doubling':
    case 'formula':
      return floor[scene.kind](audience, step, scene.item);
    case 'neighbours':
    case 'exit':
      return floor[scene.kind](audience, step, scene.revealed);
    case 'idea':
      return floor.idea(audience, step, scene.next);
    case 'query':
      return query(audience, step, scene.text, scene.phase);
  }
}

export function slideOf(audience: Audience, step: Step): Slide {
  // The section's own name would announce the remedy while the class is still meeting the problem.
  const kicker = step.scene.kind === 'doubling' ? 'A problem' : step.scene.kind === 'idea' ? 'The idea' : step.section;
  const picture = pictureOf(audience, step);
  // The walk to the sphere keeps the whole floor in view, so that it shows who goes in and who goes out.
  return { kicker, ...picture, ...(picture.plot && step.scene.kind !== 'everyone' && { plot: closeUp(picture.plot) }) };
}
