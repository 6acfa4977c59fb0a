import { describe, expect, test } from 'vitest';
import { DOCUMENTS } from '../features/import/lesson.ts';
import { openDocument, paragraph, run, saved, split, table, textsIn, word, zipped } from './made.ts';

const TEXTS = DOCUMENTS.map((one) => one.text);

describe('Word', () => {
  const list = (pattern, form = 'decimal') =>
    `<w:abstractNum w:abstractNumId="1"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="${form}"/><w:lvlText w:val="${pattern}"/></w:lvl></w:abstractNum><w:num w:numId="7"><w:abstractNumId w:val="1"/></w:num>`;
  const IN_LIST = '<w:numPr><w:numId w:val="7"/></w:numPr>';

  test.each([
    ['set on the paragraph', IN_LIST, list('Doc %1:')],
    ['set by a style', '<w:pStyle w:val="Card"/>', list('Document %1.', 'upperLetter')],
  ])('automatic labels are read when %s', async (_, look, numbering) => {
    const styles = `<w:style w:styleId="Base"><w:pPr>${IN_LIST}</w:pPr></w:style><w:style w:styleId="Card"><w:basedOn w:val="Base"/></w:style>`;
    const body = DOCUMENTS.map(({ title, text }) => paragraph(title, look) + paragraph(text)).join('');
    const path = saved(
      'labels.docx',
      word(paragraph('Read on.') + body + paragraph('Discuss.'), { styles, numbering }),
    );
    expect(await split(path)).toMatchObject({ method: 'numbered', documents: DOCUMENTS });
  });

  test('a character that was lost before the file was saved does not refuse it', async () => {
    const texts = [...TEXTS, 'The caf\ufffd has data.'];
    expect(await textsIn(saved('lost.docx', word(texts.map((text) => paragraph(text)).join(''))))).toEqual(texts);
  });

  test('a bare automatic number is no word', async () => {
    const body = TEXTS.map((text) => paragraph(text, IN_LIST)).join('');
    expect(await textsIn(saved('list.docx', word(body, { numbering: list('(%1)', 'lowerRoman') })))).toEqual(TEXTS);
  });

  test.each(
    Object.entries({
      'with labels': [
        DOCUMENTS.slice(0, 2).map(({ title, text }, at) => `Doc ${at + 1}: ${title}\n${text}`),
        [`Doc 3: Regatta\n${TEXTS[2]}`, ''],
      ],
      'with titles': [
        DOCUMENTS.slice(0, 2).map(({ title, text }) => `${title}\n${text}`),
        [`Regatta\n${TEXTS[2]}`, ''],
      ],
      'with labels in rows of their own': [DOCUMENTS.map(({ title }, at) => `Doc ${at + 1}: ${title}`), TEXTS],
    }),
  )('a grid of cards %s has a document in each cell', async (_, rows) => {
    expect((await split(saved('cards.docx', word(table(rows))))).documents).toEqual(DOCUMENTS);
  });

  test('cards need no titles, but a header makes a table of them', async () => {
    const rows = [TEXTS.slice(0, 2), TEXTS.slice(1)];
    expect(await textsIn(saved('bare.docx', word(table(rows))))).toEqual(rows.flat());
    expect(await textsIn(saved('headed.docx', word(table([['Text', 'Translation'], ...rows]))))).toEqual(
      TEXTS.slice(0, 2),
    );
  });

  test('hidden text is left out, and never quoted', async () => {
    const styles = '<w:style w:styleId="Key"><w:rPr><w:vanish/></w:rPr></w:style>';
    const body = [
      `<w:p>${run('One boat.')}${run(' secret', '<w:vanish/>')}${run(' secret', '<w:rStyle w:val="Key"/>')}</w:p>`,
      `<w:p><w:pPr><w:pStyle w:val="Key"/></w:pPr>${run('secret ')}${run('Two boats.', '<w:vanish w:val="0"/>')}</w:p>`,
    ];
    expect(await split(saved('key.docx', word(body.join(''), { styles })))).toMatchObject({
      documents: [{ text: 'One boat.' }, { text: 'Two boats.' }],
      leftOut: ['Text that is marked as hidden'],
    });
  });

  test.each([
    `<w:fldSimple w:instr="REF a">${run('boat')}</w:fldSimple>`,
    `<w:r><w:fldChar w:fldCharType="begin"/><w:instrText>REF oar</w:instrText><w:fldChar w:fldCharType="separate"/></w:r>${run('boat')}<w:r><w:fldChar w:fldCharType="end"/></w:r>`,
    `<w:r><w:ruby><w:rubyPr/><w:rt>${run('oar')}</w:rt><w:rubyBase>${run('boat')}</w:rubyBase></w:ruby></w:r>`,
    `<w:bdo w:val="ltr"><w:dir w:val="ltr">${run('boat')}</w:dir></w:bdo>`,
    `<w:moveFrom>${run('oar')}</w:moveFrom><w:del>${run('oar')}</w:del><w:moveTo>${run('boat')}</w:moveTo>`,
    `<w:hyperlink r:id="far" w:anchor="top">${run('boat')}</w:hyperlink><w:r><w:footnoteReference w:id="1"/></w:r>`,
  ])('the page shows one word for %s', async (inner) => {
    const body = `<w:p>${run('A')}<w:r><w:cr/></w:r>${inner}${run(' sank.')}</w:p>${paragraph('It rained.')}`;
    expect(await textsIn(saved('inner.docx', word(body)))).toEqual(['A boat sank.', 'It rained.']);
  });
});

