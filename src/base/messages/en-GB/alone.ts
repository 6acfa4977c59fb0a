export const alone = {
  'alone.why.pairs': 'Write down one idea.',
  'alone.counting.lead': 'Mark the words in your text, and count each one.',
  'alone.document.plot': 'Go along each axis in turn, as far as its count.',
  'alone.spots.mark': 'Mark your text’s point on the grid.',
  'alone.spots.height': 'Then give it its height.',
  'alone.query.measure-on-paper': 'The query is at {point}. Does your choice still look the nearest?',
  'alone.own-unit.sheet': 'Two decimal places are enough.',
  'alone.sphere.lead-on-paper': 'Each point has slid along its own line.',
  'alone.opening.guess': 'Write down your guess.',
} as const;
