"""Everything that changes Fettle's state."""

from datetime import datetime, timedelta
from zlib import crc32

from harness.sdk import Refused, World
from harness.sdk.ui import clock_time, day_name, duration
from harness_apps.fitness.catalogue import CLASSES, SPOTS_IN_A_ROW
from harness_apps.fitness.state import GOALS, RESERVATIONS, WORKOUTS, Goal, Reservation, Workout
from harness_apps.shared.signals import Booking, Cancellation, Payment, charge

BRAND = "Fettle"
FIRST_GOAL = 90


def free_spots(kind: str, studio: str, start: datetime, row: str) -> list[int]:
    """Other members hold one or two spots in each row."""
    mix = crc32(f"{kind}/{studio}/{start}/{row}".encode())
    taken = {mix % SPOTS_IN_A_ROW, mix // 7 % SPOTS_IN_A_ROW}
    return [spot + 1 for spot in range(SPOTS_IN_A_ROW) if spot not in taken]


def reserve(
    world: World, kind: str, studio: str, start: datetime, row: str, spot: int = 0
) -> Reservation:
    """Without a spot, the row's first free one."""
    if start <= world.now:
        raise Refused("That class has already started.")
    if world[RESERVATIONS].first(start=start, cancelled=False):
        raise Refused("You already have a class at that time.")
    free = free_spots(kind, studio, start, row)
    if spot and spot not in free:
        raise Refused("That spot is taken. Choose another.")
    held = world[RESERVATIONS].add(
        Reservation(kind=kind, studio=studio, start=start, row=row, spot=spot or free[0])
    )
    what = f"{kind} at {studio}, {day_name(start)} at {clock_time(start)}, {row}"
    world.log("fitness.reserved", f"Booked {what}", held)
    world.emit(Payment(BRAND, CLASSES[kind].cents, "Health"))
    world.emit(
        Booking(
            held.id,
            f"{kind} class",
            start,
            start + timedelta(minutes=CLASSES[kind].minutes),
            studio,
        )
    )
    return held


def cancel(world: World, reservation_id: str) -> None:
    held = world[RESERVATIONS][reservation_id]
    if held.start - world.now < timedelta(hours=2):
        raise Refused("Classes can be canceled until two hours before they start.")
    world[RESERVATIONS].update(held.id, cancelled=True)
    world.log("fitness.cancelled", f"Canceled {held.kind} on {day_name(held.start)}", held)
    charge(
        world,
        Payment(BRAND, -CLASSES[held.kind].cents, "Health"),
        f"Your {held.kind} class was canceled",
    )
    world.emit(Cancellation(held.id))


def log_workout(world: World, workout: Workout) -> Workout:
    if not 0 < workout.minutes <= 600:
        raise Refused("Enter a duration between 1 and 600 minutes.")
    if not workout.route:
        raise Refused("Choose a route.")
    workout = world[WORKOUTS].add(workout)
    details = f"{duration(workout.minutes)} on {workout.route}, shoes {workout.shoes}"
    world.log(
        "fitness.logged",
        f"Logged a {workout.activity.lower()} for {day_name(workout.day)}: {details}",
        workout,
    )
    return workout


def delete_workout(world: World, workout_id: str) -> None:
    workout = world[WORKOUTS].remove(workout_id)
    world.log(
        "fitness.deleted",
        f"Deleted the {workout.activity.lower()} of {day_name(workout.day)}",
        workout,
    )


def weekly_goal(world: World) -> int:
    return next((goal.minutes for goal in reversed(list(world[GOALS]))), FIRST_GOAL)


def change_goal(world: World, by: int) -> Goal:
    if not by:
        raise Refused("That is already your goal.")
    goal = world[GOALS].add(Goal(minutes=weekly_goal(world) + by, raised_by=by, set_on=world.today))
    world.log(
        "fitness.goal_set", f"Changed the weekly goal by {by:+} to {goal.minutes} minutes", goal
    )
    return goal
