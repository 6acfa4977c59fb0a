import { thousands } from '../phrases.ts';
import { Refusal } from '../refusal.ts';
import { cellsOf, evenness } from './cells.ts';
import { columnNames, filled, headerTest, widthOf } from './columns.ts';
import { evenLines, linesOf } from './lines.ts';
import { findNameColumns, headerRow, inNameOrder, isNameHeader, isRoleHeader } from './name-columns.ts';
import { isGrade, nameIn, nameParts } from './names.ts';

export interface RosterPreview {
  columns: string[];
  /** In the order in which they make a name. Empty when the user has to choose. */
  nameColumns: number[];
  entries: { name: string; student: boolean; reason?: string }[];
}

const MOST_STUDENTS = 2000;
/** Enough rows to tell that a list is past the limit; the rest of a huge file is not worked through. */
const MOST_ROWS = MOST_STUDENTS * 5;

const isPoints = headerTest(`points possible, points, max points, maximum points, out of, date, due date, total, totals,
  average, class average, overall average, mean, median, manual posting, muted, read only, mögliche punkte, punkte,
  points possibles, puntos posibles, puntos, punti possibili, pontos possíveis, mogelijke punten, datum, fecha,
  moyenne, moyenne de la classe, durchschnitt, promedio, promedio de la clase, media, gesamt, summe, gemiddelde`);
const isTestStudent = headerTest(`test student, student test, demo student, testteilnehmer, teststudent, étudiant test,
  test étudiant, estudiante de prueba, studente di prova, aluno de teste, testcursist`);
const STAFF =
  /teacher|instructor|assistant|^ta$|observer|designer|grader|enseignant|trainer|lehrer|do[cz]ent|profes+or/i;
const TITLE =
  /\b(?:class|roster|students|list|liste|lista|period|section|semester|course|klasse|classe|clase|curso|exported|generated|printed)\b|^#|:$|\b(?:19|20)\d\d\b.*\p{L}|^(?:spring|summer|autumn|fall|winter|term|year|grade) \d/iu;

