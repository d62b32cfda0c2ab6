"""The few constants that the scripts share with Python."""

import json
from zlib import crc32

from gametree.analysis.limits import TREE_NODES
from gametree.analysis.search import CONVENTIONS
from gametree.common.addresses import EXPLORER_NODES
from gametree.drawing.formats.styles import LIGHT, paints
from gametree.site import studio
from gametree.site.sources import script_modules
from gametree.site.subject import ENDING, GAME


def constants_module() -> str:
    """What the scripts import from "constants". Its types are in constants.d.ts."""
    exports = {
        "SYMMETRIES": [symmetry._asdict() for symmetry in GAME.symmetries],
        "ENDING": ENDING,
        "CONVENTIONS": CONVENTIONS,
        "MOST_NODES": EXPLORER_NODES,
        "STUDIO_NODES": TREE_NODES,
        "PAINTS": paints(LIGHT),
        **studio.constants(),
    }
    exports["SCRIPTS_VERSION"] = str(crc32(json.dumps([exports, script_modules()]).encode()))
    return "".join(
        f"export const {name} = {json.dumps(value, separators=(',', ':'))};\n"
        for name, value in exports.items()
    )
