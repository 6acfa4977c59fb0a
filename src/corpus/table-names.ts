/** The tables of each outlook, with the names of their files. */
export const TABLES = {
  cells: { outlook: 'matrix', name: 'Every cell that is not zero' },
  terms: { outlook: 'matrix', name: 'Each document’s top terms' },
  results: { outlook: 'search', name: 'Search results' },
  shapes: { outlook: 'switches', name: 'The effect of the switches' },
  points: { outlook: 'cloud', name: 'Each document’s place' },
  topics: { outlook: 'cloud', name: 'The topics’ terms' },
  nearest: { outlook: 'cloud', name: 'Nearest documents' },
  neighbours: { outlook: 'words', name: 'Word neighbours' },
  statistics: { outlook: 'statistics', name: 'Statistics' },
  frequencies: { outlook: 'statistics', name: 'Word frequencies' },
  duplicates: { outlook: 'statistics', name: 'Duplicate documents' },
} as const;
export type TableName = keyof typeof TABLES;
