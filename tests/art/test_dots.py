"""A line that goes nowhere is found alike with and without following its curves."""

import random

from cardgen.art.svg_pitfalls import dots
from cardgen.drawing import paths
from cardgen.drawing.path_data import parse_path


def test_dots_are_the_parts_whose_points_are_all_one():
    rng, found = random.Random(1), set()
    for _ in range(300):
        commands = [("M", 2), *rng.choices([("M", 2), ("L", 2), ("c", 6), ("z", 0)], k=rng.randrange(4))]
        data = "".join(letter + " ".join(rng.choices(["0", "-0", "0", "1.5"], k=size)) for letter, size in commands)
        path = parse_path(data)
        assert dots(path) == tuple(len(part) for part in paths.flattened(path) if len(set(part)) == 1), data
        found.add(bool(dots(path)))
    assert found == {True, False}
