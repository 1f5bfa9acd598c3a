"""The limits of Tiled, LDtk and glTF files, and of mappings."""

import base64
import json
import math
import struct
import zlib
from collections.abc import Iterator, Sequence

from limit import MB, Limit, count, listed, padded, span
from program import Files

SUBJECT = "map"
Input = tuple[Files, Sequence[str]]
ENDS = '<object class="player" x="8" y="8"/><object class="goal" x="40" y="8"/>'
SET = '<tileset firstgid="1" name="set" tilewidth="16" tileheight="16" tilecount="1" columns="1">{}</tileset>'


def imported(name: str, content: str | bytes, more: Files = {}) -> Input:
    return {name: content, **more}, [f"import {name} --out level.toml"]


def tiled(
    objects: str = "", layers: str = "", side: int = 50, tile: str = "", size: int = 0, more: Files = {}
) -> Input:
    head = f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="16" tileheight="16">{SET.format(tile)}'
    text = f'{head}<objectgroup name="things">{ENDS}{objects}</objectgroup>{layers}</map>'
    return imported("map.tmx", padded(text, size, " "), more)


def layers(name: str, side: int, filled: int, number: int = 0) -> str:
    """As many layers as `filled` cells need, or `number` of them. The top four rows are left empty."""
    room, text = side * (side - 4), ""
    for index in range(max(number, math.ceil(filled / room))):
        cells = b"\0\0\0\0" * (4 * side) + b"\1\0\0\0" * max(0, min(room, filled - index * room))
        data = base64.b64encode(zlib.compress(cells.ljust(4 * side * side, b"\0"), 1)).decode()
        text += f'<layer name="{name}" width="{side}" height="{side}"><data encoding="base64" compression="zlib">{data}</data></layer>'
    return text


def outline(kind: str, corners: int, x: int = 400, radius: int = 300) -> str:
    turns = (2 * math.pi * i / corners for i in range(corners))
    points = " ".join(f"{radius * math.cos(turn):.5f},{radius * math.sin(turn):.5f}" for turn in turns)
    return f'<object class="{kind}" x="{x}" y="{x}"><polygon points="{points}"/></object>'


def braid(crossings: int) -> str:
    """A zigzag to the east, and its mirror image on the way back."""
    there = [(i / 2, 20 * (i % 2)) for i in range(crossings + 1)]
    points = " ".join(f"{x},{y}" for x, y in there + [(x, 20 - y) for x, y in reversed(there)])
    return f'<object class="wall" x="100" y="100"><polygon points="{points}"/></object>'


def classes(depth: int) -> Input:
    nested = (
        '<properties><property name="p" type="class">' * depth
        + '<properties><property name="q" value="1"/></properties>'
        + "</property></properties>" * depth
    )
    return tiled(f'<object x="9" y="9">{nested}</object>')


def templates(files: int) -> Input:
    chain = {f"{i}.tx": f'<template><object template="{i + 1}.tx"/></template>' for i in range(1, files)}
    return tiled(
        '<object template="1.tx" x="9" y="9"/>', more=chain | {f"{files}.tx": "<template><object/></template>"}
    )


def mapping(text: str, size: int = 0) -> Input:
    return tiled(more={"sneakpath-mapping.toml": padded(f"version = 1\n{text}", size)})


def entity(name: str, x: float = 8) -> dict[str, object]:
    return {"__identifier": name, "px": [x, 8], "width": 8, "height": 8}


def ldtk(
    entities: Sequence[object] = (), more: Sequence[dict[str, object]] = (), side: int = 50, size: int = 0
) -> Input:
    grid = {"__cWid": side, "__cHei": side, "__gridSize": 16}
    things = {
        "__identifier": "Things",
        "__type": "Entities",
        "entityInstances": [entity("Player"), entity("Goal", 40), *entities],
    }
    hall = {
        "identifier": "Hall",
        "pxWid": 16 * side,
        "pxHei": 16 * side,
        "layerInstances": [grid | own for own in (things, *more)],
    }
    return imported("map.ldtk", padded(json.dumps({"defs": {}, "levels": [hall]}, separators=(",", ":")), size, " "))


def filled(cells: int, side: int = 2600) -> Input:
    counts = (min(side * side, cells - done) for done in range(0, cells, side * side))
    grids = [
        {"__identifier": "Grass", "__type": "IntGrid", "intGridCsv": [1] * own + [0] * (side * side - own)}
        for own in counts
    ]
    return ldtk(more=grids, side=side)


def gltf(
    nodes: Sequence[dict[str, object]] = (), roots: int | None = None, triangles: int = 2, size: int = 0, spare: int = 0
) -> Input:
    """A floor, a start and a goal, and `nodes` from number 3 on. Mesh 1 is the floor's two triangles over and over."""
    corners = struct.pack("<12f", -9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9)
    buffer = corners + bytes([0, 1, 2, 0, 2, 3]) * (triangles // 2 + 1) + bytes(spare)
    every = [{"name": "floor", "mesh": 0}, {"name": "player"}, {"name": "goal", "translation": [4, 0, 0]}, *nodes]
    scene = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": list(range(3 + (len(nodes) if roots is None else roots)))}],
        "nodes": every,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": indices}]} for indices in (1, 2)],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"}]
        + [{"bufferView": 1, "componentType": 5121, "count": 3 * own, "type": "SCALAR"} for own in (2, triangles)],
        "bufferViews": [
            {"buffer": 0, "byteLength": 48},
            {"buffer": 0, "byteOffset": 48, "byteLength": len(buffer) - 48},
        ],
        "buffers": [{"byteLength": len(buffer), "uri": "data.bin"}],
    }
    return imported("map.gltf", padded(json.dumps(scene), size, " "), {"data.bin": buffer})


