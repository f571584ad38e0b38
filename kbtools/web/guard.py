"""What every request passes before it reaches a route. A route needs the token unless marked."""

import re
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TypeVar

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.routing import BaseRoute, Match
from starlette.types import ASGIApp, Message, Receive, Scope, Send

import kbtools
from kbtools.web.errors import fault, refusal

Endpoint = TypeVar("Endpoint", bound=Callable[..., object])

MOST_BYTES = 10_000_000
"""A request's body: the limit of a JSON document."""

MOST_BYTES_WITH_TOKEN = 70_000_000
"""The body of a request that needs the token, such as a study's files."""

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"cache-control", b"no-store"),
    (b"cross-origin-opener-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
]


class _Access(Enum):
    ANYONE = auto()
    LOOPBACK = auto()


_ACCESS: dict[object, _Access] = {}


def open_on_loopback(endpoint: Endpoint) -> Endpoint:
    """Mark a route that writes nothing and reads no saved case: on loopback it needs no token."""
    _ACCESS[endpoint] = _Access.LOOPBACK
    return endpoint


def packaged(endpoint: Endpoint) -> Endpoint:
    """Mark a route that gives only the package's own files, which a browser asks for unaided."""
    _ACCESS[endpoint] = _Access.ANYONE
    return endpoint


@dataclass(frozen=True)
class Door:
    """Who may come in. A Host header names one of `hosts`, with any port: a tunnel changes it."""

    scheme: str
    hosts: frozenset[str]
    is_loopback: bool
    token: str = field(default_factory=lambda: secrets.token_urlsafe(32), repr=False)

    def has_token(self, headers: Headers) -> bool:
        scheme, _, given = headers.get("authorization", "").partition(" ")
        is_same = secrets.compare_digest(given.encode(), self.token.encode())
        return scheme.lower() == "bearer" and is_same


class Guard:
    """Checks Host, Origin, token and size, adds the security headers, and keeps faults quiet."""

    def __init__(self, app: ASGIApp, door: Door, routes: Sequence[BaseRoute]) -> None:
        self._app, self._door, self._routes = app, door, routes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_started = False

        async def secured(message: Message) -> None:
            nonlocal has_started
            if message["type"] == "http.response.start":
                has_started = True
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        try:
            with kbtools.collect_warnings():  # They may quote an upload.
                await self._app(scope, _limited(receive, self._admit(scope)), secured)
        except Exception as error:
            response = refusal(error) if isinstance(error, HTTPException) else fault(error)
            if not has_started:
                await response(scope, receive, secured)

    def _admit(self, scope: Scope) -> int:
        """The bytes that this request may send. Raises HTTPException if it may not come in."""
        door, headers = self._door, Headers(scope=scope)
        host = headers.get("host", "").lower()
        if re.sub(r":\d+$", "", host) not in door.hosts:
            raise HTTPException(403, "this server does not answer to that Host. Use its own link.")
        own = f"{door.scheme}://{host}"
        if headers.get("origin", own).lower() != own:
            raise HTTPException(403, "this server answers no page of another Origin.")
        is_open = self._is_open(scope)
        if not is_open and not door.has_token(headers):
            raise HTTPException(
                401,
                "this needs the token. Open the link that `kbtools serve` printed, or send its "
                "token as `Authorization: Bearer TOKEN`.",
                {"WWW-Authenticate": "Bearer"},
            )
        most = MOST_BYTES if is_open else MOST_BYTES_WITH_TOKEN
        if int(headers.get("content-length", 0)) > most:
            raise _too_large(most)
        return most

    def _is_open(self, scope: Scope) -> bool:
        for route in self._routes:
            if route.matches(scope)[0] is Match.FULL:
                access = _ACCESS.get(getattr(route, "endpoint", None))
                return access is _Access.ANYONE or (bool(access) and self._door.is_loopback)
        leads_nowhere = all(r.matches(scope)[0] is not Match.FULL for r in scope["app"].routes)
        return leads_nowhere and self._door.is_loopback


def _limited(receive: Receive, most: int) -> Receive:
    """Count the body as it comes: a chunked one states no length."""
    seen = 0

    async def counted() -> Message:
        nonlocal seen
        message = await receive()
        seen += len(message.get("body", b""))
        if seen > most:
            raise _too_large(most)
        return message

    return counted


def _too_large(most: int) -> HTTPException:
    return HTTPException(
        413, f"the request is over the limit of {most // 1_000_000} MB. Send less at a time."
    )
