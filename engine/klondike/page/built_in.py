"""Prints what the build writes into the page, which must know it before the engine is up."""

import json

from ..history import stored
from .first_deals import face_down, first_deals

if __name__ == "__main__":
    deals = {"faceDown": face_down(), "deals": first_deals()}
    export = {"kind": stored.EXPORT_KIND, "version": stored.VERSION}
    print(json.dumps({"first_deals": deals, "export": export}))
