// SimCord's page names a button by its position. This adds the id of the button that was seen there.
const list = document.getElementById("channel-message-list");
const BUTTONS = "button.component-button:enabled";
// Nobody can stop a finger this soon after the buttons have changed.
const REACTION_MS = 350;
const LONGEST_PRESS_MS = 1000;
const REVISIONS_KEPT = 20;

const idsByRevision = new Map();
let replaced = { at: -Infinity, buttons: [] };
let pressedAt = 0;
let pressing = null;
let release = () => {};
let meant = null;

function idsIn(node, ids = {}) {
  if (node?.control_key && node.custom_id) ids[node.control_key] = node.custom_id;
  if (node && typeof node === "object") Object.values(node).forEach((each) => idsIn(each, ids));
  return ids;
}

export async function beforeDrawing(snapshot) {
  // A button that is drawn anew under a finger would lose its tap.
  await pressing;
  const ids = idsIn(snapshot.messages);
  const { publishedRevision, pendingAction } = window.simcordPreview;
  const drawn = idsByRevision.get(publishedRevision) ?? {};
  idsByRevision.set(snapshot.publishedRevision, ids);
  if (idsByRevision.size > REVISIONS_KEPT) idsByRevision.delete(idsByRevision.keys().next().value);

  const comesUnasked = !pendingAction && JSON.stringify(ids) !== JSON.stringify(drawn);
  if (comesUnasked && performance.now() - replaced.at > REACTION_MS) {
    const buttons = [...list.querySelectorAll(BUTTONS)].map((button) => {
      const key = button.dataset.controlKey;
      return { key, id: drawn[key], box: button.getBoundingClientRect() };
    });
    replaced = { at: performance.now(), buttons };
  }
}

export function identify(action) {
  if (action.kind !== "click" && action.kind !== "select") return action;
  const key = meant?.key ?? action.control_key;
  const id = meant ? meant.id : idsByRevision.get(action.published_revision)?.[key];
  return { ...action, target_id: key.split(":")[1], control_key: key, custom_id: id };
}

list.addEventListener("pointerdown", (event) => {
  pressedAt = event.timeStamp;
  release();
  pressing = new Promise((resolve) => {
    release = resolve;
    setTimeout(resolve, LONGEST_PRESS_MS);
  });
});
for (const type of ["pointerup", "pointercancel"]) {
  document.addEventListener(type, () => setTimeout(release));
}

function redirect(event) {
  const byKeyboard = event.detail === 0;
  if (meant || (byKeyboard ? event.timeStamp : pressedAt) - replaced.at > REACTION_MS) return;
  // An open menu lies over the buttons.
  if (event.target.closest(".select-list")) return;
  const hit = event.target.closest(BUTTONS);
  const { clientX: x, clientY: y } = event;
  const seen = replaced.buttons.find(({ key, box }) =>
    byKeyboard
      ? key === hit?.dataset.controlKey
      : box.left <= x && x <= box.right && box.top <= y && y <= box.bottom,
  );
  if (!hit && !seen) return;
  event.stopPropagation();
  event.preventDefault();
  if (!seen) return;
  // Only a button can make the page send a tap. Any will do, since `identify` names the one that was meant.
  meant = seen;
  (hit ?? list.querySelector(BUTTONS))?.click();
  meant = null;
}
list.addEventListener("click", redirect, { capture: true });
