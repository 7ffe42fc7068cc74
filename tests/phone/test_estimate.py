from harness.phone.estimate import measure, place, spare
from harness.phone.geometry import app_area
from harness.ui.nodes import Center, Column, Grid, List, Row, Text


def test_a_tree_measured_once_fits_each_height_as_if_measured_afresh() -> None:
    def cover():
        return Center(Text("New"), at=(4, 4, 4, None))

    root = Column(
        Row(Text("Title"), height=56),
        List((Row(Text(f"Row {n}"), cover(), pad=12) for n in range(30)), cover()),
        Grid(2, Text("Left"), Text("Right"), cover(), grow=True),
        Row(Text("Send"), at=(None, 16, 16, None)),
    )
    measured, areas = measure(root), [app_area(keyboard) for keyboard in (False, True, False)]
    reused = [place(spare(measured), area) for area in areas]
    assert reused == [place(measure(root), area) for area in areas]
    assert reused[0] != reused[1]
