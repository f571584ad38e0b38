"""Listening on a socket, and handing the token to the user's browser."""

import errno
import html
import socket
import ssl
import time
import webbrowser
from ipaddress import ip_address
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

import uvicorn

import kbtools
from kbtools.web.app import make_app
from kbtools.web.guard import Door

_USUAL_PORT = 8000
_PATIENCE = 2.0
"""Seconds that answers under way are given to end, after Ctrl-C."""
_LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")


class Server:
    """Listens from the moment that it is made. `url` is its address, and `link` adds the token."""

    def __init__(
        self,
        project: kbtools.Project,
        host: str = "127.0.0.1",
        port: int | None = None,
        certificate: Path | str | None = None,
        key: Path | str | None = None,
    ) -> None:
        _check_exposure(host, certificate, key)
        self._socket = _listen(host, port)
        port = self._socket.getsockname()[1]
        scheme = "https" if certificate else "http"
        name = f"[{host}]" if ":" in host else host.lower()
        names = {name, *_LOOPBACK_NAMES} if _is_loopback(host) else {name}
        self.door = Door(scheme, frozenset(names), _is_loopback(host))
        self.url = f"{scheme}://{name}:{port}"
        self.link = f"{self.url}/#token={self.door.token}"  # A browser never sends a fragment.
        try:
            self.app = make_app(project, self.door)
        except BaseException:
            self._socket.close()
            raise
        config = uvicorn.Config(
            self.app,
            ssl_certfile=certificate and str(certificate),
            ssl_keyfile=key and str(key),
            access_log=False,
            log_config=None,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self) -> None:
        """Answer until `stop`."""
        with self._socket:
            self._uvicorn.run([self._socket])

    def stop(self) -> None:
        self._uvicorn.should_exit = True

    def launch(self, *, browser: bool) -> None:
        """Print the link, open it if asked to, and answer until Ctrl-C."""
        print(self.link, flush=True)
        kbtools.reports.tell("The workbench is at this link. Keep it private. Ctrl-C stops it.")
        with TemporaryDirectory(prefix="kbtools-") as private:
            if browser:
                # Other users can see a browser's command line, so it names a file that they
                # cannot read, and the file holds the link.
                page, link = Path(private) / "open.html", html.escape(self.link)
                page.write_text(
                    f'<!DOCTYPE html><meta http-equiv="refresh" content="0;url={link}">'
                    f'<title>kbtools</title><a href="{link}">Open the workbench</a>',
                    encoding="utf-8",
                )
                Thread(target=webbrowser.open, args=[page.as_uri()], daemon=True).start()
            # In a thread of its own, so that Ctrl-C waits for a save, but for no slow answer.
            answering = Thread(target=self.run, daemon=True)
            answering.start()
            try:
                while answering.is_alive():
                    time.sleep(_PATIENCE / 5)
            finally:
                self.stop()
                self.app.state.workbench.close()
                answering.join(_PATIENCE)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _check_exposure(host: str, certificate: Path | str | None, key: Path | str | None) -> None:
    if not certificate and (key or not _is_loopback(host)):
        cause = "a key is no use alone" if key else f"on {host}, cases would cross the network"
        raise kbtools.InputError(f"{cause}. Give a TLS --certificate and its --key.")
    if host in ("", "0.0.0.0", "::"):
        raise kbtools.InputError(
            "requests are checked against the host. Give --host the name or address that clients "
            "use, as it stands in the certificate."
        )
    if certificate:
        try:
            ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(certificate, key)
        except OSError as error:
            raise kbtools.InputError(
                f"cannot use the certificate {certificate}: {error.strerror}. "
                "Give a PEM --certificate and its --key."
            ) from None


def _listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, _USUAL_PORT if port is None else port), family=family
        )
    except OSError as error:
        if port is None and error.errno == errno.EADDRINUSE:
            return _listen(host, 0)
        raise kbtools.InputError(
            f"cannot listen on {host}: {error.strerror}. Choose another --port or --host."
        ) from None
    # Connections inherit this. Without it, each answer's body waits 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
