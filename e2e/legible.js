// Finds text that a reader cannot read: cut off, spilling out of its box, or under something else.

/**
 * Runs in the page. Text may be scrolled to, unless it is in one of the `essential` elements.
 * Only a player's name may end in an ellipsis.
 *
 * @param {string} essential a selector
 * @returns {string[]} a line for each fault
 */
export function findIllegible(essential) {
  const SLACK = 1.5;
  const faults = [];
  const top = document.querySelector(":popover-open, dialog:modal, wuziqi-door:not([hidden])");
  const walker = document.createTreeWalker(top ?? document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  const nameOf = (element) => `${element.localName}.${element.getAttribute("class") ?? ""}`;

  /** The middle of each line, since a font's box is taller than its letters. */
  function linesOf(node) {
    range.selectNodeContents(node);
    const boxes = [...range.getClientRects()].filter(({ width }) => width > 1);
    return boxes.map(({ left, right, top, bottom, height }) => {
      return { left, right, top: top + height / 5, bottom: bottom - height / 5 };
    });
  }

  const fitsAcross = (line, box, slack = SLACK) =>
    line.left > box.left - slack && line.right < box.right + slack;
  const fitsDown = (line, box, slack = SLACK) =>
    line.top > box.top - slack && line.bottom < box.bottom + slack;

  /** What is wrong with a line, or "out of view" if scrolling may bring it. */
  function judge(line, owner) {
    for (let box = owner; box !== document.body; box = box.parentElement) {
      const { overflowX, overflowY, display, position } = getComputedStyle(box);
      if (display === "contents" || display === "inline") continue;
      const edges = box.getBoundingClientRect();
      const isCard = box.matches(".button, .card, .seat, .segments > *, .bar a, .status");
      for (const [fits, overflow] of [
        [fitsAcross, overflowX],
        [fitsDown, overflowY],
      ]) {
        const scrolls = overflow === "auto" || overflow === "scroll";
        if (fits(line, edges, scrolls ? 0.1 : SLACK)) continue;
        if (scrolls) return "out of view";
        if (overflow !== "visible" || isCard) return `does not fit ${nameOf(box)}`;
      }
      if (position === "fixed") break;
    }
    if (!fitsAcross(line, screen)) return "runs off the screen";
    if (!fitsDown(line, screen)) return "out of view";
    for (const x of [line.left + 2, (line.left + line.right) / 2, line.right - 2]) {
      for (const y of [line.top + 1, line.bottom - 1]) {
        const above = document.elementFromPoint(x, y);
        if (!above || above.contains(owner) || owner.contains(above)) continue;
        // A radio button lies invisibly over its label.
        if (above.matches("[type=radio]") && above.parentElement.contains(owner)) continue;
        // So does a game's link over its tile.
        if (above.matches(".tile a.players") && above.closest(".tile").contains(owner)) continue;
        return above.closest(".bar.tabs") ? "out of view" : `is covered by ${nameOf(above)}`;
      }
    }
    return null;
  }

  function faultOf(node, owner) {
    if (owner.closest(".name") && getComputedStyle(owner).textOverflow === "ellipsis") {
      const isCrushed = owner.scrollWidth > owner.clientWidth && owner.clientWidth < 60;
      return isCrushed ? "is crushed" : null;
    }
    const firstFault = () =>
      linesOf(node).reduce((fault, line) => fault ?? judge(line, owner), null);
    const fault = firstFault();
    if (fault !== "out of view" || owner.closest(essential)) return fault;
    const scrolled = [];
    for (let box = owner; box; box = box.parentElement) {
      scrolled.push([box, box.scrollLeft, box.scrollTop]);
    }
    owner.scrollIntoView({ block: "center", inline: "center" });
    const afterScrolling = firstFault();
    const isLong = owner.getBoundingClientRect().height > 150;
    for (const [box, x, y] of scrolled) box.scrollTo(x, y);
    return isLong && afterScrolling === "out of view" ? null : afterScrolling;
  }

  /** Whether a Latin or Cyrillic word has been broken for want of room. */
  function hasBrokenWord(node) {
    return [...node.data.matchAll(/(?<![\p{L}\d])[a-zA-Zа-яёА-ЯЁ]{2,14}(?![\p{L}\d])/gu)].some(
      ({ index, 0: word }) => {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      },
    );
  }

  while (walker.nextNode()) {
    const node = walker.currentNode;
    const owner = node.parentElement;
    if (!node.data.trim() || owner.closest(".unseen, wuziqi-board, select, textarea")) continue;
    if (linesOf(node).length === 0 || getComputedStyle(owner).visibility === "hidden") continue;
    if (owner.closest("details:not([open]) > :not(summary)")) continue;
    const fault = hasBrokenWord(node) ? "has a broken word" : faultOf(node, owner);
    if (fault) faults.push(`"${node.data.trim().slice(0, 40)}" ${fault}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  return faults;
}
