// Keeps the bottom of the chat in view, as Discord does, until somebody scrolls up to read.
const chat = document.getElementById("channel-timeline");
const list = document.getElementById("channel-message-list");
const scrollTop = Object.getOwnPropertyDescriptor(Element.prototype, "scrollTop");
const GESTURE_MS = 500;
const NEAR_PIXELS = 8;
const ANSWERED = ["click", "select", "modal_submit"];
const SHOWN_LAST = ["run_command", "send_message", "viewer"];

let atBottom = true;
// After a tap higher up, its message stays where it is until an answer appears below.
let tapped = null;
let gestureAt = -Infinity;
let dragging = false;
let placed = 0;
let placedHeight = 0;

const newestId = () => BigInt(list.lastElementChild?.dataset.messageId ?? 0);
const messageOf = (id) => list.querySelector(`:scope > [data-message-id="${id}"]`);
const gapBelow = (message) => chat.getBoundingClientRect().bottom - message.getBoundingClientRect().bottom;

function stick(toBottom) {
  atBottom = toBottom;
  tapped = null;
  document.body.classList.toggle("is-reading", !toBottom);
}

function place(otherwise = chat.scrollTop) {
  if (tapped && newestId() > tapped.newestId) stick(true);
  const message = tapped && messageOf(tapped.id);
  let top = otherwise;
  if (atBottom) top = chat.scrollHeight;
  else if (message) top = chat.scrollTop + tapped.gap - gapBelow(message);
  if (top !== chat.scrollTop) scrollTop.set.call(chat, top);
  placed = chat.scrollTop;
  placedHeight = chat.scrollHeight;
}

export function follow({ kind, target_id: id, direction }) {
  if (SHOWN_LAST.includes(kind) || direction === "latest") {
    stick(true);
  } else if (kind === "focus" || kind === "history") {
    stick(false);
    return;
  } else if (!ANSWERED.includes(kind)) {
    return;
  } else if (!atBottom) {
    const message = messageOf(id);
    tapped = { id, gap: message ? Math.max(0, gapBelow(message)) : 0, newestId: newestId() };
  }
  gestureAt = -Infinity;
  if (atBottom) place();
}

// SimCord takes a picture that loads late for a reader who scrolled up, so it does not get the last word.
Object.defineProperty(chat, "scrollTop", { get: scrollTop.get, set: place });

const sizes = new ResizeObserver(() => place());
sizes.observe(list);
sizes.observe(chat);

function noteGesture() {
  gestureAt = performance.now();
}
function noteWheel(event) {
  noteGesture();
  // Said at once, because a redraw could undo the scroll before it is reported.
  if (event.deltaY < 0 && placed > 0 && !event.target.closest(".select-list")) stick(false);
}
chat.addEventListener("wheel", noteWheel, { passive: true });
chat.addEventListener("touchmove", noteGesture, { passive: true });
document.addEventListener("keydown", (event) => {
  if (/^(Arrow|Page|Home|End|Tab| )/.test(event.key) && !event.target.closest("form")) noteGesture();
});
// Only a press on the scroll bar has the chat itself as its target.
document.addEventListener("pointerdown", (event) => (dragging = event.target === chat));
document.addEventListener("pointerup", () => (dragging = false));

chat.addEventListener("scroll", () => {
  const byHand = dragging || performance.now() - gestureAt < GESTURE_MS;
  if (!byHand || chat.scrollTop === placed) return;
  // A message that shrinks for a moment scrolls the chat too.
  if (atBottom && chat.scrollHeight !== placedHeight) return;
  // A flick goes on scrolling after the finger has left.
  noteGesture();
  const goesUp = chat.scrollTop < placed;
  const gap = chat.scrollHeight - chat.clientHeight - chat.scrollTop;
  stick(gap < (goesUp ? 1 : NEAR_PIXELS));
  placed = chat.scrollTop;
});

// SimCord closes a menu that is off the screen, and measures that before a redraw has been scrolled back.
const measure = Element.prototype.getBoundingClientRect;
Element.prototype.getBoundingClientRect = function () {
  if (this.classList.contains("select-trigger") && list.contains(this)) place();
  return measure.call(this);
};
