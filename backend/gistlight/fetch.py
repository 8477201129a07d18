"""Downloading a page, for the command and the library. The server never imports this."""

import time
from urllib.parse import unquote, urljoin
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3.util import make_headers, parse_url

from gistlight import limits
from gistlight.errors import GistlightError
from gistlight.read.formats.file import File
from gistlight.version import VERSION

MOST_REDIRECTS = 10
_HEADERS = {
    "User-Agent": f"Mozilla/5.0 (compatible; Gistlight/{VERSION})",
    "Accept": "text/html,application/xhtml+xml,application/pdf;q=0.9,text/*;q=0.9,*/*;q=0.1",
    **make_headers(accept_encoding=True),
}


def fetch(url: str, seconds: float) -> File:
    """The file at an http or https address. `seconds` covers all redirects and the body."""
    deadline = time.monotonic() + seconds
    try:
        for _ in range(MOST_REDIRECTS + 1):
            with _connections_for(url) as pool, _get(pool, url, deadline) as reply:
                if not (location := reply.get_redirect_location()):
                    return File(_body(reply, deadline), url)
                url = urljoin(url, location)
    except urllib3.exceptions.NewConnectionError:
        raise _failure("No connection could be made. Check the address and the network.") from None
    except (TimeoutError, urllib3.exceptions.TimeoutError):
        message = f"The download took over {seconds:g} seconds. Try again, or raise the time-out."
        raise GistlightError("fetch_timeout", message, 504) from None
    except urllib3.exceptions.SSLError:
        raise _failure("The site's certificate or encryption could not be verified.") from None
    except urllib3.exceptions.ProxyError:
        raise _failure("The proxy named in http_proxy or https_proxy did not answer.") from None
    except ValueError:
        raise GistlightError("bad_url", "This is not a valid address.", 400) from None
    except (OSError, urllib3.exceptions.HTTPError):
        raise _failure("The download broke off. Try again.") from None
    raise _failure(f"The address redirects more than {MOST_REDIRECTS} times.")


def _connections_for(url: str) -> urllib3.PoolManager:
    address = parse_url(url)
    if address.scheme not in ("http", "https"):
        raise GistlightError("bad_url", "Only http and https addresses are fetched.", 400)
    proxy = getproxies().get(address.scheme)
    host = address.host or ""
    if not proxy or host in ("127.0.0.1", "localhost", "[::1]") or proxy_bypass(host):
        return urllib3.PoolManager()
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    login = make_headers(proxy_basic_auth=unquote(parse_url(proxy).auth or "") or None)
    return urllib3.ProxyManager(proxy, proxy_headers=login)


def _get(pool: urllib3.PoolManager, url: str, deadline: float) -> urllib3.BaseHTTPResponse:
    return pool.request(
        "GET",
        url,
        headers=_HEADERS,
        timeout=urllib3.Timeout(total=_time_left(deadline)),
        retries=False,
        redirect=False,
        preload_content=False,
    )


def _body(reply: urllib3.BaseHTTPResponse, deadline: float) -> bytes:
    if reply.status >= 300:
        advice = " Save the page from your browser, and give that file." * (reply.status != 404)
        raise _failure(f"The site answered with HTTP status {reply.status}.{advice}")
    limits.REQUEST_BYTES.check(reply.length_remaining or 0)
    body = bytearray()
    # read1 returns whatever has come, and inflates no more than is asked for.
    while chunk := reply.read1(2**20, decode_content=True):
        body += chunk
        limits.REQUEST_BYTES.check(len(body))
        _time_left(deadline)
    return bytes(body)


def _time_left(deadline: float) -> float:
    if (left := deadline - time.monotonic()) <= 0:
        raise TimeoutError
    return left


def _failure(message: str) -> GistlightError:
    return GistlightError("fetch_failed", message, 502)
