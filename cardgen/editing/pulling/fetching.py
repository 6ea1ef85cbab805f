"""One download, within limits of size and time.

It uses `http.client` because each hop must connect to the very number that was checked, which the usual
libraries, looking the name up again, do not promise.
"""

import http.client
import ipaddress
import socket
import ssl
import threading
import time
from contextlib import closing, suppress
from typing import NamedTuple
from urllib.parse import SplitResult, urljoin

import certifi

from cardgen import __version__
from cardgen.editing.pulling.addresses import checked
from cardgen.model import limits
from cardgen.model.problems import BadValue

NOT_SHARED = (
    "the sheet is not shared, or this is the address of a web page. In Google Sheets, choose Share, "
    'set General access to "Anyone with the link", and copy the link; or choose File, Share, Publish to web'
)
_REDIRECTS = (301, 302, 303, 307, 308)
_SIGN_IN = "accounts.google.com"
_TRANSLATED = ipaddress.ip_network("64:ff9b::/96")  # an IPv4 address, as an IPv6 network reaches it


class _Reply(NamedTuple):
    body: bytes
    moved_to: str = ""


def fetch(address: str, typed_by_user: bool) -> bytes:
    """Only the host that the user typed may be private. Not one that a game's file or a redirect names."""
    deadline = time.monotonic() + limits.PULL_SECONDS.most
    parts = checked(address)
    own_host = parts.netloc if typed_by_user else None
    for _ in range(limits.PULL_REDIRECTS.most + 1):
        if parts.hostname == _SIGN_IN:
            raise BadValue(NOT_SHARED, "not-shared")
        reply = _ask(parts, parts.netloc == own_host, deadline)
        if not reply.moved_to:
            return reply.body
        try:
            parts = checked(urljoin(parts.geturl(), reply.moved_to))
        except ValueError as error:
            raise BadValue("the server redirects to something that is no web address", "bad-address") from error
    raise limits.PULL_REDIRECTS.exceeded()


def is_public(number: str) -> bool:
    address = ipaddress.ip_address(number.partition("%")[0])
    if isinstance(address, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(address.packed[-4:]) if address in _TRANSLATED else None
        address = address.ipv4_mapped or address.sixtofour or translated or address
    is_site_local = isinstance(address, ipaddress.IPv6Address) and address.is_site_local
    return address.is_global and not (address.is_multicast or address.is_reserved or is_site_local)


def _ask(parts: SplitResult, may_be_private: bool, deadline: float) -> _Reply:
    try:
        with closing(_connected(parts, may_be_private, deadline)) as line, line.dup() as handle:
            # A timeout alone starts again with each byte that trickles in.
            alarm = threading.Timer(deadline - time.monotonic(), _hang_up, [handle])
            alarm.start()
            try:
                reply = _exchange(line, parts)
            finally:
                alarm.cancel()
    except ssl.SSLCertVerificationError as error:
        message = f"{parts.hostname} could not prove who it is ({error.verify_message}); check the computer's date"
        raise BadValue(message, "unreachable") from error
    except (OSError, http.client.HTTPException) as error:
        _check_time(deadline)
        what = "broke off" if isinstance(error, http.client.HTTPException) else "cannot be reached"
        raise BadValue(f"{parts.hostname} {what}; check the address and your connection", "unreachable") from error
    _check_time(deadline)
    return reply


def _connected(parts: SplitResult, may_be_private: bool, deadline: float) -> socket.socket:
    port = parts.port or (443 if parts.scheme == "https" else 80)
    numbers = [str(found[4][0]) for found in socket.getaddrinfo(parts.hostname, port, type=socket.SOCK_STREAM)]
    if not may_be_private and not all(map(is_public, numbers)):
        what = f"{parts.hostname} is on this computer or a private network, where a game or a redirect may not lead"
        raise BadValue(f"{what}. If you trust it, type its address yourself", "private-address")
    for tried, number in enumerate(numbers):
        share = max(deadline - time.monotonic(), 0.01) / (len(numbers) - tried)
        with suppress(OSError):
            line = socket.create_connection((number, port), share)
            line.settimeout(limits.PULL_SECONDS.most)
            return line
    raise ConnectionError


def _exchange(line: socket.socket, parts: SplitResult) -> _Reply:
    if parts.scheme == "https":
        trusted = ssl.create_default_context()
        trusted.load_verify_locations(certifi.where())  # Python on macOS comes with none
        line = trusted.wrap_socket(line, server_hostname=parts.hostname)
    with closing(http.client.HTTPConnection(parts.netloc)) as connection:
        connection.sock = line
        target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        connection.request("GET", target, headers={"Host": parts.netloc, "User-Agent": f"cardgen/{__version__}"})
        with connection.getresponse() as response:
            if response.status in _REDIRECTS and (moved_to := response.getheader("Location")):
                return _Reply(b"", moved_to)
            _check_status(response.status)
            limits.PULL_BYTES.check(response.length or 0)
            body = response.read(limits.PULL_BYTES.most + 1)
            limits.PULL_BYTES.check(len(body))
            if response.length:
                raise http.client.IncompleteRead(body)
            return _Reply(body)


def _check_status(status: int) -> None:
    if status in (401, 403):
        raise BadValue(NOT_SHARED, "not-shared")
    if status in (400, 404, 410):
        raise BadValue("there is no such sheet or tab; it may be deleted, or no longer published", "no-sheet")
    if status != 200:
        raise BadValue(f"the server answered with error {status}; try again later", "unreachable")


def _check_time(deadline: float) -> None:
    if time.monotonic() >= deadline - 0.05:  # an alarm may ring a tick early
        raise limits.PULL_SECONDS.exceeded()


def _hang_up(line: socket.socket) -> None:
    with suppress(OSError):
        line.shutdown(socket.SHUT_RDWR)
