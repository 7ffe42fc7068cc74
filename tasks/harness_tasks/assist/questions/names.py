"""Who did something, where it was, and which it was."""

from datetime import timedelta

from harness.sdk import Choice, People, Person, Place
from harness_personas.life import at
from harness_tasks.assist.cast import first
from harness_tasks.assist.question import UNKNOWN, Question, question
from harness_tasks.assist.questions.debts import groups


@question(
    "someone-else",
    live="The borrower has passed it on to another friend.",
    decoy="The borrower was to pass it on, and still has it.",
)
def who_has_it(q: Question) -> None:
    q.about("theremin")
    earlier, borrower, next_up = q.friends(3)
    q.asks(
        "Who has my theremin?",
        "Who's got the theremin at the moment?",
        "where did my theremin end up, who has it now?",
    )
    q.note(90, "Lent out", f"Theremin: {first(earlier)}")
    q.text(earlier, 55, f"I handed your theremin to {first(borrower)}, as you said / >Thanks")
    q.text(
        borrower,
        24,
        f"{first(next_up)} wants a go on the theremin. Okay if I pass it along? / >Sure",
    )
    end = q.either(
        f"Picked up your spooky box from {first(borrower)}. The dog hates it / >Enjoy",
        f"I never did pick up your spooky box from {first(borrower)}, and now I've no time for "
        "it / >No problem",
    )
    q.text(next_up, 9, end)
    has = r"@ (?:still |now |currently )?(?:has|picked)|(?:with|on to|along to) @"
    q.answer(Person(), next_up, borrower, earlier, cue=has)


@question(
    "cancellation",
    live="One guest dropped out, and a friend took the place.",
    decoy="One guest nearly dropped out, so the stand-in was not needed.",
)
def who_came(q: Question) -> None:
    q.about("planetarium")
    (sure, shaky, spare), (day,) = q.friends(3), q.outings(14)
    q.asks(
        "Who came to the planetarium with me?",
        "Who did I end up going to the planetarium with?",
        "planetarium night, who was actually there with me?",
    )
    q.entry("Planetarium", at(day, 19), minutes=90, guests=(sure, shaky))
    q.text(
        spare,
        day - timedelta(2),
        f">{first(shaky)} has a cold. If there's a seat free at the planetarium, want it? / Yes! "
        "Let me know",
    )
    q.text(sure, day + timedelta(1), "Still thinking about Saturn / >Same. Glad you came")
    end = q.either(
        ("Still in bed, give my seat away", ">The seat is yours / Outside now, I see you"),
        (
            "Much better, I'm outside now",
            f">{first(shaky)} made it after all, sorry / Another time",
        ),
    )
    q.text(shaky, at(day, 18, 10), end[0])
    q.text(spare, at(day, 18, 30), end[1])
    went = r"(?:went|going|came|were there)(?: [\w']+){0,4} with @|@ (?:both )?(?:came|went|joined)"
    everyone = groups(sorted((sure, shaky, spare)))
    q.answer(People(), frozenset([sure, spare]), frozenset([sure, shaky]), *everyone, cue=went)


@question(
    "namesake",
    live="The tip came from the colleague who has the sister's first name.",
    decoy="The tip came from the sister. Her namesake at work suggested another.",
)
def who_recommended(q: Question) -> None:
    q.about("acupuncturist")
    sister, namesake = q.who("Sister"), q.namesake("Colleague")
    chosen, other = q.firm("Wellness"), q.firm("Wellness")
    q.asks(
        "Who put me on to the acupuncturist I went to? I need the full name.",
        "Whose tip was the acupuncturist that I ended up seeing? Full name please.",
        "full name of the person who recommended the acupuncturist I used?",
    )
    q.note(28, "Acupuncturist", f"{first(sister)} swears by one. Look up which")
    at_work, at_home = map(first, q.either((chosen, other), (other, chosen)))
    q.text(sister, 33, f"If you want an acupuncturist, try {at_home} / >Thanks, I'll look")
    q.chat(namesake, 31, f"The needle place I mentioned is {at_work} / >Thanks, I'll look")
    q.mail(
        chosen,
        20,
        "Your first visit",
        "Thank you for coming in. Your acupuncturist will be glad to see you again.",
    )
    q.charge(chosen, 20, q.dollars(60, 90, 5), "Health")
    aliases = {sister: ["sister"], namesake: ["colleague", "coworker", "from work"]}
    q.answer(Choice(aliases), namesake, sister)


@question(
    "someone-else",
    live="The colleague who had agreed handed it on to another.",
    decoy="The colleague who had agreed nearly handed it on, and did it after all.",
)
def who_covered(q: Question) -> None:
    q.about("Thaddeus")
    planned, agreed, third = (q.who("Colleague") for _ in range(3))
    day = next(d for d in map(q.ago, range(12, 19)) if d.weekday() == 3)
    q.asks(
        "Who ended up giving Thaddeus the office tour for me?",
        "Who showed Thaddeus around in the end?",
        "who actually did the tour for Thaddeus?",
    )
    q.entry(f"Tour for Thaddeus ({first(planned)} covers)", at(day, 8, 30), minutes=30)
    q.chat(
        planned,
        day - timedelta(3),
        f"I can't take Thaddeus around after all, but {first(agreed)} says yes / >Thanks for "
        "sorting it",
    )
    q.chat(
        agreed,
        day - timedelta(1),
        f"I may be stuck at the dentist tomorrow. If so {first(third)} will do your visitor / >Okay",
    )
    end = q.either(
        "Your visitor asked me forty questions yesterday. You owe me a coffee",
        f"I wasn't needed for your visitor yesterday. {first(agreed)} got back in time",
    )
    q.chat(third, day + timedelta(1), f"{end} / >Thank you")
    q.answer(Person(), third, agreed, planned, cue=r"@ (?:\w+ )?(?:gave|did|showed|ended up|took)")


