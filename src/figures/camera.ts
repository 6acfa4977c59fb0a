export const VIEWS = ['perspective', 'top', 'side'] as const;

/** Angles are degrees from the view's own resting place, so zero is always the view as designed. */
export interface Camera {
  view: (typeof VIEWS)[number];
  yaw: number;
  pitch: number;
  zoom: number;
}

export const RESTING: Camera = { view: 'perspective', yaw: 0, pitch: 0, zoom: 1 };
