from dataclasses import replace

import pytest

from harness.sdk import Refused
from harness_apps.social import commands
from harness_apps.social.state import POSTS, SAVES


def test_editing_a_post_keeps_its_place_and_date(world):
    post, count = commands.latest_by(world, "")[0], len(world[POSTS])
    edited = commands.share(world, replace(post, audience="Only me"))
    assert (edited.id, edited.at, len(world[POSTS])) == (post.id, post.at, count)
    assert world[POSTS][post.id].audience == "Only me"


def test_only_own_posts_can_be_deleted(world):
    with pytest.raises(Refused, match="your own"):
        commands.delete_post(world, commands.latest_by(world, "crumbcoat")[0].id)


def test_saving_again_moves_the_post(world):
    post = commands.latest_by(world, "noodlenora")[0]
    commands.save(world, post.id, "Keepers")
    commands.save(world, post.id, "One day")
    assert [save.collection for save in world[SAVES].where(post_id=post.id)] == ["One day"]


@pytest.mark.parametrize("name", [" ", "keepers", "x" * 25])
def test_a_collection_needs_a_name_of_its_own(world, name):
    with pytest.raises(Refused):
        commands.add_collections(world, name)
