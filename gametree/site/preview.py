"""A live preview. Each regeneration is a new process, so it runs the engine as it is now."""

import contextlib
import shutil
import subprocess
import sys
import time
from pathlib import Path

from gametree.errors import BuildError
from gametree.site.build import mkdocs_environment
from gametree.site.scripts import ENGINE_MODULE, page_scripts
from gametree.site.sources import SOURCE, source_paths

_PACKAGE = Path(__file__).resolve().parents[1]
_HAND_WRITTEN = (".md", ".css", ".js")


def _stamps() -> dict[Path, int]:
    engine = [path for path in _PACKAGE.rglob("*") if path.suffix in (".py", ".css", ".typ")]
    stamps = {}
    for path in [*source_paths().values(), *engine]:
        with contextlib.suppress(OSError):  # an editor may be replacing it just now
            stamps[path] = path.stat().st_mtime_ns
    return stamps


def serve(project: Path, regenerate: list[str], address: str) -> int:
    """`regenerate` is the command that writes the MkDocs project into `project`."""
    seen = _stamps()
    if failure := subprocess.run(regenerate).returncode:
        return failure
    command = [sys.executable, "-m", "mkdocs", "serve", "--dev-addr", address]
    with subprocess.Popen(command, cwd=project, env=mkdocs_environment()) as server:
        try:
            while server.poll() is None:
                time.sleep(0.3)
                now = _stamps()
                changed = [path for path in now if now[path] != seen.get(path)]
                if now.keys() == seen.keys() and all(map(_needs_no_engine, changed)):
                    for path in changed:
                        _pass_on(path, project)
                else:
                    subprocess.run(regenerate)
                seen = now
        except KeyboardInterrupt:
            return 0
        finally:
            server.terminate()
    return server.returncode


def _needs_no_engine(path: Path) -> bool:
    return path.suffix in _HAND_WRITTEN and path.is_relative_to(SOURCE / "docs")


def _pass_on(path: Path, project: Path) -> None:
    if path.suffix != ".js":
        shutil.copyfile(path, project / path.relative_to(SOURCE))
        return
    try:
        engine = (project / ENGINE_MODULE).read_text(encoding="utf-8")
        for name, script in page_scripts(engine).items():
            (project / name).write_bytes(script.encode())
    except BuildError as error:  # the next edit may mend it
        print(error, file=sys.stderr)