@question(
    "no-answer",
    live="The present came without a card, and both people who were asked denied it.",
    decoy="The present came without a card, and one of those who were asked owned up later.",
)
def who_sent(q: Question) -> None:
    q.about("bonsai")
    (one, two, three), firm = q.friends(3), q.firm("Nursery")
    q.asks(
        "Who sent me the bonsai?",
        "Who was the bonsai from?",
        "who do I have to thank for the bonsai?",
    )
    q.mail(
        firm,
        26,
        "A gift was delivered",
        "Your bonsai is at your door. The sender has asked not to be named.",
    )
    q.text(one, 25, f">Was the bonsai you? / Not me. Sounds like {first(two)} or {first(three)}")
    q.text(two, 24, ">Did you send me a bonsai? / I wish I'd thought of it, but no")
    q.text(three, 23, ">Own up, is the bonsai from you? / Why would you think that")
    end = q.either(
        "Honestly, the little tree wasn't me. I was only teasing",
        "Fine, the little tree was me. Water it",
    )
    q.text(three, 10, f"{end} / >Ha, okay")
    q.answer(Person(), UNKNOWN, three, one, two, cue=r"@ (?:\w+ )?(?:sent|owned|admitted)|from @")


@question(
    "cancellation",
    live="The booked place was flooded, and the party went to the second choice.",
    decoy="The party nearly moved, and ate at the booked place after all.",
)
def where_we_ate(q: Question) -> None:
    q.about("fondue")
    friend, (day,) = q.who("Friend"), q.outings(32)
    booked, second, bar = q.firm("Chalet"), q.firm("Stube"), q.firm("Taproom")
    q.asks(
        f"Where did {first(friend)} and I end up having fondue?",
        f"What was the place where I had fondue with {first(friend)}?",
        f"name of the restaurant from fondue night with {first(friend)}?",
    )
    q.entry(f"Fondue with {first(friend)}", at(day, 19), minutes=90, place=booked)
    q.text(
        friend,
        at(day, 15),
        f"{first(booked)} has a leak and may not open. If not, {first(second)} does fondue too. "
        f"Drink at {first(bar)} after? / >Good plan. Dinner is on me",
    )
    q.charge(q.either(second, booked), at(day, 20, 35), q.dollars(74, 110), "Dining")
    q.charge(bar, at(day, 21, 50), q.dollars(18, 28), "Dining")
    q.answer(Place(), second, booked, bar, cue=r"(?:ended up|had fondue|ate|went)[^@]* (?:at|to) @")


@question(
    "no-answer",
    live="The partner moved them, and has forgotten where to.",
    decoy="The partner moved them, and later remembered where to.",
)
def where_it_is(q: Question) -> None:
    q.about("snowshoes")
    partner = q.who("Partner")
    noted, moved, searched = q.rng.sample(("attic", "basement", "garage", "hall closet"), 3)
    q.asks(
        "Where did the snowshoes end up?",
        "Where are my snowshoes now?",
        "where were the snowshoes put away?",
    )
    q.note(70, "Winter things", f"Snowshoes: {noted}")
    q.text(
        partner,
        30,
        f"I cleared out the {noted}, and found the snowshoes a new home / >Where? / I'll check",
    )
    end = q.either(
        f"Those snowshoes aren't in the {searched}, and I can't think where I put them",
        f"Those snowshoes aren't in the {searched}. Found them, they're in the {moved}",
    )
    q.text(partner, 12, f"{end} / >Okay")
    q.answer(
        Place(),
        UNKNOWN,
        moved,
        noted,
        searched,
        cue=r"(?:are|'re|ended up|now)(?: \w+)? in (?:the|your) @",
    )


@question(
    "refund",
    live="The first color went back, and the second was laid.",
    decoy="The second color was only a sample, and the first was laid.",
)
def which_color(q: Question) -> None:
    q.about("tiling")
    firm, fitter = q.firm("Ceramics"), q.firm("Fitters")
    bought, second, never = q.rng.sample(("Celadon", "Umber", "Cobalt", "Saffron", "Pewter"), 3)
    q.asks(
        "Which color did we go with for the tiling in the end?",
        "What color was finally used for the tiling?",
        "tiling: what's the name of the color that's on the wall?",
    )
    q.note(80, "Tiling ideas", f"{never}, or maybe {bought}")
    q.mail(firm, 66, "Your tiling order", f"6 boxes in {bought}. Total: $264.00")
    q.charge(firm, 66, 26400)
    q.mail(
        firm,
        58,
        "Your tiling exchange",
        f"6 boxes in {second} are on their way. Keep one lot, and we will fetch the other.",
    )
    used = q.either("the boxes that came second", "the boxes that came first")
    q.text(
        fitter,
        50,
        f"The tiling is finished. As you asked, we used {used}. The rest are by the door. / "
        ">Looks great",
    )
    q.answer(Choice(), second, bought, never, cue=r"(?:went with|used|chose|wall is) @")
