export const steps = {
  'counting.title': 'Count your own text',
  'counting.time': 'Time',
  'counting.say':
    'Everybody counts alone, and then each team agrees on one answer. A team that finishes starts on the next text.',
  'counting.lead': 'Ring the words in your text. Write the counts in its row on your sheet.',
  'counting.say-lecture':
    'Each seating block counts its own team’s text. Neighbours compare, and whoever finishes starts on the next text.',

  'document.answer': '{label} is at {point}.',
  'document.miscount': '{counts}: {cause}.',
  'document.words-title': '{label}: the words',
  'document.you-counted': 'You counted',
  'document.text-has': 'The text has',
  'document.words-say':
    'Count the marked words of {label} aloud. Where somebody differs, ask which rule they used: a program needs its rule written down too.',
  'document.walk-title': '{label} goes to {point}',
  'document.walk': 'The point is the marker, not the person. The twine runs straight to it from the origin.',
  'document.walk-say':
    'The holder of {label} walks one axis at a time while the class calls the counts. Rig this one string slowly, since every other team will copy it.',
  'document.swapping': 'Swapping the first two axes.',
  'document.plot': 'Mark it on your grid. Write any height beside it.',
  'document.plot-say': 'Follow the arrows to {label}, one axis at a time. The grid is this picture seen from above.',

  'spot.on-the-floor': 'on the floor',
  'spot.step-back': 'Put the marker down, and step back.',
  'spot.no-direction': 'no direction',

  'doubling.title': 'Say it all twice',
  'doubling.answer': 'It moves from {once} to {twice}, straight away from the origin.',
  'doubling.lead': 'Paste {label} twice. It says nothing new.',
  'doubling.once': 'Once',
  'doubling.twice': 'Twice',
  'doubling.moves': 'Yet the copy lands {gap} away.',
  'doubling.say':
    'Send a second person from the team of {label} to {point}. Have the class sight along the twine from the origin, and say what they notice.',
  'doubling.mistake': 'Proposing to cut every text to one length, which throws words away.',
  'doubling.say-on-paper':
    'Have everybody mark {point} on their grid, and lay a pencil from the origin through {label}. Ask what they notice.',

  'exit.what-decided': 'In one sentence: what decided the last ranking?',
  'exit.heading': 'Before you go',
  'exit.say':
    'Everybody writes an answer on the back of their sheet. Collect the sheets if you want to see who has it.',
  'exit.answer-title': 'The answer',
  'exit.explain': 'Explain to a friend who missed today why a search engine compares directions, and not distances.',
  'exit.explained':
    'Distance grows with the length of a text. Direction depends only on its mix of words, so a short query can match a long text.',
  'exit.answer-say': 'Have two students read theirs out, and set them beside this one.',

  'formula.title': 'Keep the direction, drop the length',
  'formula.length': 'length = √({squares})',
  'formula.unit': 'unit vector = vector ÷ length',
  'formula.say':
    'A vector’s length is its distance from the origin, by Pythagoras. Divide every count by it, and the point slides along its own line until it is 1 away.',
  'formula.sum': 'Dividing by the sum of the counts.',
  'formula.root': 'Forgetting the square root.',
  'formula.one': 'length 1',
  'formula.name': 'This is normalising. Every length becomes 1.',

  'idea.title': 'The idea',

  'neighbours.title': 'Who is near whom?',
  'neighbours.answer': 'Closest: {pairs}.',
  'neighbours.mistake': 'Forgetting the height. Two points can be side by side and far apart.',
  'neighbours.lead': 'The counts put {first} beside {second}. Would a reader have?',
  'neighbours.question': 'Point at the marker nearest to yours. Read its text: is it about the same thing as yours?',
  'neighbours.say': 'Hear one pair that agrees about its subject, and ask whether any pair does not.',
  'neighbours.closest': 'The closest pairs',
  'neighbours.closest-say':
    'Nobody told the counts what the texts mean. Ask what {first} and {second} share that the axes can see, and what they miss.',
  'neighbours.question-on-paper':
    'Which point is nearest to yours? Read its text: is it about the same thing as yours?',
  'neighbours.say-lecture':
    'Ask each seating block to name its text’s nearest neighbour from the screen, and to read both on the sheet. Hear one pair that fits and one that does not.',

  'query.predict-say':
    'Everybody counts {query}, finds its point and writes down a number. Only then take the vote: this one is about nearness alone.',
  'query.measure-say':
    'The tape runs from marker to marker, through the air. Type in both readings, and let the class say who has won.',
  'query.reveal-say':
    'Ask what {now} has in common with {query}, and whether somebody who typed that would be content.',
  'query.measure': 'Carrier: go to {point}. Measurer: run the tape to the two favourites.',
  'query.reading': '{length} to {label}',
  'query.change-say':
    'The texts and the query are as they were. Ask which is the better answer, {before} or {now}, and what made the difference.',
  'query.along-floor': 'Measuring along the floor, which leaves out the height.',
  'query.title': '{phase, select, best {Judge} predict {Predict} measure {Measure} other {Reveal}} {query}',

  'section.question': 'The question',

  'rules.title': 'Keep just {axes, plural, =2 {two} other {three}} words',
  'rules.say':
    'Count the marked words aloud together. A real engine keeps every word, and we keep as many as we can draw.',
  'rules.answer': 'The example is at {point}.',

  'teams.stand-in': 'An object stands in',
  'teams.official': '{job}: {name}',
  'teams.block': 'with seating block {block}',
  'teams.people': '{count, plural, one {# person} other {# people}}',
  'teams.more': 'and {count} more',
  'teams.heading': 'Find your {what, select, team {team} word {word} other {document}}',
  'teams.number': 'The number is on your sheet.',
  'teams.title': 'Teams',
  'teams.say': 'Each sheet marks its owner’s text. Teams gather now, so that they can compare counts.',
  'teams.say-lecture':
    'The named teams come to the front. Everybody else writes down the number of their seating block’s text, and does each step from their seat.',

  'walk.moves-nobody': 'This round moves nobody: only the scale changes.',
  'walk.move': '{label}: {move}',
  'walk.say': 'Ask who has a new nearest neighbour, and what brought them together.',
  'walk.sphere-mistake': 'Walking in without changing height. The marker follows the twine.',
  'walk.title': 'Everybody to their places',
  'walk.means': 'Each group puts an object on its mean.',
  'walk.raw': 'Go to your new spot, and check it against your slip.',
  'walk.slide': 'Keep your direction, and take {length} of twine.',
  'walk.aim': 'Aim {length} of twine in your new direction. Your slip has the spot.',
  'walk.title-on-paper': 'The new points',
  'walk.likeness': 'How alike are they? {measure}',
  'walk.normalised': 'Normalised, they differ only in direction.',
  'walk.check': 'Which two are most alike?',
  'walk.slide-say': 'This round ranks by cosine, and distance agrees with cosine only when every length is the same.',

  'welcome.title': 'Welcome',
  'welcome.lead': 'Today, you are the documents.',
  'welcome.say':
    'Stand on the origin, and point along {x} and then along {y}. Today each text becomes a place in this room.',
  'welcome.say-on-paper':
    'Check that everybody has the sheet, and can find its grid: {x} runs across it, and {y} up it.',

  'own-query.title': 'Make your text win',
  'own-query.question': 'Write the shortest query that your own text would win.',
  'own-query.say':
    'Run three of them under “Try a query”. Ask who needed the longest query, and what their text has in common with the others that did.',
  'own-query.answer': 'A text with high counts needs a long query, because a short query lands near the origin.',

  'own-sentence.title': 'Write to a point',
  'own-sentence.question': 'Write a true sentence that lands on {point}. Then write its opposite, on the same point.',
  'own-sentence.say': 'Type two of the pairs under “Place a sentence”, and let the class watch them land together.',
  'own-sentence.answer':
    'Adding “not”, or changing the order, moves nothing. The counts see subject, and never what is said about it.',

  'another-axis.title': 'One more axis',
  'another-axis.question':
    '{first} and {second} are the closest pair. Which extra word, as an axis, would part them most? Count it in both.',
  'another-axis.say':
    'Take three words, with their counts in {first} and {second}. Ask why a word that both texts use equally is no help, however common it is.',
  'another-axis.answer': 'Any word that one uses often and the other never. Its gap is squared and added to the rest.',

  'cosine.formula': 'cosine = dot product ÷ both lengths',
  'cosine.title': 'Cosine similarity',
  'cosine.lead': '1 is the same direction. 0 is a right angle: no word in common.',
  'cosine.higher': 'Now higher is better.',
  'cosine.say':
    'Dividing by both lengths is normalising again. What is left is the cosine of {degrees}°, which any calculator will confirm.',
  'cosine.mistake': 'Still looking for the lowest number, as with distance.',

  'own-cosine.question': 'Work out the cosine of your own text with {query}.',
  'own-cosine.title': 'Your own cosine',
  'own-cosine.dot-hint': 'Multiply your count by the query’s on each axis, and add the results.',
  'own-cosine.hint': 'Divide the dot product by your length, and then by the query’s, which is {length}.',
  'own-cosine.length': 'The query is at {point}, and its length is {length}.',
  'own-cosine.say':
    'The team of {label} can do a neighbour’s. Then have the teams call out their results from the highest down.',
  'own-cosine.mistake': 'A result above 1, from dividing by one length only.',

  'angle.title': 'Two strings make an angle',
  'angle.title-on-paper': 'Two lines make an angle',
  'angle.lead': 'With every length the same, only the angle is left.',
  'angle.nearer': 'The smaller the angle, the nearer the two ends.',
  'angle.size': '{label} is {degrees}° from the query.',
  'angle.say':
    'Have the carrier, at {query}, and the holder of {label} pull their twine tight. Hold a sheet of card against both at the origin: that flat wedge is this picture.',
  'angle.say-on-paper':
    'Any two lines from the origin lie in one flat wedge, however many axes there are. This is the wedge of {query} and {label}.',

  'dot.title': 'The dot product',
  'dot.query': 'Query',
  'dot.lead': 'A program has no protractor. It multiplies the counts, axis by axis, and adds.',
  'dot.meaning': 'Only a word that both use adds anything.',
  'dot.say':
    'Have the class call out each product. Then ask what pasting {label} in twice would do to the total: the old trouble is back, and the next step removes it.',

  'order.title': 'Cosine agrees with the tape',
  'order.title-on-paper': 'Cosine agrees with the distance',
  'order.lead': 'As the angle grows, the gap grows and the cosine falls. The order is the same.',
  'order.say':
    'Run a finger down each column. An engine never has to move anybody: it ranks the raw counts by cosine, and gets this very order.',

  'cheating.title': 'Can it be cheated?',
  'cheating.question':
    'You want your text to come first for {query}. Which words would you add? Would saying it all ten times help?',
  'cheating.say': 'Have one team give its new counts, and let the class work out the new cosine.',
  'cheating.answer':
    'Repeating the text changes nothing. Adding words until its proportions are those of {point} brings the cosine to 1, which is why real engines look at more than words.',

  'bag.title': 'It can count',
  'bag.lead': 'Shake a text into a bag of words. The order is lost, and the counts remain.',
  'bag.say':
    'Read the sentence, then read the bag. Ask whether they could still guess its subject from the bag alone. That is the whole bet.',
  'bag.mistake': 'Thinking that the program knows what any word means. It knows only which words are the same.',

  'concept-length.title': 'Twice as long',
  'concept-length.question':
    'A page is pasted into itself, so that it says everything twice. In a search, the longer page should be…',
  'concept-length.better': 'a better match: it has more of the words',
  'concept-length.worse': 'a worse match: it is less like a short search',
  'concept-length.same': 'just as good a match',
  'concept-length.before': 'First guess',
  'concept-length.why': 'Doubling every count changes the length, and not the direction. The cosine stays the same.',
  'concept-length.say': 'This is the question that opened the lesson. Everybody answers alone first.',
  'concept-length.then': 'Ask somebody who changed their mind what changed it.',
  'concept-length.mistakes': 'A is what the dot product alone would say. B is what the raw distance said.',

  'concept-higher.title': 'Two scores',
  'concept-higher.question':
    'For one query, a short text has a cosine of 0.2 and a long text has 0.9. Which comes first?',
  'concept-higher.short': 'The short one: 0.2 is nearer than 0.9',
  'concept-higher.long': 'The long one: its angle is smaller',
  'concept-higher.depends': 'It depends on how long they are',
  'concept-higher.why': 'A higher cosine means a smaller angle. The lengths have already been divided out.',
  'concept-higher.say': 'This checks that they have let go of “lower is better”.',
  'concept-higher.then': 'Show the two angles with your arms: 26° for 0.9, and 78° for 0.2.',
  'concept-higher.mistakes': 'A reads the cosine as a distance. C forgets that it is already normalised.',

  'concept-one.title': 'A perfect score',
  'concept-one.question': 'Two texts have a cosine of exactly 1. What must be true?',
  'concept-one.proportions': 'They use the counted words in the same proportions',
  'concept-one.counts': 'They have the same counts',
  'concept-one.meaning': 'They mean the same thing',
  'concept-one.why': 'They point the same way. One can be longer, and “dog bites man” scores 1 with “man bites dog”.',
  'concept-one.say': 'This is the hardest of the three, and the one most worth talking over in pairs.',
  'concept-one.then': 'Ask for two texts that show why B is wrong, and two for C.',
  'concept-one.mistakes': 'B confuses direction with position. C credits the counts with understanding.',

  'distance.yours': 'How far is your text from {label}?',
  'distance.given': '{label} is at {point}.',
  'distance.title': 'How far is {first} from {second}?',
  'distance.lead': 'Take the gap on each axis. Square them, add, and take the root.',
  'distance.name': 'This straight line is the Euclidean distance.',
  'distance.say': 'This is Pythagoras. The flat triangle gives {level}.',
  'distance.say-upright': 'That is the base of the upright one, which gives {whole}.',
  'distance.say-tape': 'Have the measurer check it from marker to marker: the tape should read {tape}.',
  'distance.mistake': 'Adding the gaps as they are, which goes round the corners.',
  'distance.work-title': 'Now one of your own',
  'distance.work-say': 'The team that has {label} can check a neighbour’s sum.',
  'distance.check-title': 'Everybody’s distance from {label}',
  'distance.check-say': 'Ask who is farthest, and which one axis did most to put them there.',

  'work.shared': 'Shared with {query}',
  'work.point': 'Point',
  'work.total': 'Total',
  'work.your-word': 'Your word is {word}.',
  'work.title': 'Work out your own',
  'work.say': 'The team of {label} has seen its own done, and can check a neighbour’s.',

  'bias.title': 'Score by the dot product',
  'bias.question': 'Multiply your counts by those of {query}, axis by axis, and add. Who will score highest?',
  'bias.why': '{who}, with {words, number} words. Every extra word is another chance to score.',
  'bias.say':
    'This is the top half of the cosine, with nothing divided out. Everybody works out their own score before the vote.',
  'bias.then':
    'Ask whether the winner is more about {query} than the others, or only says more. What would pasting it in twice do to its score?',
  'bias.outcome': 'With shares, {count, plural, one {{who} scores highest} other {{who} tie}}.',
  'bias.again-title': 'The dot product with {query} again',
  'bias.mended': 'Saying it all twice no longer earns anything.',
  'bias.again-say': 'Ask why an engine that ranks by cosine could leave this step out.',
  'bias.cosine': 'Cosine divides by the length already, and shares change no direction.',

  'merging.filled': '{label} never says {word}, and now it scores {score} for it.',
  'merging.title': 'Which words go together?',
  'merging.question': 'Which columns are dark in the same rows? Sort the words into groups.',
  'merging.say':
    'Each cell is a word’s weight in a text. Have pairs sort the columns by the numbers alone, as if they could not read the headings.',
  'merging.answer': 'Columns that go together stand side by side: {words}.',
  'merging.merged-title': 'Merge them, and the gaps fill in',
  'merging.lead': 'Here is the matrix again, rebuilt from only {topics} topics.',
  'merging.merged-say':
    'Go back and forward between the two matrices. With so few topics, columns that went together have to become alike, and a text gets credit for its words’ partners.',

  'own-unit.question': 'Work out your own length, and then your unit vector.',
  'own-unit.length-hint': 'Square each count, add them up, and take the square root.',
  'own-unit.unit-hint': 'Divide each count by the length. No result can be more than 1.',
  'own-unit.title': 'Your own unit vector',
  'own-unit.sheet': 'Use the back of your sheet.',
  'own-unit.say':
    'Everybody does the sum, and not only the calculator. To check it, square the results and add them: that should give 1.',

  'sphere.title': 'Everybody takes the same twine',
  'sphere.title-on-paper': 'Everybody has the same length',
  'sphere.lead': 'A length of 1 is {twine} of twine. Keep your direction, and slide to that mark.',
  'sphere.lead-on-paper': 'Each point has slid along its own line. Check your unit vector.',
  'sphere.say':
    'We call {twine} one unit only to have room to stand. Once they have moved, give out the second slips to check by.',
  'sphere.say-on-paper': 'Go back a step and forward again, so that they see each point keep to its own line.',
  'sphere.seats':
    'Ask the seats to check their own sums against the table, and to call out if their team is in the wrong place.',

  'meeting.exact': 'Yes. Both are at {point}: only their lengths kept them apart.',
  'meeting.nearly': 'Not quite. They are {gap} apart, because their mix of words differs a little.',
  'meeting.title': 'Do they meet now?',
  'meeting.question': 'Normalise {query} too. Does it now land exactly on {label}?',
  'meeting.yes': 'Yes, exactly',
  'meeting.no': 'No, there is still a gap',
  'meeting.say': 'This is the question that was left open. Have them normalise {point} before they vote.',
  'meeting.then':
    'Give the carrier the same twine, and send them along the query’s direction to {label}. Ask somebody to say, in their own words, why the two were apart before.',
  'meeting.then-on-paper': 'Ask somebody to say, in their own words, why the two were apart before.',
  'meeting.answer-title': 'Does {query} meet {label}?',

  'opening.question': 'Which of these belong together, and how could a program tell?',
  'opening.say':
    'Hand out the sheets. Hear two guesses, and write them where the class can see them: the last step comes back to this.',
  'opening.guess': 'Read yours, and tell your neighbour your guess.',
  'opening.guess-title': 'First, a guess',
  'opening.guess-say':
    'Take the vote, and do not say who is right. The same question ends the lesson, and the summary shows the change.',

  'why.title': 'A search engine cannot read',
  'why.question':
    'You type a few words. It has millions of texts, and it understands none of them. How could it pick the best?',
  'why.say':
    'Give pairs half a minute, then hear two ideas. Somebody will say “look for the words”. Ask them what it should do when a thousand texts have the words.',
  'why.answer': 'It can count. Everything today is made from counts.',
  'why.pairs': 'Tell your neighbour one idea.',

  'spots.title': 'Find your own spot',
  'spots.title-on-paper': 'Plot your own point',
  'spots.mark': 'Mark your text’s point on your grid.',
  'spots.walk': 'Holders: walk there, with {length} for each count.',
  'spots.twine': 'The rest of the team: run the twine from the origin.',
  'spots.seats': 'In your seat: does your team go where you marked?',
  'spots.height': 'Write its height beside it.',
  'spots.say':
    'Send every holder at once. Keep the slips back, and correct nobody yet: a wrong spot is worth finding together.',
  'spots.say-on-paper':
    'Everybody marks their own text, and compares with somebody who has the same one. Correct nobody yet.',
  'spots.sagging': 'Letting the twine sag.',

  'claims.title': 'Call out your counts',
  'claims.lead': 'Each team gives one row. Copy the rows onto your sheet.',
  'claims.say':
    'Type each team’s numbers as it calls them, right or wrong. A wrong row gets a slide of its own after the check.',

  'matrix.title': 'All the texts, in one matrix',
  'matrix.check': 'Check your counts',
  'matrix.lead': 'A row for each text, and a column for each word.',
  'matrix.wrong': 'Look again: {who}.',
  'matrix.slips': 'Now hand each team its slip, to check its spot by.',
  'matrix.say':
    'Everybody completes the matrix on their sheet. From here on the texts are put away: this table is all that the engine keeps of them.',

  'problem.title': 'Why are they apart?',
  'problem.question': '{query} and {label} are about the same thing. So why are they {gap} apart?',
  'problem.question-nearly':
    'No text mixes the words more like {query} than {label} does. So why are they {gap} apart?',
  'problem.say':
    'Let pairs talk, and collect two or three reasons without judging any. Leave the question open: the class can answer it itself within a few minutes.',
  'problem.answer':
    '{label} simply has more words to count. Distance mixes up what a text is about with how much it says.',
  'problem.mistake': 'Blaming the choice of words. Other axes would have the same trouble.',

  'remedy.title': 'How would you mend it?',
  'remedy.question': 'What changed, and what did not? Invent a rule that puts both copies on one point.',
  'remedy.say':
    'Try each proposal on the two copies. Keep the class’s own words for the one that works, and use them on the next slide.',
  'remedy.answer':
    'The direction stayed, and the length changed. So put everybody at one length. Dividing by the number of words also works, and is worth praising.',

  'rarity.having': 'Texts with it',
  'rarity.of': '{count} of {all}',
  'rarity.title': 'The most telling word',
  'rarity.question': 'You are looking for one of these texts, and may be told one word of it. Which would help most?',
  'rarity.why':
    'The fewer texts have a word, the more it rules out. Its idf, or inverse document frequency, says how much.',
  'rarity.say': 'After the vote, take each word in turn, and have the teams whose text has it raise a hand.',
  'rarity.then': 'A text counts once here, however often it says the word. The rarest is {word}.',

  'dimensions.title': 'From {axes, plural, =2 {two} other {three}} axes to fifty thousand',
  'dimensions.lead':
    'These texts have {size, number} different words, and a library has 50,000. Give each one an axis.',
  'dimensions.same': 'Nobody can picture it, but the sums are the same. Two vectors still make one angle.',
  'dimensions.say':
    'Ask what most of the new cells hold. Then ask how many products a query of two words needs for its dot product.',
  'dimensions.answer': 'Most hold 0. It needs two, since every other product is 0. That is why search is fast.',

  'recap.title': 'How a search engine ranks',
  'recap.count': 'It counts words. A text becomes a vector, and so does a query.',
  'recap.direction': 'A vector’s direction is its mix of words. Its length is only how much it says.',
  'recap.cosine': 'Cosine compares directions: 1 for the same proportions, 0 for no word in common.',
  'recap.ranks': 'The highest cosine comes first, however long or short the text.',
  'recap.limit': 'It never sees the order of the words, or what they mean.',
  'recap.say':
    'Before you show this, ask for the steps from a text to a ranking. This is called the vector space model.',

  'vector.title': 'The counts are a point',
  'vector.lead': 'Each word is an axis. The list of counts, {point}, is the text’s vector.',
  'vector.say': 'Walk to this point yourself, one axis at a time, and call out each count as you go.',
  'vector.say-on-paper': 'Trace the arrows, one axis at a time, and call out each count as you go.',

  'window.title': 'The company of {word}: {window, plural, one {# word} other {# words}} each side',
  'window.all': 'In all',
  'window.so-far': 'So far',
  'window.last-say':
    'Add up what is left. These counts are the vector of {word}. A window stops at the end of its sentence.',
  'window.say': 'Have the class read out what is inside the window around {word}, and say which count goes up.',
} as const;
