from types import SimpleNamespace

from harness import Element
from harness.report.story import boxes


def test_a_groups_name_is_not_drawn_over_its_members():
    elements = [
        Element(0, "image", "quantity", (0, 0, 90, 30)),
        Element(1, "button", "Decrease quantity", (0, 0, 30, 30)),
        Element(2, "image", "Map", (0, 40, 90, 90)),
        Element(3, "field", "Note", (0, 90, 90, 120), "Ring"),
    ]
    drawn = [words for _, words in boxes(SimpleNamespace(elements=elements))]
    assert drawn == ["", "Decrease quantity", "Map", "Note Ring"]
