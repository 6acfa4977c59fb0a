export const PARTS = ['cards', 'slips', 'setup', 'key', 'signs', 'coordinates', 'plot'] as const;
export type Part = (typeof PARTS)[number];

export const FORMATS = ['pdf', 'csv', 'xlsx', 'svg', 'png'] as const;
export type Format = (typeof FORMATS)[number];

/** A part's file is named for the part and its format. */
export const ABOUT: Record<Part, { name: string; use: string; formats: Format[] }> = {
  cards: { name: 'Cards', use: 'One each, at the start. No answers.', formats: ['pdf'] },
  slips: { name: 'Slips', use: 'Where to stand. Hand out after counting.', formats: ['pdf'] },
  setup: { name: 'Set-up', use: 'Floor plan, materials and twine to cut.', formats: ['pdf'] },
  key: { name: 'Key', use: 'All the answers, for you alone.', formats: ['pdf'] },
  signs: { name: 'Signs', use: 'Axes, numbers, documents and queries.', formats: ['pdf'] },
  coordinates: { name: 'Coordinates', use: 'Everybody’s spots in every round.', formats: ['pdf', 'csv', 'xlsx'] },
  plot: { name: 'Plot', use: 'A picture for your own slides.', formats: ['svg', 'png'] },
};

export const PACK_FILES = PARTS.flatMap((part) => ABOUT[part].formats.map((format) => `${part}.${format}`));
