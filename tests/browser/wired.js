// device/transport.js on a site under test. For a Wire, a table's messages go out through one socket
// and come back through another, so that it stands between the page and the worker.
import { serverTransport } from "../core/api.js";
import * as device from "./as-built.js";

export * from "./as-built.js";

export function connect(table, onMessage, onDrop) {
  if (!window.wired) return device.connect(table, onMessage, onDrop);
  const pageSide = serverTransport.connect(table, onMessage, onDrop);
  const socket = new WebSocket(`ws://${location.host}/worker`);
  socket.onopen = () => {
    const pass = (message) => socket.send(JSON.stringify(message));
    const line = device.connect(table, pass, () => socket.close());
    socket.onmessage = ({ data }) => line.send(JSON.parse(data));
    socket.onclose = line.close;
  };
  return pageSide;
}
