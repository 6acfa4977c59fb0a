/** How one side of a sheet is set. */
export interface Setting {
  points: number;
  pages: number;
}

/** In points, from the most wanted, and the pages that a side should keep to. */
const SIZES = {
  usual: { sizes: [12, 11, 10.5, 10, 9.5, 9, 8.5], most: 1 },
  large: { sizes: [18, 16], most: 2 },
};
/** A side that runs over anyway need not be tiny. */
const LEAST_OVER_PAGES = 10;

/** The side stands in columns of a page's size, which break where its pages would. */
function settingAt(side: HTMLElement, points: number): Setting {
  side.style.fontSize = `${points}pt`;
  return { points, pages: side.getClientRects().length };
}

/** The largest lettering that keeps a side to its pages. */
export function fitted(side: HTMLElement, large: boolean): Setting {
  const { sizes, most } = large ? SIZES.large : SIZES.usual;
  for (const points of sizes) {
    const setting = settingAt(side, points);
    if (setting.pages <= most) return setting;
  }
  return settingAt(side, Math.max(LEAST_OVER_PAGES, sizes.at(-1)!));
}
