"""Whom the server answers: its own page, and in the editor only at an address that holds the secret."""

import hmac
import http.client
import secrets

import bottle

from cardgen.server.replies import refused

LOOPBACK = "127.0.0.1"
_PATIENCE = 10  # seconds for an editor that is still starting


def refuse_strangers(port: int) -> None:
    """Any web page can send a request to this machine, and can point a name of its own at it."""
    request = bottle.request
    host = request.get_header("Host", "").lower()
    ours = [name + ending for name in (LOOPBACK, "localhost") for ending in (f":{port}", *[""] * (port == 80))]
    is_link = request.method == "GET" and request.path.endswith("/")
    from_elsewhere = request.get_header("Sec-Fetch-Site", "none") not in ("none", "same-origin") and not is_link
    if host not in ours or request.get_header("Origin", f"http://{host}") != f"http://{host}" or from_elsewhere:
        raise refused(403, f"cardgen answers only its own page, at http://{LOOPBACK}:{port}/")


def is_secret(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), secret.encode())


def greeting(secret: str, port: int, challenge: str) -> bytes:
    """Shows that the editor knows the secret, without giving it away."""
    return hmac.new(secret.encode(), f"{port} {challenge}".encode(), "sha256").hexdigest().encode()


def is_own_editor(port: int, secret: str) -> bool:
    """Whether what listens on the port is this user's editor. Anything else must not be sent the secret."""
    challenge = secrets.token_hex(16)
    connection = http.client.HTTPConnection(LOOPBACK, port, timeout=_PATIENCE)
    try:
        connection.request("GET", f"/hello/{challenge}")
        return hmac.compare_digest(connection.getresponse().read(100), greeting(secret, port, challenge))
    except (OSError, http.client.HTTPException):
        return False
    finally:
        connection.close()
