"""Serves the page and its actions on the loopback address."""

import json
import secrets
import socket
import tempfile
import threading
import webbrowser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from inspect import getmembers, iscoroutinefunction
from pathlib import Path
from typing import Any

import uvicorn
from pydantic import ConfigDict, TypeAdapter, ValidationError
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from reviewsent.authoring.saving import ConflictError
from reviewsent.collector import collect_seldom
from reviewsent.errors import ReviewsentError
from reviewsent.views.explanation.html import STYLESHEET
from reviewsent.workbench.actions import FileActions
from reviewsent.workbench.corpus import Corpus
from reviewsent.workbench.corpus_actions import CorpusActions
from reviewsent.workbench.guard import LOOPBACK, Guard
from reviewsent.workbench.open_files import disk_state
from reviewsent.workbench.session import Session

# django-ace is installed for its copy of the Ace editor. None of its Python is imported.
_ACE = ("django_ace", "static/django_ace/ace")


def serve(
    session: Session,
    corpus: Corpus | None,
    *,
    port: int,
    browser: bool,
    announce: Callable[[str], None],
) -> None:
    """Runs until it is interrupted. `announce` is given the page's address, key included."""
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        raise ReviewsentError(f"Port {port} cannot be used. Choose another with --port.") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    port, key = listener.getsockname()[1], secrets.token_urlsafe(24)
    config = uvicorn.Config(
        _application(session, corpus, port, key),
        log_level="warning",
        lifespan="off",
        ws="none",
        proxy_headers=False,
    )
    collect_seldom()
    address = f"http://{LOOPBACK}:{port}/#{key}"
    with listener, ExitStack() as cleanup, suppress(KeyboardInterrupt):
        announce(address)
        if browser:
            # Other users can read a browser's command line, so the key goes in a private file.
            doorway = Path(cleanup.enter_context(tempfile.TemporaryDirectory()), "workbench.html")
            doorway.write_text(f'<meta http-equiv="refresh" content="0; url={address}">', "utf-8")
            threading.Thread(target=webbrowser.open, args=[doorway.as_uri()], daemon=True).start()
        uvicorn.Server(config).run([listener])


def _application(session: Session, corpus: Corpus | None, port: int, key: str) -> Starlette:
    groups = [FileActions(session, corpus), *([CorpusActions(session, corpus)] if corpus else [])]
    actions = [one for group in groups for one in getmembers(group, iscoroutinefunction)]
    page = StaticFiles(packages=[(__package__, "static")], html=True)
    routes = [
        *(_action_route(name, action) for name, action in actions),
        Mount("/ace", StaticFiles(packages=[_ACE])),
        Route("/static/explanation.css", lambda _: FileResponse(STYLESHEET)),
        Mount("/static", page),
        Route("/", page),
    ]
    return Starlette(routes=routes, middleware=[Middleware(Guard, port=port, key=key)])


def _action_route(name: str, action: Any) -> Route:
    """The request's JSON object gives the action's arguments, checked against their types."""
    call: TypeAdapter[Any] = TypeAdapter(action, config=ConfigDict(allow_inf_nan=False))

    async def answer(request: Request) -> Response:
        try:
            result = await call.validate_json(await request.body())
            # Escaped, since a review can hold half a surrogate pair, which UTF-8 cannot.
            return Response(json.dumps(result), media_type="application/json")
        except ValidationError:
            return JSONResponse({"error": "The workbench does not understand this request."}, 400)
        except ConflictError as error:
            told = {"on_disk": disk_state(error.on_disk), "difference": error.difference}
            return JSONResponse({"error": str(error), **told}, 409)
        except (ReviewsentError, OSError) as error:
            return JSONResponse({"error": str(error)}, 422)

    return Route(f"/api/{name}", answer, methods=["POST"])
