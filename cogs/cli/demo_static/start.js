// This file is served in place of SimCord's script, so that ours are listening before that one starts.
import { follow } from "./follow.js";
import "./menus.js";
import { beforeDrawing, identify } from "./taps.js";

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
