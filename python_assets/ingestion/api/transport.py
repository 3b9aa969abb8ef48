"""HTTP GET with limits on size, duration and redirects."""

import ipaddress
import time
import zlib
from dataclasses import dataclass
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

import httpx

from python_assets import __version__
from python_assets.core.errors import UserError
from python_assets.settings.api import ApiSettings

MEGABYTE = 2**20
MIN_PAUSE_SECONDS = 3.0
CONNECT_ERRORS = (httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError)


class ServiceError(UserError):
    """A download failed for a reason outside the home. No stored data is lost."""


class TransientError(ServiceError):
    """A failure that a retry may resolve, after at least `retry_after` seconds."""

    def __init__(self, reason: str, retry_after: float = 0.0, is_unreachable: bool = False) -> None:
        super().__init__(reason)
        self.retry_after = retry_after
        self.is_unreachable = is_unreachable


@dataclass(frozen=True)
class HttpResponse:
    status: int
    retry_after: float
    body: bytes

    def raise_if_transient(self) -> None:
        if self.status in (408, 429) or self.status >= 500:
            raise TransientError(f"HTTP {self.status}", self.retry_after)


class HttpClient:
    def __init__(self, url: str, settings: ApiSettings) -> None:
        self.url = validate_base_url(url)
        self.pause_seconds = max(
            settings.pause_seconds, 0 if is_loopback(url) else MIN_PAUSE_SECONDS
        )
        self._settings = settings
        self._has_connected = False
        contact = f" ({settings.contact})" if settings.contact else ""
        user_agent = f"kokkai-lens/{__version__}{contact}"
        try:
            self._client = httpx.Client(
                base_url=self.url,
                headers={"User-Agent": user_agent, "Accept-Encoding": "gzip"},
                timeout=settings.timeout_seconds,
                # A proxy would send a loopback request off the machine.
                trust_env=not is_loopback(url),
            )
        except (ImportError, ValueError, OSError, httpx.InvalidURL) as error:
            raise ServiceError(
                "Cannot use the proxy or certificate environment variables (HTTPS_PROXY, "
                f"ALL_PROXY, NO_PROXY, SSL_CERT_FILE): {error}"
            ) from None

    def close(self) -> None:
        self._client.close()

    def get(self, path: str, max_redirects: int = 0) -> HttpResponse:
        """Request `path`. A network failure raises `TransientError`."""
        request = self._client.build_request("GET", path)
        try:
            # With `follow_redirects`, httpx would read each redirect's body without a size limit.
            for _ in range(max_redirects + 1):
                response = self._client.send(request, stream=True)
                self._has_connected = True
                try:
                    if response.next_request is None:
                        retry_after = _parse_retry_after(response.headers.get("Retry-After", ""))
                        body = self._read_body(response)
                        return HttpResponse(response.status_code, retry_after, body)
                finally:
                    response.close()
                request = response.next_request
                if is_loopback(request.url) != is_loopback(self.url):
                    break
        except httpx.RequestError as error:
            self._has_connected |= not isinstance(error, CONNECT_ERRORS)
            reason = f"{type(error).__name__} ({error})"
            raise TransientError(reason, is_unreachable=not self._has_connected) from error
        raise ServiceError(
            f"HTTP {response.status_code} redirect to {request.url.copy_with(query=None)} was "
            f"not followed (at most {max_redirects} are, and none to or from loopback). "
            "Check --api-url and the [api] settings."
        )

    def _read_body(self, response: httpx.Response) -> bytes:
        """Read raw bytes, because httpx would decompress a chunk without a size limit."""
        deadline = time.monotonic() + self._settings.timeout_seconds
        body = bytearray()
        self._check_size(int(response.headers.get("Content-Length", 0)))
        for chunk in response.iter_raw():
            body += chunk
            self._check_size(len(body))
            if time.monotonic() > deadline:
                raise httpx.ReadTimeout("the response exceeded api.timeout_seconds")
        is_gzip = response.headers.get("Content-Encoding", "").lower() == "gzip"
        return self._decompress(bytes(body)) if is_gzip else bytes(body)

    def _check_size(self, byte_count: int) -> None:
        if byte_count > self._settings.max_response_mb * MEGABYTE:
            raise ServiceError(
                f"A response is larger than {self._settings.max_response_mb} MB. "
                "Check the service URL, or raise api.max_response_mb."
            )

    def _decompress(self, compressed: bytes) -> bytes:
        limit = self._settings.max_decompressed_mb * MEGABYTE
        decompressor = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
        try:
            body = decompressor.decompress(compressed, limit + 1)
        except zlib.error as error:
            raise httpx.DecodingError(str(error)) from error
        if len(body) > limit:
            raise ServiceError(
                f"A response decompresses to more than {self._settings.max_decompressed_mb} MB. "
                "Check the service URL, or raise api.max_decompressed_mb."
            )
        if not decompressor.eof:
            raise httpx.DecodingError("the gzip stream is truncated")
        return body


def _parse_retry_after(header: str) -> float:
    """Convert a number of seconds or an HTTP date to seconds from now; anything else gives 0."""
    if header.isdecimal():
        return float(header)
    try:
        retry_at = parsedate_to_datetime(header)
    except ValueError, OverflowError:
        return 0.0
    # HTTP dates are UTC, but their asctime form names no time zone.
    return (retry_at.replace(tzinfo=retry_at.tzinfo or UTC) - datetime.now(UTC)).total_seconds()


def validate_base_url(url: str) -> str:
    """Return `url` without its trailing slash."""
    try:
        parts = httpx.URL(url)
    except httpx.InvalidURL:
        parts = httpx.URL()
    # The message omits `url`, which may contain a password.
    if parts.scheme not in ("http", "https") or not parts.host or parts.userinfo or parts.query:
        raise UserError(
            "A service URL must look like https://kokkai.ndl.go.jp/api, with no user name, "
            "password or query. Check --api-url and the [api] settings."
        )
    return url.rstrip("/")


def is_loopback(url: str | httpx.URL) -> bool:
    host = httpx.URL(url).host
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
