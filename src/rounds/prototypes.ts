import type { Document } from '../exercise/exercise.ts';
import { figure, listed } from '../phrases.ts';
import { fold } from '../text/characters.ts';
import { mean } from '../vectors/vector.ts';
import { fullName, type Item, type Material, type Placement, type Round, type Space } from './space.ts';
import { weightedSpace } from './weighted.ts';

const NO_GROUPS = 'No text has a group yet, so there is no mean to join.';
const MOST_HELD_OUT = 6;
const MOST_ADDED = 6;

const groupOf = (document: Document) => fold(document.group?.trim() ?? '');

function prototypeSpace(material: Material): Space {
  const { documents } = material;
  const counts = weightedSpace('count', material);
  const membersOf = (group: string) => counts.items.filter((item) => groupOf(documents[item.number - 1]!) === group);
  const groups = [...new Set(documents.map(groupOf))].filter(Boolean).map(membersOf);
  const markers = groups.map((members, at): Item => {
    const vectors = members.map((member) => member.vector);
    return {
      number: documents.length + at + 1,
      kind: 'marker',
      label: `The ${documents[members[0]!.number - 1]!.group!.trim()} mean`,
      title: '',
      vector: mean(vectors, counts.dimensions.length),
    };
  });
  if (markers.length === 0)
    return { ...counts, remark: NO_GROUPS, place: (query) => ({ remark: NO_GROUPS, ...counts.place(query) }) };

  /** A document can be asked for by name, since its whole text is too long to be a query. */
  function place(query: string): Placement {
    const asked = fold(query.trim());
    const named = counts.items.find((item) => [item.label, fullName(item)].some((name) => fold(name.trim()) === asked));
    const placed = named ? { vector: named.vector, working: counts.working(named) } : counts.place(query);
    return { ...placed, among: markers.map((marker) => marker.number) };
  }

  function averaging(marker: Item) {
    const members = groups[markers.indexOf(marker)]!;
    const labels = members.map((member) => member.label);
    const sums = counts.dimensions.map((label, axis) => {
      const parts = members.map((member) => member.vector[axis]!);
      const total = parts.length > MOST_ADDED ? parts.reduce((a, b) => a + b) : `(${parts.join(' + ')})`;
      return { label, sum: `${total} ÷ ${members.length} = ${figure(marker.vector[axis]!)}` };
    });
    return [{ label: 'Group', sum: listed(labels, 4) }, ...sums];
  }

  const heldOut = membersOf('').slice(0, MOST_HELD_OUT);
  return {
    ...counts,
    items: [...counts.items, ...markers],
    measures: ['cosine', 'distance'],
    place,
    working: (item) => (item.kind === 'marker' ? averaging(item) : counts.working(item)),
    ...(heldOut.length > 0 && { queries: heldOut.map((item) => item.label) }),
  };
}

export const prototypes: Round = {
  name: 'Prototypes',
  idea: 'Let one marker speak for a whole group. A new text joins the nearest marker.',
  formula: ['mean = sum of the group ÷ its size'],
  say: 'Each group averages its coordinates, an axis at a time, and puts an object there. A text with no group is held out: it has no say in any mean, so it is a fair test.',
  mistakes: ['Putting a held-out text into a mean.', 'Joining the nearest person, not the nearest mean.'],
  space: prototypeSpace,
};
