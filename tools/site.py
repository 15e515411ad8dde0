"""Builds the static site."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from . import art, bundle, languages, page, runtime, single_file, wheel
from .project import ROOT, Files, fingerprint, read_tree, write_tree


def build(folder: Path, root: Path = ROOT) -> None:
    """Build the sources under `root`. `folder` is replaced only once all of it is ready."""
    files = _site_files(root)
    with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".dist-") as staging:
        write_tree(Path(staging, "new"), files)
        if folder.exists():
            folder.rename(Path(staging, "old"))
        shutil.move(Path(staging, "new"), folder)


def _site_files(root: Path) -> Files:
    web = read_tree(root / "web") | art.files()
    pyodide = runtime.build()
    wheel_name, wheel_bytes = wheel.build(pyodide, root)
    notices = _notices(root)
    web |= _bundles(root)
    spoken = languages.build(root)

    site: Files = {}

    def add_folder(kind: str, files: Files) -> str:
        """Named for its contents, so files of two releases can never be taken for each other."""
        name = f"{kind}-{fingerprint(files)}"
        site.update({f"{name}/{path}": data for path, data in files.items()})
        return name

    app = add_folder("app", {"main.js": web["main.js"]})
    pictures = add_folder("art", {n[4:]: data for n, data in web.items() if n.startswith("art/")})
    # The library apart from the interpreter: a new import must not cost players 3.8 MB.
    library = add_folder("runtime", {runtime.STDLIB: pyodide.pop(runtime.STDLIB)})
    interpreter = add_folder("runtime", pyodide)
    parts = {
        "loader": f"{interpreter}/pyodide.mjs",
        "glue": f"{interpreter}/pyodide.asm.mjs",
        "wasm": f"{interpreter}/pyodide.asm.wasm",
        "stdlib": f"{library}/{runtime.STDLIB}",
        "wheel": f"{add_folder('engine', {wheel_name: wheel_bytes})}/{wheel_name}",
    }
    site |= {name: data for name, data in web.items() if name.startswith(("icons/", "manifest"))}
    site["notices.txt"] = notices.encode()
    manifests = languages.manifests(spoken, web["manifest.webmanifest"])
    words = add_folder("words", languages.as_files(spoken) | manifests)

    release_id = fingerprint(site | web | read_tree(Path(__file__).parent))
    files = {
        part: {"url": path, "size": len(site[path]), "hash": page.sha256(site[path])}
        for part, path in parts.items()
    }
    art_urls = [path for path in site if path.startswith(pictures) and path.endswith(".svg")]
    release = page.data_script(
        "release", {"id": release_id, "embedded": False, "files": files, "art": art_urls}
    )
    addresses = {language.tag: f"{words}/{language.tag}.json" for language in spoken}
    site["index.html"] = _index(web, app, pictures, addresses, release, languages.options(spoken))
    hashes = {path: page.sha256(data) for path, data in site.items()}
    cached = {"id": release_id, "files": hashes}
    engine = {part: site[path] for part, path in parts.items()}
    return site | {
        "sw.js": web["platform/sw.js"].replace(
            b'"{{release}}"', json.dumps(json.dumps(cached)).encode()
        ),
        single_file.NAME: single_file.build(web, engine, notices, release_id, spoken),
        ".nojekyll": b"",
    }


def _bundles(root: Path) -> Files:
    web = root / "web"
    worker = bundle.bundled(web / "bridge/worker.js", lock=runtime.lock_file())
    command = (sys.executable, "-m", "klondike.page.first_deals")
    built_in = json.loads(subprocess.check_output(command, cwd=root / "engine"))
    texts = {name: json.dumps(value) for name, value in built_in.items()}
    return {
        "main.js": bundle.bundled(web / "main.js", worker=worker, **texts).encode(),
        "main.css": bundle.bundled(web / "main.css").encode(),
        "platform/early.js": bundle.bundled(web / "platform/early.js", worker=worker).encode(),
        "platform/guard.js": bundle.bundled(web / "platform/guard.js").encode(),
    }


def _index(
    web: Files, app: str, pictures: str, catalogues: dict[str, str], release: str, options: str
) -> bytes:
    early, guard = (web[f"platform/{name}.js"].decode() for name in ("early", "guard"))
    style = page.styles(web["main.css"].decode(), lambda name: pictures + name.removeprefix("art"))
    integrity = f'integrity="sha256-{page.sha256(web["main.js"])}"'
    head = [
        f'<link rel="icon" href="{pictures}/icon.svg">',
        '<link rel="apple-touch-icon" href="icons/192.png">',
        '<link rel="manifest" href="manifest.webmanifest">',
        f"<style>{style}</style>",
        release,
        page.data_script("languages", catalogues),
        f"<script>{early}</script>",
        f'<link rel="modulepreload" href="{app}/main.js" {integrity}>',
    ]
    return page.render(
        web,
        policy=page.policy("'self'", scripts=[early, guard], style=style),
        head="\n".join(head),
        footer=web["features/menu/site-footer.html"].decode(),
        languages=options,
        scripts=f"<script>{guard}</script>\n"
        f'<script type="module" src="{app}/main.js" {integrity}></script>',
    )


def _notices(root: Path) -> str:
    licences = read_tree(root / "licences")
    return "\n\n".join(
        [
            (root / "LICENSE").read_text("utf-8"),
            (root / "NOTICES.md").read_text("utf-8"),
            *(f"===== {name} =====\n\n{text.decode()}" for name, text in licences.items()),
        ]
    )
