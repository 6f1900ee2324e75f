// SimCord draws an open menu anew with its message, scrolled to the top. This puts it back.
const OPEN_MENU = ".select-list:not([hidden])";

let last = null;

function keepPlace() {
  const menu = document.querySelector(OPEN_MENU);
  const highlighted = menu?.querySelector(".is-highlighted");
  if (menu && menu !== last?.menu && menu.dataset.controlKey === last?.menu.dataset.controlKey) {
    menu.scrollTop = last.top;
    if (highlighted?.id !== last.highlightedId) highlighted?.scrollIntoView({ block: "nearest" });
  }
  last = menu && { menu, top: menu.scrollTop, highlightedId: highlighted?.id };
}

new MutationObserver(keepPlace).observe(document.body, { childList: true, subtree: true, attributeFilter: ["hidden"] });
document.addEventListener("scroll", keepPlace, { capture: true });
