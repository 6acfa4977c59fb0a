// The controls on the projector, which the class can see. The console shares their forms.
export const tools = {
  'projector.blank': 'The screen is blank',
  'projector.query': 'Query',
  'projector.query-keys': 'Enter keeps it, Esc goes back',
  'projector.form-keys': 'Enter closes this',
  'projector.ending': 'Press Esc again to end the lesson',
  'projector.try': 'Try a query',
  'projector.count': 'Count',
  'projector.hands': 'Hands',
  'projector.tape': 'tape',
  'projector.timer': '{action, select, pause {Pause} other {Start}}',
  'projector.extend': '+1 min',
  'projector.console': 'Console',
  'projector.end': 'End',

  'entry.counted': 'They counted',
  'entry.count-for': 'Count for {label}',
  'entry.too-many': 'Not entered. Type {count} numbers, such as {example}.',
  'entry.hands': 'Show of hands',
  'entry.hands-for': 'Hands for {name}',
  'entry.shares': 'Rough shares, or a pasted tally',
  'entry.shares-example': 'Or shares: 60% 30% 10%',
  'entry.again': 'Vote again',
  'entry.again-hint': 'Talk in pairs, then take a second vote',
  'entry.more-than-present':
    'That is {hands, plural, one {# hand} other {# hands}}, with {present, plural, one {# student} other {# students}} present.',
  'entry.tapes': 'Tape readings',
  'entry.tape-to': 'Tape to {label}',

  'tally.no-numbers': 'That has no numbers to enter.',
  'tally.too-many': 'That has {numbers} numbers, and there are {choices} choices.',
  'tally.mixed': 'Give all as counts, or all as shares such as 60%.',
  'tally.too-large': 'That is more than a class can hold.',

  'typed-length.unreadable': '{typed} is not a length such as 2.5 m, 250 cm or 8 ft 2 in.',
  'typed-length.negative': '{typed} is negative, and a length cannot be.',
  'typed-length.ambiguous': '{typed} could mean two lengths, so leave out the separator.',
  'typed-length.no-unit': '{typed} needs a unit, such as m, cm, ft or in.',
  'typed-length.range':
    'Give a length from {from} to {to}{limit, select, room {, which is all that the room allows} other {}}.',
} as const;
