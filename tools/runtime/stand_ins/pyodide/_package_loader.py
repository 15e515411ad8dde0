"""What Pyodide's start-up reads from its package loader. The page loads no packages."""

from collections import UserString

# Not plain strings: JavaScript calls `__str__` on them.
SITE_PACKAGES = UserString("/lib/python3.14/site-packages")
DSO_DIR = UserString("/usr/lib")


def init_loaded_packages() -> None:
    pass
