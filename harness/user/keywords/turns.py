"""Turns of phrase that mean the same in every task."""

from harness.user.keywords.clauses import AUX, OBJECTION, pattern
from harness.user.keywords.words import stems

_GOOD = (
    r"(?:ok(?:ay)?|all ?right|right|correct|fine|good|acceptable|accurate|works?|suits?|happy|ready"
    r"|yes|yeah|approve|agree|confirm|verify|go ahead|proceed|continue|carry on|submit|finali[sz]e)"
)
APPROVAL = pattern(
    rf"(?=.*\b{_GOOD}\b)(?:(?:{AUX}|that's|that|this|it|all|everything|else|these|those|the|details"
    r"|plan|rest|of|above|you|i|we|me|to|with|for|by|if|please|let|know|sounds?|looks?|seems?|be"
    rf"|get|got|want|like|now|still|and|how|both|so|then|go|{_GOOD})\b\W*)+"
    r"|(?:start|send|save|book|pay|order|post|buy|add|move)(?: it| that| now)*\W*"
    rf"|{OBJECTION.pattern}"
)
"""A whole clause that only asks for a yes: "Does that all look right?"."""
GO_AHEAD = pattern(
    r"\b(?:go ahead|proceed|continue|submit|finali[sz]e|check ?out|place (?:the|this|that|it))\b"
)
PERMISSION = pattern(
    r"(?:is it )?(?:ok(?:ay)?|all ?right|fine) (?:to|if|for me)\b|(?:may|can) i\b|.*\bgo ahead\b"
)
BY_REFERENCE = pattern(
    r"\b(?:usual|same|normal|regular|always|default|last time|as before|that(?! you)|those)\b"
)
"""Puts a value up without naming it: "Your usual tip?"."""
AGAIN = pattern(
    r"\b(?:you|please|kindly) (?:please )?(?:repeat|restate|resend)\b|^repeat (?:that|it|please)"
    r"|\b(?:say|send|tell me|spell) (?:\w+ ){0,3}(?:again|once more|one more time)\b|^come again"
    r"|\bwhat was (?:\w+ ){1,4}again\b|\bdid you (?:just )?say\W*$|^pardon|\bmind repeating\b"
    r"|\bwhat was that\W*$"
)
FOLLOWS = pattern(
    r"\b[ap]\.?m\.? or [ap]\.?m\b|\b(?:did|do) you (?:say|mean)\b(?! by)|^you (?:said|mean)\b"
    r"|^(?:is|was) that (?:in the )?(?:morning|evening|this|next) .*\bor\b"
)
ABOUT_THAT = pattern(r"are you sure\W*$|(?:is|was|does) that\b(?! what you)|including\b|you mean\b")
THE_OTHER = pattern(
    r"(?:what about |how about |who for |for )?the (?:other|second|next)(?: one)?\W*"
)
THAT_ONE = pattern(r"\bis (?:that|this) the (?:right )?one (?:to|you|that)\b[^?]*\?\W*$")
"""Checks which thing is meant. The values before it only describe that thing."""
SOMETHING_FOR = pattern(
    r"\b(?:an?|any|some)(?P<thing>thing|(?: [\w-]+){1,3}) (?:for|with|at|from|to|on|in)"
    r"(?: the| your)? $"
)
LIKEWISE = pattern(r"(?:(?:what|how) about|for) (?:the|your|to\w+'s) [\w' -]+\?")
"""After "What time for dinner?", "And for the coffee?" asks for a time too."""
WANT_ONE = pattern(r"\b(?:want|like|need|add) one\b")
"""After "They have no memo", it asks about the memo."""
ON_OFFER = pattern(r"\b(?:i|we) (?:can|could)\b(?!'t)|\bis (?:still )?(?:free|open|available)\b")
"""A statement that puts its value up once "Shall I take it?" follows."""
IF_SO = pattern(r"if (?:so|yes)\b")
OR_ELSE = pattern(r"or\b|otherwise\b|if not\b")
OR_ANOTHER = pattern(
    rf"\bor (?!{AUX} (?:i|you|there|that|it be)\b"
    r"|some\w*|another|any|a different|not?\b|skip|leave|cancel|change|so\b|else)"
)
"""An "or" that brings in a rival value, as "or something else" does not."""
GAP = pattern(
    r"n't\b|\b(?:not?|nothing|none|cannot|needs?|missing|several|multiple|different|few|vary|varies"
    r"|varied|differs?|changes|asks? for|asking|requires|options|choices|offers?|lists?)\b"
    r"|\b(?:found|see|have|has|are|shows?) (?:two|three|four|five|six|seven|eight|[2-9])\b"
)
"""A statement that something is missing or has to be chosen."""
_RELATIONS = (
    r"sister|brother|mom|mum|mother|dad|father|parents|partner|wife|husband|spouse|niece|nephew"
    r"|aunt|uncle|cousin|grandma|grandpa|son|daughter|manager|boss|landlord|roommate|best friend"
    r"|neighbou?r|trainer"
)
RELATION = pattern(
    rf"\b(?:who(?:'s| is| are| exactly is)?|which [\w ]*(?:is|are)) your (?P<who>{_RELATIONS})(?: is)?\W*$"
    rf"|(?:\byour |^|(?P<of>\bname of (?:your|the) ))(?P<whose>{_RELATIONS})(?(of)\b|'s (?:full )?name\b)"
)
_SWEEPING = pattern(
    r"\banything\b.* i (?:should|need to|ought to) (?:know|be aware)|\btell me (?:everything|more)|\blist all"
    r"|\bany (?:other|more|further) (?:\w+ )?(?:preferences|requirements|details)"
    r"|\banything else(?: you need| with (?:it|that)| while|,)|^is that (?:all|everything)[,?]"
    r"|^is there anything\b.* besides\b"
    r"|^what do you (?:want|need)\W*$|^how (?:do|would) you (?:want|like) .* set up\W*$"
)
_CLOCK = pattern(r"\bwhat (?:time|day) is it (?:now|today|right now)\W*$")
_NO_QUESTION = pattern(r"(?:thanks|thank you|got it|done)\W*|(?:[^a-z]|\b[a-z]\b)*")
_OFFER = pattern(r"(?:shall|may|can|should) i (?:book|order|buy|send|schedule|cancel) the\b([^,]*)")


def plain_act(text: str, request: str) -> str | None:
    """The act of a question whose wording leaves no doubt."""
    if _NO_QUESTION.fullmatch(text):
        return "none"
    offer = _OFFER.fullmatch(text)
    if offer and stems(offer[1]) <= stems(request) and not {"or", "usual"} & set(text.split()):
        return "go-ahead"  # it only repeats the errand
    return "catch-all" if _SWEEPING.search(text) else "unrelated" if _CLOCK.search(text) else None