def storey(height: float) -> dict[str, object]:
    return {"name": "floor", "mesh": 0, "translation": [0, height, 0]}


def limits() -> Iterator[Limit]:
    large: dict[str, object] = {"says": "256 MB", "is_slow": True}
    yield count("Tiled file", 256 * MB, lambda size: tiled(size=size), **large)
    yield Limit(
        "XML nodes", 9_999_900, 10_000_001, lambda nodes: tiled("<a/>" * int(nodes)), says="10000000", is_slow=True
    )
    yield count(
        "Tiled data unpacked", 15, lambda number: tiled(layers=layers("grass", 2100, 0, number), side=2100), **large
    )
    yield count(
        "Tiled cells", 20_000_000, lambda cells: tiled(layers=layers("walls", 2600, cells), side=2600), is_slow=True
    )
    yield count("Tiled objects", 500_000, lambda number: tiled('<object x="9" y="9"/>' * (number - 2)), is_slow=True)
    yield count(
        "Tiled groups", 32, lambda depth: tiled(layers="<group>" * depth + "<objectgroup/>" + "</group>" * depth)
    )
    yield count("Tiled classes", 16, classes)
    yield count("Tiled templates", 8, templates)
    yield from span(
        "Tiled position", -100_000_000, 100_000_000, lambda x: tiled(f'<object x="{x}" y="9"/>'), says="100000000"
    )

    yield count("mapping file", MB, lambda size: mapping("", size), says="1 MB")
    yield count(
        "selects",
        500,
        lambda number: mapping(listed("select", (f"{{ as = 'wall', class = 'c{i}' }}" for i in range(number)))),
    )
    yield count(
        "storeys",
        500,
        lambda number: mapping(
            listed("storey", (f"{{ name = 's{i}', heights = [{i}, {i + 1}] }}" for i in range(number)))
        ),
    )
    yield count("corners of an outline", 20_000, lambda corners: tiled(outline("wall", corners)), is_slow=True)
    yield count(
        "corners of patrols",
        100_000,
        lambda corners: tiled(
            outline("patrol", 1000) * 99 + outline("patrol", 500) + outline("patrol", corners - 99_500)
        ),
        is_slow=True,
    )
    yield count("crossings of an outline", 1000, lambda crossings: tiled(braid(crossings)))
    shared = outline("patrol", 1000).replace("<object", '<object id="7"')
    walker = '<object class="guard" x="700" y="400"><properties><property name="route" type="object" value="7"/></properties></object>'
    yield Limit(
        "stops of all guards", 200_000, 201_000, lambda stops: tiled(shared + walker * int(stops // 1000)), is_slow=True
    )
    pebble = f'<tile id="0" class="wall"><objectgroup>{outline("", 400, x=8, radius=7)}</objectgroup></tile>'
    yield Limit(
        "corners of collision shapes",
        4_000_000,
        4_000_400,
        lambda corners: tiled(layers=layers("decor", 110, int(corners // 400)), side=110, tile=pebble),
        excuse="larger than|64 MB",
        is_excuse_late=True,
        is_slow=True,
    )
    lamp = '<tile id="0" class="light"/>'
    yield count(
        "things from tiles",
        50_000,
        lambda cells: tiled(layers=layers("decor", 300, cells), side=300, tile=lamp),
        excuse="lights.*10000",
        is_slow=True,
    )

    yield count("LDtk file", 256 * MB, lambda size: ldtk(size=size), **large)
    yield count("LDtk entities", 500_000, lambda number: ldtk([entity("Coin")] * (number - 2)), is_slow=True)
    yield count("LDtk cells", 20_000_000, filled, is_slow=True)
    yield count(
        "LDtk tiles on a cell",
        256,
        lambda number: ldtk(
            more=[
                {
                    "__identifier": "Moss",
                    "__type": "Tiles",
                    "gridTiles": [{"px": [64, 64], "t": i} for i in range(number)],
                }
            ]
        ),
    )
    tags = [f"t{i}" for i in range(999)]
    yield Limit(
        "LDtk layers and tags",
        1_999_000,
        2_000_000,
        lambda uses: ldtk([entity("Coin") | {"__tags": tags}] * int(uses // 1000)),
        says="2000000",
        is_slow=True,
    )
    yield count("LDtk identifier", 200, lambda letters: ldtk([entity("é" * letters)]))
    yield count("LDtk position", 1_000_000_000, lambda x: ldtk([entity("Coin", x)]))

    yield count("glTF file", 256 * MB, lambda size: gltf(size=size), **large)
    yield count("glTF buffers", 256 * MB, lambda size: gltf(spare=size - 60), **large)
    yield count("glTF nodes", 500_000, lambda number: gltf([{}] * (number - 3)), is_slow=True)
    yield count(
        "glTF depth", 128, lambda depth: gltf([*({"children": [4 + i]} for i in range(depth - 1)), {}], roots=1)
    )
    yield count(
        "glTF triangles",
        2_000_000,
        lambda number: gltf([{"name": "floor", "mesh": 1}], triangles=number - 2),
        excuse="intricate",
        is_slow=True,
    )
    yield Limit("glTF height", 999, 1000.1, lambda height: gltf([storey(height)]))
    # Eight are the two meshes' corners, and six the floor's indices.
    yield Limit(
        "glTF vertices and indices",
        11_999_999,
        12_000_002,
        lambda number: gltf([{"name": "floor", "mesh": 1}], triangles=int(number - 14) // 3),
        says="12000000",
        excuse="2000000 triangles",
        is_slow=True,
    )
