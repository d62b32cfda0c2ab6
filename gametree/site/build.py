"""Generate, build strictly, check, and only then replace the output."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from gametree.addresses import site_url
from gametree.analysis.limits import Progress, no_progress
from gametree.errors import BuildError
from gametree.site.folders import replacing, synchronise
from gametree.site.links import broken_links
from gametree.site.project import project_files, run_engine

FIXED_DATE = {"SOURCE_DATE_EPOCH": "946684800"}  # sitemap.xml.gz holds a date


def build_site(output: Path, progress: Progress = no_progress) -> None:
    site_url()  # refuse a bad address before the work
    try:
        with replacing(output) as draft:
            assemble(project_files(partial(run_engine, progress=progress)), draft)
    except OSError as error:
        raise BuildError(
            f"Cannot write {error.filename or output}: {error.strerror}. Choose another folder."
        ) from error


def mkdocs_environment() -> dict[str, str]:
    return {**os.environ, **FIXED_DATE, "NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1"}


def assemble(files: Mapping[str, bytes], site: Path) -> None:
    """Run MkDocs on a project's files, and check what it made."""
    with tempfile.TemporaryDirectory(prefix="gametree-") as project:
        synchronise(Path(project), files)
        # Not --quiet: with it, --strict lets warnings pass.
        done = subprocess.run(
            [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(site)],
            cwd=project,
            env=mkdocs_environment(),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    if done.returncode:
        raise BuildError(
            f"MkDocs stopped. Mend the page that it names.\n{_complaints(done.stdout)}"
        )
    if faults := broken_links(site, site_url()):
        raise BuildError("The site has broken links. Mend these:\n" + "\n".join(faults))


def _complaints(log: str) -> str:
    """MkDocs's log without its routine lines and its tracebacks."""
    noise = (" ", "Traceback", "```")
    lines = [line for line in log.splitlines() if line and not line.startswith(noise)]
    return "\n".join(line for line in lines if not line.startswith("INFO") or "ERROR" in line)