/** The rows of a class list that was typed, pasted or saved as text. */
export function pastedRows(text: string, name = 'The pasted list'): string[][] {
  const even = text.replace(/\r\n?/g, '\n');
  const lines = linesOf(evenLines(even));
  const hasHeader = (delimiter: string) =>
    lines.slice(0, 30).some((line) => line.includes(delimiter) && line.split(delimiter).some(isNameHeader));
  const tight =
    lines.length > 1 &&
    /^"|\S[,;]\S.*[,;]|[,;][^\s,;]*[\d@]/m.test(lines.slice(0, 30).join('\n')) &&
    !even.includes('<');
  if (evenness(even, '\t') >= 0.4 || [',', ';', '\t'].some(hasHeader) || tight || /^"?sep=/.test(even))
    return cellsOf(even, name);
  const listed = lines.slice(0, MOST_ROWS).map((line) => line.trim());
  const runsOn = listed.length === 1 || listed.some((line) => nameParts(line).length > 2);
  return listed.flatMap((line) => namesOnLine(line, runsOn)).map((cell) => [cell]);
}

/** One comma usually means "Last, First"; more, or one between whole names in running text, make a list. */
function namesOnLine(line: string, runsOn: boolean): string[] {
  const stretches = line
    .split(/;(?=\s*["\p{L}])|(?<=@[^\s<>]{1,100}>)\s*,|[、\t]/u)
    .filter((stretch) => stretch.trim());
  if (stretches.length > 1)
    return stretches.filter((stretch, at) => at === 0 || (nameIn(stretch) && !isGrade(nameIn(stretch))));
  const pieces = line
    .split(/[,，]/)
    .flatMap((piece, at, all) => (runsOn && at === all.length - 1 ? piece.split(/ (?:and|&) /) : piece));
  const names: string[] = [];
  for (const piece of pieces) {
    // A suffix, a grade or an address belongs to the name before it.
    const before = names.at(-1);
    if (before !== undefined && nameParts(`A B,${piece}`).length < 2) names[names.length - 1] = `${before},${piece}`;
    else names.push(piece.trim());
  }
  const whole = names.every((one) => nameParts(one)[0]?.words.includes(' '));
  return names.length > 2 || (runsOn && whole) ? names : [line];
}

export function readRoster(given: string[][], sourceName: string, chosen?: number[]): RosterPreview {
  const rows = given
    .slice(0, MOST_ROWS)
    .map((row) => row.map((cell) => cell.trim()))
    .filter(filled);
  if (rows.length === 0) throw new Refusal(`${sourceName} is empty: there are no names in it.`);
  const at = headerRow(rows);
  const header = rows[at] ?? [];
  const body = rows.slice(at + 1);
  const columns = columnNames(
    widthOf(rows),
    header.map((cell) => (cell.includes('@') ? '' : cell)),
  );
  const picked = chosen && [...new Set(chosen)].filter((column) => column in columns);
  const nameColumns = picked ? inNameOrder(picked, header) : findNameColumns(header, body);
  if (nameColumns.length === 0) return { columns, nameColumns, entries: [] };

  const role = header.findIndex(isRoleHeader);
  const sparse = body.filter((row) => filled(row) > 1).length * 2 > body.length;
  const titles = rows
    .slice(0, Math.max(at, 0))
    .map((row) => ({ name: nameIn(row.find(Boolean)!), student: false, reason: 'A title above the list' }));
  const entries = body.map((row) => {
    const name = nameOf(row, nameColumns, header);
    const cell = row.find(Boolean)!;
    const note =
      filled(row) === 1 &&
      (sparse || at < 0) &&
      (TITLE.test(cell) || (at < 0 && row === body[0] && isCourse(cell, body)));
    const reason =
      note && !/^\S+ \d+$/.test(name) ? 'A title or a note' : reasonAgainst(name, row, nameColumns, row[role] ?? '');
    return reason ? { name, student: false, reason } : { name, student: true };
  });
  return { columns, nameColumns, entries: [...titles, ...entries] };
}

/** A first line such as "Biology 101", above names that have no numbers. */
function isCourse(cell: string, rows: readonly string[][]): boolean {
  const numbered = (text: string) => /\p{L} ?\d{1,4}\b/u.test(text) && !text.includes('@');
  return (
    numbered(cell) && rows.length > 1 && !rows.slice(1, 10).some((row) => filled(row) === 1 && numbered(row.join('')))
  );
}

function nameOf(row: readonly string[], columns: readonly number[], header: readonly string[]): string {
  const parts = columns.map((column) => {
    const part = nameIn(row[column] ?? '');
    return isGrade(part) && columns.length > 1 && !isNameHeader(header[column] ?? '') ? '' : part;
  });
  // "Name" may hold the whole name even beside "First name".
  const whole = parts.find(
    (part) =>
      part.includes(' ') &&
      parts.every((other) => other === part || part.startsWith(`${other} `) || part.endsWith(` ${other}`)),
  );
  return whole ?? parts.filter(Boolean).join(' ');
}

function reasonAgainst(
  name: string,
  row: readonly string[],
  columns: readonly number[],
  role: string,
): string | undefined {
  if (!name) return 'No name in this row';
  if (isPoints(name)) return 'A row of points, dates or totals';
  if (isTestStudent(name) || /_previewuser/i.test(row.join())) return 'The test student';
  if (columns.every((column) => isNameHeader(row[column] ?? '')) && name.length > 3) return 'The header again';
  return STAFF.test(role) && !/student/i.test(role) ? 'Staff, by the role column' : undefined;
}

/** The ticked names. Namesakes stay two students. */
export function studentNames(preview: RosterPreview, sourceName: string): string[] {
  const names = preview.entries.filter((entry) => entry.student && entry.name).map((entry) => entry.name);
  if (preview.nameColumns.length === 0)
    throw new Refusal(`${sourceName} has no column of names; put “Name” above the names.`);
  if (names.length === 0) throw new Refusal(`${sourceName} has no students’ names in it.`);
  if (names.length > MOST_STUDENTS)
    throw new Refusal(`${sourceName} has more names than the limit of ${thousands(MOST_STUDENTS)} students.`);
  return names;
}
