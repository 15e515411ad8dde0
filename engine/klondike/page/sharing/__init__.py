"""Operations on links and files."""

from .incoming import open_text
from .outgoing import share
