/** Arithmetic with the real numbers in it, a line at a time. */
export interface Working {
  title: string;
  lines: { label: string; sum: string }[];
}
