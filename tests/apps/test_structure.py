"""How an app's modules may depend on each other, and the tabs that it declares."""

import grimp
import pytest

from harness import OpenApp, Tap, plugins


def test_no_parts_module_imports_a_screen_that_imports_it():
    graph = grimp.build_graph("harness_apps", cache_dir=None)
    parts = sorted(module for module in graph.modules if module.endswith(".screens.parts"))
    assert len(parts) > 15
    circles = [
        (module, other)
        for module in parts
        for other in graph.find_upstream_modules(module) & graph.find_downstream_modules(module)
    ]
    assert circles == []


@pytest.mark.parametrize(
    "app", [app for app in plugins.apps().values() if app.tabs], ids=lambda app: app.id
)
async def test_each_declared_tab_opens_with_the_bar_under_it(app, phone, world):
    await phone.reset(world)
    frame = await phone.perform(OpenApp(app.id))
    for position, (_, name, screen) in enumerate(app.tabs):
        place = position - len(app.tabs) - len(frame.bar)
        frame = await phone.perform(Tap(element=frame.elements[place].index))
        tab = frame.elements[place]
        assert (tab.label, tab.state, frame.screen) == (name, "selected", type(screen).__name__)
