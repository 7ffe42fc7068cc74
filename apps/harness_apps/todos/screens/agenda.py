"""What is due, today and in the weeks ahead."""

from datetime import date, timedelta

from harness.sdk import World, ui
from harness_apps.todos.screens import editor
from harness_apps.todos.state import TODOS, Todo


class Today(ui.Screen):
    def render(self, world: World) -> ui.Node:
        due = world[TODOS].where(due=world.today)
        late = [
            todo for todo in world[TODOS] if not todo.done and todo.due and todo.due < world.today
        ]
        done = sum(todo.done for todo in due)
        banner = ui.Row(
            ui.Column(
                ui.Heading("Today", size=28, weight=800),
                ui.Note(f"{world.now:%A, %B} {world.today.day} · {done} of {len(due)} done"),
                ui.Progress(done / max(len(due), 1), bg="#ffffff", margin=(8, 0, 0, 0)),
                grow=True,
            ),
            ui.Emoji("🌤️", size=58),
            gap=16,
            pad=18,
            margin=(8, 16, 6, 16),
            radius=18,
            bg=ui.TINT,
        )
        sections = (
            (
                ui.Text(name, size=13, weight=700, color=color, pad=(14, 8, 2, 8)),
                editor.rows(world, todos),
            )
            for name, color, todos in (("Overdue", ui.DANGER, late), ("Due today", ui.MUTED, due))
            if todos
        )
        content = sections if due or late else ui.Empty("party-popper", "Nothing due today")
        return ui.Column(banner, editor.with_add_button(content, draft=Todo(title="")))


class Upcoming(ui.Screen):
    day: date | None = None

    def render(self, world: World) -> ui.Node:
        chosen = self.day or world.today
        sunday = chosen - timedelta((chosen.weekday() + 1) % 7)
        week = [sunday + timedelta(ahead) for ahead in range(7)]
        waiting = [
            todo for todo in world[TODOS] if not todo.done and todo.due and todo.due >= chosen
        ]
        agenda = []
        for day in (chosen + timedelta(ahead) for ahead in range(21)):
            if todos := [todo for todo in waiting if todo.due == day]:
                title = f"{ui.day_name(day)} · {ui.plural(len(todos), 'to-do')}"
                agenda += [
                    ui.Text(title, size=13, weight=700, pad=(14, 8, 2, 8)),
                    *editor.rows(world, todos),
                ]
        busy = {todo.due for todo in world[TODOS] if not todo.done}
        return ui.Column(
            ui.TopBar(
                f"{chosen:%B %Y}",
                ui.IconButton("chevron-left", "Previous week", ui.Set(day=chosen - timedelta(7))),
                ui.IconButton("chevron-right", "Next week", ui.Set(day=chosen + timedelta(7))),
                back=False,
            ),
            ui.Row((_day(day, day == chosen, day in busy) for day in week), pad=(0, 10, 6, 10)),
            editor.with_add_button(
                agenda or ui.Empty("calendar-check", "Nothing in these three weeks"),
                draft=Todo(title="", due=self.day),
                key=str(chosen),
            ),
        )


def _day(day: date, chosen: bool, busy: bool) -> ui.Node:
    number = ui.Text(str(day.day), weight=600, color=ui.ON_ACCENT if chosen else "")
    return ui.Center(
        ui.Note(f"{day:%a}", size=12),
        ui.Center(number, width=36, height=36, radius=12, bg=ui.ACCENT if chosen else ""),
        ui.Column(width=5, height=5, radius=3, bg=ui.ACCENT if busy else ""),
        label=ui.day_name(day),
        selected=chosen,
        on_tap=ui.Set(day=day),
        gap=3,
        grow=True,
    )
