"""The state of a warehouse as JSON, one shelf or box a line."""

from json.encoder import encode_basestring

from game.planner.model import Tags, Vector, Warehouse
from game.planner.model.numbers import fixed
from game.planner.syntax.text import Memo


def _number(value: float) -> str:
    text = fixed(value, 2).rstrip("0").removesuffix(".")
    return "0" if text == "-0" else text


def dump_text(warehouse: Warehouse) -> str:
    """Shelves are in order of creation. Boxes are sorted by shelf name, offset, and then all else."""
    numbers, texts = Memo(_number), Memo(encode_basestring)
    values: Memo[float, float] = Memo(lambda side: float(numbers[side]))
    vectors: Memo[Vector, str] = Memo(lambda v: f"[{numbers[v[0]]},{numbers[v[1]]},{numbers[v[2]]}]")
    known: dict[int, list[str]] = {}

    def listed(tags: Tags) -> list[str]:
        found = known.get(id(tags))
        if found is None:
            found = known[id(tags)] = [
                f"{key}={text}" if (text := ";".join(given)) else key for key, given in tags.items()
            ]
            found.sort()
        return found

    def array(tags: list[str]) -> str:
        # Escaping the tags as one text is much the faster, and no tag holds a line feed.
        joined = "\n".join(tags)
        if "\\" in joined or joined.count("\n") >= len(tags):
            return f"[{','.join(map(encode_basestring, tags))}]"
        return "[" + encode_basestring(joined).replace("\\n", '","') + "]"

    shelves = [
        f'{{"name":{texts[shelf.name]},"min":{vectors[shelf.min]},"max":{vectors[shelf.max]},'
        f'"bottom":{numbers[shelf.bottom]},"tags":{array(listed(shelf.tags))}}}'
        for shelf in warehouse.shelves.values()
    ]
    rows = sorted(
        (
            box.shelf.name,
            values[box.offset[0]],
            values[box.offset[1]],
            values[box.offset[2]],
            box.style,
            box.content,
            box.orientation,
            box.size,
            listed(box.tags),
            box.offset,
        )
        for box in warehouse.boxes.values()
    )
    boxes = [
        f'{{"style":{texts[style]},"content":{texts[content]},"dim":{vectors[size]},"shelf":{texts[shelf]},'
        f'"orientation":"{orientation}","offset":{vectors[offset]},"tags":{array(tags)}}}'
        for shelf, _, _, _, style, content, orientation, size, tags, offset in rows
    ]
    return '{"shelves":[\n' + ",\n".join(shelves) + '\n],"boxes":[\n' + ",\n".join(boxes) + "\n" * bool(boxes) + "]}\n"
