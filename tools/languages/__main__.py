import json
import sys
from pathlib import Path

from ..project import ROOT
from .catalogues import FOLDER, compiled, update

match sys.argv[1:]:
    case ["compile", root]:
        print(json.dumps([compiled(path) for path in sorted(Path(root, FOLDER).glob("*.po"))]))
    case ["update", *new_languages]:
        update(ROOT, new_languages)
