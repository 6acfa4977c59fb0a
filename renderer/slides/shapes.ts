// Takes slides that have been laid out apart, into text that can be edited and pictures of the rest.
import { joined } from '../../src/base/format/lists.ts';
import type { Slide, SlideBlock } from '../../src/script/slide.ts';
import { THEME_TOKENS } from '../../src/views/share/deck.ts';
import type { DeckShapes, SlideShapes } from '../../src/views/share/shapes.ts';
import { linesOf } from '../../src/views/slide-words.ts';
import { type Cutting, imagesOf } from './images.ts';
import { boxOf, frameOf, headingShapeOf, hexOf, textShapeOf } from './text.ts';

/** Room for an outline that stands just outside its element. */
const BLEED = 4;

type Shape = SlideShapes['shapes'][number];
type Picture = (elements: Element[], description: string) => Shape;

const staysText = (element: Element) => getComputedStyle(element).getPropertyValue('--stays') === 'text';

/** How many of them `BlockView` draws. */
function elementsOf(block: SlideBlock): number {
  if (block.kind === 'chips') return block.groups.length;
  return block.kind === 'choices' && block.more ? 2 : 1;
}

function shapesIn(panel: Element, blocks: SlideBlock[], picture: Picture): Shape[] {
  const waiting = [...panel.children];
  const groups: { block: SlideBlock; elements: Element[] }[] = [];
  const flows = (element?: Element) => element && staysText(element) && !boxOf(element);
  for (const block of blocks) {
    const elements = waiting.splice(0, elementsOf(block));
    if (!elements.some((element) => element.clientHeight > 0)) continue;
    // Sentences that follow one another share a placeholder, so that a longer one pushes the next down.
    if (flows(elements[0]) && flows(groups.at(-1)?.elements[0])) groups.at(-1)!.elements.push(...elements);
    else groups.push({ block, elements });
  }
  if (waiting.length > 0) throw new Error('A block was drawn as more than one element');
  return groups.map(({ block, elements }) =>
    staysText(elements[0]!) ? textShapeOf(elements) : picture(elements, `${joined(linesOf(block), '; ')}`),
  );
}

function figureIn(half: Element | null, { figure }: Slide, picture: Picture): Shape[] {
  if (!half || !figure) return [];
  if (figure.kind === 'blocks') return shapesIn(half, figure.blocks, picture);
  const drawn = half.querySelector('svg, img')!;
  return [picture([drawn], drawn.ariaLabel ?? drawn.getAttribute('alt') ?? '')];
}

function themeOf(deck: HTMLElement): DeckShapes['theme'] {
  const probe = deck.appendChild(document.createElement('i'));
  const colours = THEME_TOKENS.map((token) => {
    probe.style.color = `var(--${token})`;
    return [token, hexOf(getComputedStyle(probe).color)];
  });
  probe.remove();
  return Object.fromEntries(colours);
}

export async function shapesOf(deck: HTMLElement, given: Slide[]): Promise<DeckShapes> {
  const cuttings: Cutting[] = [];
  const seen = new Map<string, number>();
  const picture: Picture = (elements, description) => {
    const { x, y, width, height } = frameOf(elements[0]!, elements.at(-1));
    const frame = {
      x: Math.round(x) - BLEED,
      y: Math.round(y) - BLEED,
      width: Math.round(width) + 2 * BLEED,
      height: Math.round(height) + 2 * BLEED,
    };
    const key = [frame.width, frame.height, ...elements.map((element) => element.outerHTML)].join();
    if (!seen.has(key)) seen.set(key, cuttings.push({ slide: elements[0]!.closest('.slide')!, frame }) - 1);
    return { kind: 'picture', frame, image: seen.get(key)!, description };
  };

  const slides = given.map((slide, at): SlideShapes => {
    const find = (selector: string) => deck.children[at]!.querySelector(selector);
    const panel = find('.panel');
    return {
      kicker: textShapeOf([find('header p')!]),
      heading: headingShapeOf(find('h1')!),
      shapes: [...figureIn(find('.figure'), slide, picture), ...(panel ? shapesIn(panel, slide.blocks, picture) : [])],
    };
  });
  return { theme: themeOf(deck), slides, images: await imagesOf(deck, cuttings) };
}
