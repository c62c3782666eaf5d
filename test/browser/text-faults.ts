// These functions run in the page.

/** Text that is cut off, leaves the screen, or lies over other text. */
export function findCrampedText() {
  const SLACK = 2;
  const faults = [];
  const lines = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();

  /** What of a line can be seen, or nothing if it is meant for screen readers or a drawing. */
  function visiblePart(line, text, element) {
    let { left, right, top, bottom } = line;
    let floats = false;
    for (let box = element; box; box = box.parentElement) {
      const { overflowX, clipPath, position } = getComputedStyle(box);
      if (clipPath !== 'none' || box.matches('svg, [inert]')) return undefined;
      floats ||= /fixed|sticky/.test(position);
      if (overflowX === 'visible' && box !== document.documentElement) continue;
      const edges = box.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(overflowX);
      const isCut = left < edges.left - SLACK || right > edges.right + SLACK;
      // A long name may end in an ellipsis, since nothing bounds it.
      if (isCut && !scrolls && !element.closest('bdi')) faults.push(`cut off: ${text}`);
      [left, right] = [Math.max(left, edges.left), Math.min(right, edges.right)];
      if (box === document.documentElement) break;
      [top, bottom] = [Math.max(top, edges.top), Math.min(bottom, edges.bottom)];
    }
    // A line's box is taller than its letters, so close lines touch without harm.
    const margin = line.height / 4;
    return { left, right, top: top + margin, bottom: bottom - margin, text, floats };
  }

  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const text = data.trim();
    if (
      !text ||
      !parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true })
    )
      continue;
    range.selectNodeContents(walker.currentNode);
    const control = parentElement.closest('button, .button')?.getBoundingClientRect();
    for (const line of range.getClientRects()) {
      const part = visiblePart(line, text, parentElement);
      if (!part) continue;
      lines.push(part);
      if (control && (part.left < control.left - SLACK || part.right > control.right + SLACK)) {
        faults.push(`outside its button: ${text}`);
      }
    }
  }
  for (const [index, one] of lines.entries()) {
    for (const other of lines.slice(0, index)) {
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      // What floats is meant to pass over the page.
      if (across > SLACK && down > SLACK && one.floats === other.floats) {
        faults.push(`overlapping: ${one.text} / ${other.text}`);
      }
    }
  }
  const ruler = document.createElement('canvas').getContext('2d');
  for (const field of document.querySelectorAll('select, input[placeholder]')) {
    if (!field.checkVisibility()) continue;
    const { font, paddingLeft, paddingRight, appearance } = getComputedStyle(field);
    const text = field.placeholder ?? field.selectedOptions[0]?.text ?? '';
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    ruler.font = font;
    const isCut =
      appearance === 'base-select'
        ? field.scrollWidth > field.clientWidth + SLACK
        : ruler.measureText(text).width > room + SLACK;
    if (isCut) faults.push(`cut off: ${text}`);
  }
  return [...new Set(faults)];
}

/** All that the page shows or tells a screen reader, but for commands and a program's own words. */
export function collectText() {
  const FOREIGN =
    '.cm-content, code, pre, kbd, samp, noscript, script, main [lang], a[href*="#token"]';
  const texts = [document.title];
  for (const element of document.body.querySelectorAll('*')) {
    if (element.closest(FOREIGN)) continue;
    for (const name of ['aria-label', 'aria-valuetext', 'alt', 'title', 'placeholder']) {
      texts.push(element.getAttribute(name) ?? '');
    }
    for (const { nodeType, data } of element.childNodes) {
      if (nodeType === Node.TEXT_NODE) texts.push(data);
    }
  }
  return texts;
}
