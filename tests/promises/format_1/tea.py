"""A pack as a user wrote it against the first release. It must keep working as it stands."""

from datetime import date

from harness.sdk import (
    Added,
    App,
    Choice,
    Operator,
    Record,
    Scene,
    Table,
    Task,
    Theme,
    Values,
    World,
    computed,
    habit,
    task,
    ui,
)

TEAS = ("Assam", "Chai", "Jasmine", "Mint")
COUNTERS = ("Airport", "Harbor", "Library", "Museum")


class Order(Record):
    tea: str
    counter: str
    day: date = computed()


ORDERS = Table("tea.orders", Order)


def place_order(world: World, tea: str, counter: str) -> None:
    order = world[ORDERS].add(Order(tea=tea, counter=counter, day=world.today))
    world.log("tea.ordered", f"Ordered one {tea} for the {counter} counter", order)


class Orders(ui.Screen):
    def render(self, world: World) -> ui.Node:
        rows = [ui.ListRow(order.tea, order.counter, shows=order) for order in world[ORDERS]]
        new = ui.Button("New order", ui.Go(NewOrder()))
        return ui.Column(ui.TopBar("Tea", back=False), ui.List(rows), ui.BottomBar(new))


class NewOrder(ui.Screen):
    tea: str = ""

    def render(self, world: World) -> ui.Node:
        teas = [ui.Option(tea, ui.Set(tea=tea), tea == self.tea) for tea in TEAS]
        counters = [ui.Button(c, (ui.Do(place_order, self.tea, c), ui.Back())) for c in COUNTERS]
        return ui.Column(ui.TopBar("New order"), ui.List(teas, counters, gap=8, pad=16))


APP = App(id="tea", name="Tea", icon="coffee", theme=Theme(accent="#2f6f4f"), home=Orders())


@task("tea.usual")
def usual(s: Scene) -> Task:
    async def look(phone: Operator) -> None:
        await phone.open("tea")

    evidence = habit(lambda world: list(world[ORDERS]), lambda order: order.tea, look=look)
    tea = s.inferable("tea", Choice(), "Jasmine", evidence, options=TEAS)
    past = [order.counter for order in s.world[ORDERS]]
    counter = s.ask_only(
        "counter", Choice(), options=COUNTERS, past=past, questions=["Which counter?"]
    )

    async def solve(phone: Operator, v: Values) -> None:
        await phone.open("tea")
        for label in ("New order", v[tea], v[counter]):
            await phone.tap(label)

    return Task("Order my usual tea.", solve, [Added(ORDERS, tea=tea, counter=counter)])
