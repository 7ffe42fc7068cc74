"""The workspace's channels, and the choices that its forms offer."""

from datetime import time

TEAMS = ("#team-atlas", "#team-beacon", "#team-comet", "#team-delta")
REPORT_CHANNELS = ("#leads", "#planning", "#progress", "#project-pulse")
ANNOUNCEMENTS = "#announcements"
CHANNELS = {
    ANNOUNCEMENTS: "Company news. Only admins post here",
    "#coffee-run": "Who’s going, and who wants what",
    "#general": "Anything about work",
    "#it-help": "Laptops, logins and printers",
    "#kudos": "Say thanks in public",
    "#random": "Anything but work",
    **dict(
        zip(
            REPORT_CHANNELS,
            (
                "For people who run a project",
                "What comes next",
                "What got done",
                "How projects are doing",
            ),
            strict=True,
        )
    ),
    **{team: f"Home of the {team.removeprefix('#team-').title()} team" for team in TEAMS},
    "#book-swap": "Lend one, borrow one",
    "#cycling": "Routes and repairs",
    "#design-crit": "Feedback on work in progress",
    "#parents": "School runs and survival tips",
    "#pets": "Photos encouraged",
}
STARTER_CHANNELS = tuple(CHANNELS)[:14]

REACTION_ICONS = {
    "Thumbs up": "👍",
    "Clap": "👏",
    "Party": "🎉",
    "Raised hands": "🙌",
    "Heart": "💜",
    "Eyes": "👀",
    "Check": "✅",
}
LUNCH_ICONS = {
    "Sandwich": "🥪",
    "Salad": "🥗",
    "Noodles": "🍜",
    "Taco": "🌮",
    "Apple": "🍎",
    "Pizza": "🍕",
}
DEFAULT_ICON = "Speech bubble"
STATUS_ICONS = {
    DEFAULT_ICON: "💬",
    "Calendar": "📅",
    "Headphones": "🎧",
    "House": "🏠",
    "Bus": "🚌",
    "Palm tree": "🌴",
    **LUNCH_ICONS,
}
SPANS = (20, 30, 45, 60, 90, 120, 240, 480)
"""How long a status or a pause can last, in minutes."""
DEFAULT_SPAN = 60
DEFAULT_SEND_TIME = time(9)
