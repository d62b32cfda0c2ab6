"""Joining modules into one script. That the result runs is tested in the browser."""

import re
from pathlib import Path

import pytest

from gametree.errors import BuildError
from gametree.site.script_constants import constants_module
from gametree.site.scripts import join_modules, page_scripts
from gametree.site.sources import script_modules

ONE = {"lib/one.js": "export const one = 1;"}


def order_of(script):
    return re.findall(r'^\$modules\["(.+)"\] =', script, re.MULTILINE)


def test_a_module_runs_once_and_after_those_that_it_imports():
    sources = {
        "main.js": 'import {\n  two,\n} from "./ui/two.js";\nimport { one } from "./lib/one.js";',
        "ui/two.js": 'import { one } from "../lib/one.js";\nexport function* two() {}',
        "unused.js": "export default 0;",
        **ONE,
    }
    assert order_of(join_modules(sources, "main.js")) == ["lib/one.js", "ui/two.js", "main.js"]


def test_comments_and_longer_words_are_not_module_syntax():
    body = '/** @import { A } from "./a.js" */\n// import("b")\nexported(important);'
    assert body in join_modules({"main.js": body}, "main.js")


@pytest.mark.parametrize(
    "line",
    [
        'import one from "./lib/one.js";',
        'import * as all from "./lib/one.js";',
        'import { one as uno } from "./lib/one.js";',
        'import "./lib/one.js";',
        "import { one } from './lib/one.js';",
        'const later = import("./lib/one.js");',
        "const here = import.meta.url;",
        "export default 1;",
        "export let count = 0;",
        "export const { a, b } = pair;",
        "export { one };",
        'export * from "./lib/one.js";',
        "  export const indented = 1;",
        "await ready;",
        "const answer = await ready;",
    ],
)
def test_other_syntax_is_refused_with_its_line(line):
    source = f'import {{\n  one,\n}} from "./lib/one.js";\n{line}\n'
    with pytest.raises(BuildError, match=f"main.js, line 4: .*{re.escape(line.strip())}"):
        join_modules({"main.js": source, **ONE}, "main.js")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('import { one } from "./one.js";', "main.js imports one.js, but there is no such module"),
        ('import { two } from "./lib/one.js";', "imports two, but lib/one.js does not export it"),
    ],
)
def test_an_unknown_import_is_named(line, message):
    with pytest.raises(BuildError, match=message):
        join_modules({"main.js": line, **ONE}, "main.js")


def test_a_cycle_is_named():
    sources = {
        f"{name}.js": f'import {{ {other} }} from "./{other}.js";\nexport const {name} = 1;'
        for name, other in ["ab", "bc", "ca"]
    }
    with pytest.raises(BuildError, match=r"a\.js imports b\.js imports c\.js imports a\.js"):
        join_modules(sources, "a.js")


@pytest.fixture(scope="module")
def scripts():
    scripts = page_scripts(constants_module())
    return {Path(path).stem: script.decode() for path, script in scripts.items()}


def test_the_site_gets_the_code_without_its_comments(scripts):
    script = scripts["gametree-alpha-beta"]
    assert "function readNumberTree" in script and "@typedef" not in script


def test_every_script_asks_to_be_compiled_on_load(scripts):
    hinted = [name for name, script in scripts.items() if script.startswith("//# allFunctions")]
    assert hinted == [*scripts]


def test_every_module_is_used(scripts):
    used = {module for script in scripts.values() for module in order_of(script)}
    assert used == {*script_modules(), "constants"}


def test_a_page_without_widgets_loads_no_game(scripts):
    assert [
        each for each in order_of(scripts["gametree"]) if re.match("games/|constants", each)
    ] == []


def test_a_script_holds_only_the_data_that_it_imports(scripts):
    exported = re.findall(r"^export (const (\w+) .*)", constants_module(), re.MULTILINE)
    for name, script in scripts.items():
        imports = " ".join(re.findall(r'const \{(.*)\} = \$modules\["constants"\]', script))
        held = {export for line, export in exported if line in script}
        assert held == set(re.findall(r"\w+", imports)), name
