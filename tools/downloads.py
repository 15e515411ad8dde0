"""Pinned, checksummed packages from the npm registry."""

import base64
import hashlib
import http.client
import io
import os
import ssl
import sys
import tarfile
import urllib.request
from collections.abc import Callable
from typing import NamedTuple

from .project import CACHE, BuildError, Files, write_whole

_MACOS_CERTIFICATES = "/etc/ssl/cert.pem"


class Package(NamedTuple):
    name: str
    version: str
    sha512: str


# Not 314.0.8: it drops the guard against a WebKit crash on iOS 18 (pyodide issues 5428, 5670).
PYODIDE = Package(
    "pyodide",
    "314.0.7",
    "0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A==",
)
CARD_ART = Package(
    "@heruka_urgyen/react-playing-cards",
    "0.5.0",
    "o/tSxBIIdGJQYCwARHMzddjY0hYdxxYZXiyCVzg8FuQNCrnVl8n1moKjzjkRVK7qMQGR3FCpromg2kpw85pQ+A==",
)
FONT = Package(
    "@fontsource/roboto-slab",
    "5.3.0",
    "nrl4sOt5OIoMV3VecGVOnNAADU/8vz6+CLtLr4cCAf106hVtSLCTObPN8Z2KdZ03U01UDvgIp3hsu2TX3jen6w==",
)
NPM = Package(
    "npm",
    "11.21.3",
    "5Cf+jE+XctbhH/zjOOqXC+ity7eec/Tkk4Ql38tf6w+1htp2wYPHmE4c1R1Es3DY227Ac14+SLrlYJwkBicbTg==",
)


def unpack(package: Package, wanted: Callable[[str], object] = bool) -> Files:
    """The package's files whose paths are `wanted`."""
    files = {}
    with tarfile.open(fileobj=io.BytesIO(_tarball(package))) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if wanted(name) and (file := archive.extractfile(member)):
                files[name] = file.read()
    return files


def _tarball(package: Package) -> bytes:
    filename = f"{package.name.rpartition('/')[2]}-{package.version}.tgz"
    cached = CACHE / "downloads" / filename
    if cached.exists():
        if _is_intact(package, data := cached.read_bytes()):
            return data
        print(f"The cached {filename} does not match its checksum, so it is fetched again.")
    registry = (
        os.environ.get("npm_config_registry")  # noqa: SIM112
        or os.environ.get("NPM_CONFIG_REGISTRY")
        or "https://registry.npmjs.org"
    )
    url = f"{registry.rstrip('/')}/{package.name}/-/{filename}"
    print(f"Downloading {package.name} {package.version}", flush=True)
    try:
        with urllib.request.urlopen(url, timeout=60, context=_trust()) as response:
            data = bytes(response.read())
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise BuildError(f"Could not download {url}: {error}") from None
    if not _is_intact(package, data):
        raise BuildError(f"{url} does not match its pinned checksum, so it was not used.")
    write_whole(cached, data)
    return data


def _trust() -> ssl.SSLContext:
    context = ssl.create_default_context()
    # Python from python.org comes to macOS with no certificates, but the system has its own.
    if sys.platform == "darwin" and os.path.exists(_MACOS_CERTIFICATES):
        context.load_verify_locations(_MACOS_CERTIFICATES)
    return context


def _is_intact(package: Package, data: bytes) -> bool:
    return base64.b64encode(hashlib.sha512(data).digest()).decode() == package.sha512
