export const floor = {
  'advice.ceiling': '{who}: up to {highest} high, above the ceiling.',
  'advice.ceiling-remedy': '{form, select, raw {Choose a smaller scale} other {Shorten the unit twine}}.',
  'advice.reach': '{who}: held above the reach of {reach}.',
  'advice.reach-remedy':
    '{form, select, raw {Choose a smaller scale} other {Shorten the unit twine}}, or tape the marker to a ruler.',
  'advice.off-floor': '{who}: off the clear floor.',
  'advice.off-floor-remedy':
    '{form, select, raw {Choose a smaller scale} other {Shorten the unit twine}}, or move the origin.',
  'advice.aisle': '{who}: twine across the aisle.',
  'advice.aisle-remedy': 'Close the aisle for the lesson, or use sticky notes in place of twine.',
  'advice.more-pairs': 'and {count} more',
  'advice.same-spot': '{pairs}: on one spot.',
  'advice.same-spot-remedy': 'Let one person hold both markers.',
  'advice.crowded': '{pairs}: under {least} apart, the closest only {gap}.',
  'advice.crowded-remedy':
    'Stand on opposite sides and hold the markers at arm’s length, or {form, select, raw {choose a larger scale} other {lengthen the unit twine}}.',
  'advice.small-room': 'This floor is too small. The smallest plan needs {sides}.',
  'advice.small-room-remedy': 'Move furniture, use a corridor, or plot it on a table with sticky notes.',
  'advice.step-back': '{who}: on the floor, close to a neighbour.',
  'advice.step-back-remedy': 'Put the marker down and step back. The slip says so.',
  'advice.query': '{queries}: off the floor or out of reach.',
  'advice.query-remedy': 'Ask a shorter query, or show this one on the projector only.',

  'stage.windowed': '{round}, window {window}',
  'stage.unit-of': '{round}, unit length',
  'stage.raw': 'Raw counts',
  'stage.unit': 'Unit length',
  'stage.raw-of': '{round}, raw',

  'exercise.untitled': 'My texts',

  'axis.unused': 'unused',

  'item.document': 'Doc {number, number}',

  'job.holder': 'Holder',
  'job.holder-duty': 'Stand at your team’s spot and hold the marker at the end of the twine.',
  'job.calculator': 'Calculator',
  'job.calculator-duty': 'Count too, then check your team’s arithmetic.',
  'job.counter': 'Counter',
  'job.counter-duty': 'Count on your own, then compare with your team.',
  'job.carrier': 'Query carrier',
  'job.carrier-duty': 'Count too, then carry each query to its spot.',
  'job.measurer': 'Measurer',
  'job.measurer-duty': 'Count too, then run the tape from each query to the markers.',
  'job.voter': 'Voter',
  'job.voter-duty': 'Count with your seating block, and vote on each query from your seat.',
  'job.nameless': 'Student {number}',
} as const;
