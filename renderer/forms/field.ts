/** Whether text can be typed in it. */
export const isField = (target: EventTarget | null) =>
  target instanceof Element && target.matches('textarea, input:not([type=checkbox], [type=radio])');
