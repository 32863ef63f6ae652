"""Keeps other web pages and other users of the computer away from the workbench.

The port is open to every local user, and a browser will send any page's requests to it. So the
page itself holds no data, and all the rest needs a key that only the printed address carries. The
key is no cookie, because browsers show a host's cookies to its other ports.
"""

import secrets

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

LOOPBACK = "127.0.0.1"
_RESPONSE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, *, port: int, key: str) -> None:
        self._app = app
        self._hosts = {f"{LOOPBACK}:{port}", f"localhost:{port}"}
        self._authorization = f"Bearer {key}".encode()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
            await send(message)

        refusal = self._refusal(scope["path"], Headers(scope=scope))
        app = JSONResponse({"error": refusal}, 403) if refusal else self._app
        await app(scope, receive, send_with_headers)

    def _refusal(self, path: str, headers: Headers) -> str | None:
        host = headers.get("host")
        if host not in self._hosts:
            return "The workbench answers only at its own address."
        if headers.get("origin", f"http://{host}") != f"http://{host}":
            return "The workbench answers only its own page."
        if path == "/" or path.startswith(("/static/", "/ace/")):
            return None
        given = headers.get("authorization", "").encode()
        if not secrets.compare_digest(given, self._authorization):
            return "Open the whole address that `rsrules workbench` printed, with the part after #."
        return None
