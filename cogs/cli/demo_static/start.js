// This file is served in place of SimCord's script, so that ours are listening before that one starts.
import { follow } from "./follow.js";
import "./menus.js";
import { beforeDrawing, identify } from "./taps.js";

// SimCord shows times in UTC, where Discord shows them on the reader's clock.
Intl.DateTimeFormat = class extends Intl.DateTimeFormat {
  constructor(locale, options) {
    super(locale, { ...options, timeZone: undefined });
  }
};

// A link to a message stays in the demo.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='https://discord.com/channels/']");
  if (!link) return;
  event.preventDefault();
  follow({ kind: "focus" });
  document.querySelector(`[data-message-id="${link.href.split("/").pop()}"]`)?.scrollIntoView();
});

const send = window.fetch.bind(window);

window.fetch = async (path, request) => {
  if (path === "/api/action" && typeof request.body === "string") {
    const action = identify(JSON.parse(request.body));
    follow(action);
    return send(path, { ...request, body: JSON.stringify(action) });
  }
  const response = await send(path, request);
  if (response.ok && (path === "/api/state" || path === "/api/pages")) {
    await beforeDrawing(await response.clone().json());
  }
  return response;
};

await import("./simcord.js");
