import type { Cell } from '../src/views/paper/coordinates.ts';

/** A negative number with a decimal comma is text by the time that it is written, and is no formula. */
const FORMULA = /^(?!-\d+(,\d+)?$)\s*[=+\-@]|^[\t\r]/;

/**
 * Excel reads UTF-8 only after a byte order mark, and takes text that starts like a formula for one. Where numbers have
 * a decimal comma, it expects semicolons between the cells.
 */
export async function csvOf(rows: Cell[][], decimalSign = '.'): Promise<string> {
  const { default: Papa } = await import('papaparse');
  if (decimalSign !== ',') return `\ufeff${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`;
  const cells = rows.map((row) => row.map((cell) => (typeof cell === 'number' ? `${cell}`.replace('.', ',') : cell)));
  return `\ufeff${Papa.unparse(cells, { delimiter: ';', escapeFormulae: FORMULA })}\r\n`;
}

export async function xlsxOf([head = [], ...rows]: Cell[][], sheet: string): Promise<Uint8Array> {
  const { default: writeExcelFile } = await import('write-excel-file/node');
  const heading = head.map((value) => ({ value: String(value), fontWeight: 'bold' as const, wrap: true }));
  const columns = head.map((_, column) => ({
    width: Math.min(40, Math.max(13, ...rows.map((row) => String(row[column] ?? '').length + 2))),
  }));
  return writeExcelFile([heading, ...rows], { sheet, columns, stickyRowsCount: 1 }).toBuffer();
}
