export const MOST_DOCUMENTS = 60;
export const MOST_QUERIES = 30;
export const LONGEST_TEXT = 50_000;
export const LONGEST_LINE = 500;

export const MEASURES = ['distance', 'dot', 'cosine', 'jaccard'] as const;
export type Measure = (typeof MEASURES)[number];

export const MOST_ADDED_STEPS = 100;
export const LONGEST_STEP_TEXT = 2000;
export const MOST_CHOICES = 6;
/** In bytes: of one image, and of all the images of an exercise. */
export const LARGEST_IMAGE = 2_000_000;
export const ALL_IMAGES = 6_000_000;
export const IMAGE_TYPES = ['image/png', 'image/jpeg', 'image/svg+xml'];
export const STEP_SECONDS = { least: 5, most: 3600 };
export const MOST_MOVES = 400;
