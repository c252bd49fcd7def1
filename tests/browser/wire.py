"""Stands between a page and its socket, to delay, refuse or cut."""

import json


class Wire:
    """Make it before the page opens its table."""

    def __init__(self, page):
        self.sent = []
        self.refusal = None
        self._held = None
        self._page_side = self._server_side = None
        page.route_web_socket("**/socket", self._connect)

    def moves(self):
        return [message["move"] for message in self.sent if message["type"] == "move"]

    def hold(self):
        """Keep the server's messages from the page."""
        self._held = []

    def release(self):
        held, self._held = self._held, None
        for message in held:
            self._page_side.send(message)

    def held(self):
        return [json.loads(message) for message in self._held]

    def tell(self, **message):
        """Say this to the page in the server's name."""
        self._downward(json.dumps(message))

    def cut(self):
        self._server_side.close()
        self._page_side.close()

    def _connect(self, socket):
        self._page_side, self._server_side = socket, socket.connect_to_server()
        socket.on_message(self._upward)
        self._server_side.on_message(self._downward)

    def _upward(self, text):
        message = json.loads(text)
        self.sent.append(message)
        if self.refusal and message["type"] == "move":
            self.tell(type="refused", id=message["id"], **self.refusal)
        else:
            self._server_side.send(text)

    def _downward(self, text):
        if self._held is None:
            self._page_side.send(text)
        else:
            self._held.append(text)
