"""Whatever a file holds, it gives a map or an InputError."""

import json
from contextlib import suppress
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from jejak import Grid, InputError


def saved(save):
    save(file := BytesIO())
    return file.getvalue()


TMX = b"""<map orientation="isometric" width="2" height="2" tilewidth="8" tileheight="4" infinite="1">
<tileset firstgid="1" name="t"><tile id="0" class="wall">
<properties><property name="cost" value="2"/></properties>
<objectgroup><object/></objectgroup></tile></tileset><group name="g" offsetx="1">
<layer name="a"><data encoding="csv"><chunk x="-1" y="0" width="2" height="1">1,0</chunk></data></layer>
<layer name="b"><data encoding="base64" compression="zlib">
<chunk x="0" y="1" width="1" height="1">eJxjZGBgAAAACAAC</chunk>
</data></layer><objectgroup><object name="start" x="1" y="2" gid="1" rotation="5"/>
<object class="wall" x="0" y="0"><polygon points="0,0 9,0 0,9"/></object></objectgroup></group></map>"""
TMJ = {
    "orientation": "orthogonal",
    "width": 2,
    "height": 1,
    "tilewidth": 8,
    "tileheight": 8,
    "tilesets": [{"firstgid": 1, "tiles": [{"id": 0, "properties": [{"name": "wall", "value": True}]}]}],
    "layers": [
        {"type": "tilelayer", "name": "a", "width": 2, "height": 1, "data": [1, 0]},
        {"type": "objectgroup", "objects": [{"name": "goal", "type": "wall", "x": 1, "y": 1, "width": 9}]},
    ],
}
SAMPLES = {
    "map.txt": b"Level one\nS.#3\n.9.G\n",
    "map.map": b"type octile\nheight 2\nwidth 3\nmap\n.@T\nG..\n",
    "map.lay": b"%%%%\nP.oG\n% 1%\n",
    "map.csv": b"Title,,\n,0,1\n0,1.5,#\n1,2,inf\n",
    "map.jejak": Path(__file__).with_name("version1.jejak").read_bytes(),
    "map.tmx": TMX,
    "map.tmj": json.dumps(TMJ).encode(),
    "map.npy": saved(lambda file: np.save(file, [[1.0, 2.0]])),
    "map.png": saved(lambda file: Image.new("L", (3, 2), 200).save(file, "PNG")),
}
PIECES = [
    b"",
    b"\n",
    b" ",
    b",",
    b"-1",
    b"0",
    b"1e999",
    b"nan",
    b"9" * 30,
    b"null",
    b"[]",
    b"{}",
    b'"',
    b"\xff",
]
edits = st.tuples(st.integers(0, 2000), st.integers(0, 6), st.sampled_from(PIECES) | st.binary(max_size=3))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("maps")


@pytest.mark.parametrize("name", SAMPLES)
def test_the_samples_are_whole(folder, name):
    (folder / name).write_bytes(SAMPLES[name])
    assert Grid.load(folder / name).width >= 2


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=120)
@given(st.lists(edits, min_size=1, max_size=3))
def test_a_damaged_file_is_a_map_or_an_input_error(folder, name, changes):
    content = SAMPLES[name]
    for place, length, piece in changes:
        place %= len(content) + 1
        content = content[:place] + piece + content[place + length :]
    (folder / name).write_bytes(content)
    with suppress(InputError):
        assert (Grid.load(folder / name).cost_array > 0).all()


@pytest.mark.parametrize("name", SAMPLES)
def test_a_missing_file_or_a_folder(tmp_path, name):
    with pytest.raises(InputError, match="No such file"):
        Grid.load(tmp_path / name)
    (tmp_path / name).mkdir()
    with pytest.raises(InputError, match="Cannot read"):
        Grid.load(tmp_path / name)
