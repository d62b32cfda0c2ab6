"""Generate, build strictly, check, and only then replace the output."""

import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from gametree.common.addresses import site_url
from gametree.errors import BuildError
from gametree.site.folders import replacing
from gametree.site.links import broken_links
from gametree.site.project import write_project
from gametree.tasks.task import Progress, no_progress

FIXED_DATE = {"SOURCE_DATE_EPOCH": "946684800"}  # or sitemap.xml.gz would hold today's date


def build_site(output: Path, progress: Progress = no_progress) -> None:
    """Build the whole site into the folder. If anything fails, what was there stays."""
    site_url()  # refuse a bad address before the work
    try:
        with replacing(output) as draft, tempfile.TemporaryDirectory(prefix="gametree-") as work:
            _build(Path(work, "project"), draft, progress)
    except OSError as error:
        raise BuildError(
            f"Cannot write {error.filename or output}: {error.strerror}. Choose another folder."
        ) from error


def mkdocs_environment() -> dict[str, str]:
    return {**os.environ, **FIXED_DATE, "NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1"}


def _build(project: Path, site: Path, progress: Progress) -> None:
    from gametree.site.generate import generate  # slow: importing it solves tic-tac-toe

    progress(0, 1)  # show the bar now, though we learn the true total only later
    downloads, made = write_project(project, generate), {}
    # MkDocs works on another core while we make the downloads, and copies empty files for them.
    with ThreadPoolExecutor(1) as background:
        pages = background.submit(_make_pages, project, site)
        for path, make in downloads.items():
            made[path] = make()
            progress(len(made), len(downloads))
        pages.result()
    for path, data in made.items():
        (site / path.removeprefix("docs/")).write_bytes(data)


def _make_pages(project: Path, site: Path) -> None:
    """Run MkDocs on the project, and check what it made."""
    # Not --quiet: with it, --strict lets warnings pass.
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", str(site)]
    done = subprocess.run(command, cwd=project, env=mkdocs_environment(), capture_output=True)
    if done.returncode:
        log = (done.stderr + done.stdout).decode(errors="replace")
        raise BuildError(f"MkDocs stopped. Mend the page that it names.\n{_complaints(log)}")
    if faults := broken_links(site, site_url()):
        raise BuildError("The site has broken links. Mend these:\n" + "\n".join(faults))


def _complaints(log: str) -> str:
    """MkDocs's log without its routine lines and its tracebacks."""
    noise = (" ", "Traceback", "```")
    lines = [line for line in log.splitlines() if line and not line.startswith(noise)]
    return "\n".join(line for line in lines if not line.startswith("INFO") or "ERROR" in line)
