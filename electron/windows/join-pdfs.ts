// Joins PDFs that Chromium wrote, and keeps their tags, which the PDF libraries drop when they copy pages.

/** The numbers of the objects that the joined file has in place of each part's own. */
const [CATALOG, PAGES, STRUCTURE, PARENTS, IDS] = [1, 2, 3, 4, 5];

/** A string is matched whole, so that nothing in a figure's description is taken for a reference. */
const TO_RENUMBER = /\((?:\\.|[^\\)])*\)|\b(\d+) 0 R\b|(\/StructParents?) (\d+)/gs;

/** Each object of a file, in order of number from 1, as its dictionary and whatever stream follows that. */
function objectsIn(pdf: string): [dictionary: string, stream: string][] {
  const table = Number(/startxref\s+(\d+)\s+%%EOF\s*$/.exec(pdf.slice(-60))![1]);
  const starts = [...pdf.slice(table).matchAll(/^(\d{10}) 00000 n/gm)].map(([, start]) => Number(start));
  const sorted = starts.toSorted((a, b) => a - b);
  const ends = new Map(sorted.map((start, at) => [start, sorted[at + 1] ?? table]));
  return starts.map((start) => {
    const body = pdf.slice(pdf.indexOf('\n', start) + 1, ends.get(start)! - '\nendobj\n'.length);
    const stream = body.endsWith('endstream') ? body.indexOf(' stream\n') : body.length;
    return [body.slice(0, stream), body.slice(stream)];
  });
}

const numberAfter = (key: string, dictionary: string) => Number(new RegExp(`/${key} (\\d+)`).exec(dictionary)?.[1]);
const listAfter = (key: string, dictionary: string) => new RegExp(`/${key} \\[(.*)\\]`).exec(dictionary)?.[1] ?? '';

export function joinPdfs(parts: readonly Uint8Array[]): Uint8Array {
  const written = [Buffer.from('%PDF-1.4\n%\xd3\xeb\xe9\xe1\n', 'latin1')];
  const starts: number[] = [];
  let length = written[0]!.length;
  function write(first: number, bodies: string[]): void {
    const objects = bodies.map((body, at) => {
      const object = `${first + at} 0 obj\n${body}\nendobj\n`;
      starts[first + at - 1] = length;
      length += object.length;
      return object;
    });
    written.push(Buffer.from(objects.join(''), 'latin1'));
  }

  const all = { pages: [] as string[], documents: [] as string[], parents: [] as string[], ids: [] as string[] };
  let [last, keys, count, catalog, info] = [IDS, 0, 0, '', 0];
  parts.forEach((bytes, part) => {
    const pdf = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
    const objects = objectsIn(pdf);
    const trailer = pdf.slice(pdf.lastIndexOf('trailer'));
    const follow = (key: string, dictionary: string) => objects[numberAfter(key, dictionary) - 1]?.[0] ?? '';
    const root = follow('Root', trailer);
    const [pages, structure] = [numberAfter('Pages', root), numberAfter('StructTreeRoot', root)];
    const renumbered = (dictionary: string) =>
      dictionary.replace(TO_RENUMBER, (whole, reference?: string, key?: string, value?: string) => {
        if (reference) return `${Number(reference) === structure ? STRUCTURE : Number(reference) + last} 0 R`;
        if (key) return `${key} ${Number(value) + keys}`;
        // Table cells name their headings by ids, which each part counts afresh.
        return whole.replace(/^\((node\d+)\)$/, `(${String(part).padStart(4, '0')}$1)`);
      });

    const tree = follow('StructTreeRoot', root);
    all.pages.push(`${pages + last} 0 R`);
    all.documents.push(`${numberAfter('K', tree) + last} 0 R`);
    all.ids.push(renumbered(listAfter('Kids', follow('IDTree', tree))));
    for (const [, key, array] of listAfter('Nums', follow('ParentTree', tree)).matchAll(/(\d+) (\d+) 0 R/g))
      all.parents.push(`${Number(key) + keys} ${Number(array) + last} 0 R`);
    catalog ||= renumbered(root).replace(/\/Pages \d+/, `/Pages ${PAGES}`);
    info ||= numberAfter('Info', trailer) + last;
    count += numberAfter('Count', objects[pages - 1]![0]);

    const bodies = objects.map(([dictionary, stream]) => renumbered(dictionary) + stream);
    bodies[pages - 1] = bodies[pages - 1]!.replace('<<', `<</Parent ${PAGES} 0 R\n`);
    write(last + 1, bodies);
    last += objects.length;
    keys += numberAfter('ParentTreeNextKey', tree);
  });

  write(CATALOG, [
    catalog,
    `<</Type /Pages /Count ${count} /Kids [${all.pages.join(' ')}]>>`,
    `<</Type /StructTreeRoot /K [${all.documents.join(' ')}] /ParentTreeNextKey ${keys} /ParentTree ${PARENTS} 0 R /IDTree ${IDS} 0 R>>`,
    `<</Nums [${all.parents.join(' ')}]>>`,
    `<</Kids [${all.ids.join(' ')}]>>`,
  ]);
  const table = starts.map((start) => `${String(start).padStart(10, '0')} 00000 n \n`).join('');
  const trailer = `<</Size ${last + 1} /Root ${CATALOG} 0 R /Info ${info} 0 R>>`;
  written.push(
    Buffer.from(`xref\n0 ${last + 1}\n0000000000 65535 f \n${table}trailer\n${trailer}\nstartxref\n${length}\n%%EOF\n`),
  );
  return Buffer.concat(written);
}
