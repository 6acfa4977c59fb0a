export const figures = {
  'cloud.low-end': 'Topic {number}, low',

  'plot.number': 'number {number}',
  'plot.unnamed': '{kind, select, query {the star} other {a point}}',
  'plot.markers': '{count, plural, =0 {no markers} one {# marker} other {# markers}}',
  'plot.sphere': 'the unit sphere',
  'plot.circle': 'the unit circle',
  'plot.summary': '{axes, plural, =2 {Flat} other {3D}} plot of {names}, with {contents}.',
  'plot.in-focus': 'in focus',
  'plot.marker':
    '{kind, select, ghost {Outline of {name}, at} query {Query: {name}, at} direction {Direction: {name}, towards} target {Target: {name}, at} other {{name}, at}} {where}.',
  'plot.link': '{kind, select, step {Step} other {Measured}} from {from} to {to}',
  'plot.steered': 'Plot. Turn it with W, A, S and D, zoom with plus and minus, and reset with 0.',
  'plot.name': 'Plot',

  'map.side': '{side, select, front {front} right {right} back {back} other {left}}',
  'map.wall': '{side, select, front {Front} right {Right} back {Back} other {Left}}',
  'map.from-edge': '{length} from the {side} edge',
  'map.along': '{length} along {name}',
  'map.no-spot': 'no spot',
  'map.in-round': '{form, select, raw {raw} other {unit}} round, {spot}',
  'map.summary':
    'Plan of a floor of {sides}, with the audience at the {side}. The origin is {origin}, and the tape has a mark every {pitch}.',
  'map.spot': '{label}: {spots}.',
  'map.audience': 'Audience',
  'map.raw-round': 'Raw round',
  'map.unit-round': 'Unit round',

  'figure.angles': 'Angles from {query}: {places}.',
  'figure.ruler': 'Distances from {query}: {places}.',
  'figure.zipf':
    'How often each word is used, against its rank. On logarithmic axes it falls in nearly a straight line.',

  'view.perspective': '3D',
  'view.top': 'Top',
  'view.side': 'Side',
  'view.reset': 'Reset the view',
  'view.name': 'View',

  'summary.sources': '({phones} by phone{hands, plural, =0 {} other {, # by hand}})',
} as const;
