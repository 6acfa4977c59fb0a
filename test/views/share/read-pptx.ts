import { DOMParser, onErrorStopParsing } from '@xmldom/xmldom';
import { strFromU8, unzipSync } from 'fflate';
import { posix } from 'node:path';

const all = (node, tag) => Array.from(node.getElementsByTagName(tag));
const textOf = (shape) =>
  all(shape, 'a:p')
    .map((paragraph) => paragraph.textContent)
    .join('\n');

/** Throws if a part is not well formed, or if a link leads nowhere. */
export function readPptx(bytes) {
  const files = unzipSync(bytes);
  const parts = Object.fromEntries(
    Object.entries(files)
      .filter(([path]) => !path.endsWith('.png'))
      .map(([path, file]) => [
        path,
        new DOMParser({ onError: onErrorStopParsing }).parseFromString(strFromU8(file), 'text/xml'),
      ]),
  );
  const linksOf = (path) =>
    all(parts[path.replace(/[^/]*$/, '_rels/$&.rels')], 'Relationship').map((link) => {
      const target = posix.join(posix.dirname(path), link.getAttribute('Target'));
      if (!files[target]) throw new Error(`${path} links to ${target}`);
      return { id: link.getAttribute('Id'), target };
    });
  const linked = (path, id) => linksOf(path).find((link) => link.id === id).target;
  const beside = (path, folder) => parts[linksOf(path).find(({ target }) => target.includes(folder)).target];
  const placesIn = (part) =>
    all(part, 'p:ph').map((place) => (place.getAttribute('type') ?? '') + (place.getAttribute('idx') ?? ''));
  for (const path in files) if (path.endsWith('.rels')) linksOf(path.replace(/_rels\/(.*)\.rels$/, '$1'));

  const slides = all(parts['ppt/presentation.xml'], 'p:sldId').map((entry) => {
    const path = linked('ppt/presentation.xml', entry.getAttribute('r:id'));
    const [heading, kicker, ...texts] = all(parts[path], 'p:sp').map(textOf);
    const pictures = all(parts[path], 'p:pic').map((picture) => ({
      description: all(picture, 'p:cNvPr')[0].getAttribute('descr'),
      png: files[linked(path, all(picture, 'a:blip')[0].getAttribute('r:embed'))],
    }));
    const [places, layout] = [parts[path], beside(path, 'slideLayouts')].map(placesIn);
    return { heading, kicker, texts, pictures, places, layout, notes: textOf(beside(path, 'notesSlides')) };
  });
  const typed = all(parts['[Content_Types].xml'], 'Override').map((entry) => entry.getAttribute('PartName').slice(1));
  return { slides, typed, paths: Object.keys(files), markup: Object.values(parts).join() };
}