describe('OpenDocument text', () => {
  const odt = (body, styles?) => saved('text.odt', openDocument('text', body, styles));
  const p = (text) => `<text:p>${text}</text:p>`;

  test('splits at its headings, its automatic labels, or its rows', async () => {
    const label =
      '<text:list-style style:name="L"><text:list-level-style-number text:level="1" style:num-prefix="Doc " style:num-format="1" style:num-suffix=":"/></text:list-style>';
    const row = (cells) =>
      `<table:table-row>${cells.map((text) => `<table:table-cell>${p(text)}</table:table-cell>`).join('')}</table:table-row>`;
    const each = (head) => DOCUMENTS.map(({ title, text }) => head(title) + p(text)).join('');
    const bodies = {
      headings: each((title) => `<text:h text:outline-level="2">${title}</text:h>`),
      numbered: each(
        (title) =>
          `<text:list text:style-name="L" text:continue-numbering="true"><text:list-item>${p(title)}</text:list-item></text:list>`,
      ),
      rows: `<table:table><table:table-header-rows>${row(['Title', 'Text'])}</table:table-header-rows>${DOCUMENTS.map((one) => row(Object.values(one))).join('')}</table:table>`,
    };
    for (const [method, body] of Object.entries(bodies))
      expect(await split(odt(body, label))).toMatchObject({ method, documents: DOCUMENTS });
  });

  test('gives what is on the page', async () => {
    const hidden = '<style:style style:name="H"><style:text-properties text:display="none"/></style:style>';
    const body = [
      p(
        `A<text:s/>bo<text:span>at</text:span><text:note><text:note-body>${p('oar')}</text:note-body></text:note><text:line-break/>sank.<text:span text:style-name="H">oar</text:span>`,
      ),
      `<text:section text:display="none">${p('oar')}</text:section>`,
      p(
        `<office:annotation>${p('oar')}</office:annotation><draw:frame><draw:text-box>${p('It rained.')}</draw:text-box></draw:frame>`,
      ),
    ];
    expect(await textsIn(odt(body.join(''), hidden))).toEqual(['A boat sank.', 'It rained.']);
  });
});

test.each([
  ['long.docx has more text and formatting than the limit of 10 MB', () => word(' '.repeat(11 * 2 ** 20))],
  ['torn.odt is cut off or damaged', () => openDocument('text', '<text:p>Open')],
  ['slides.odt is not a supported kind', () => openDocument('presentation', '')],
  ['locked.odt is password-protected', () => zipped({ 'META-INF/manifest.xml': '<manifest:encryption-data/>' })],
])('refused: %s', async (message, content) => {
  await expect(split(saved(message.split(' ')[0], content()))).rejects.toThrow(message);
});
