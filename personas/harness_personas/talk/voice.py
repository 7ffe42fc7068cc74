"""How each person writes. A voice changes the manner of a line, and never a name, number or date."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from random import Random
from zlib import crc32

_EMOJI = re.compile(r" ?[\U0001f300-\U0001faff☀-➿️‍]+")
_SENTENCE_END = re.compile(r"(?<=[a-z)][.!?])(?<!\b[A-Z][a-z]\.)(?<!Mrs\.)(?<!Ave\.) (?=[A-Z])")
_FIRST_WORD = re.compile(r"([A-Z][a-z]*)(?:'[a-z]+)?\b(?: ([A-Z]\w+))?")
_QUESTION = re.compile(
    r"(?:^|[.!?] )(?:Why|Where|Which|Who|How|What|Is|Are|Did|Does|Can)\b[^.!?]*$"
)
_LONGEST_SPLIT = 75
"""A remark is never split, so nor is ordinary talk of a remark's length."""
_LAUGH = re.compile(r"\bHaha\b")
_THANKS = re.compile(r"(Thanks|Thank you|Good night|Well done|Of course|Good luck|Love you)[.!]?")
_SHORT = {
    "though": "tho",
    "probably": "prob",
    "please": "pls",
    "because": "bc",
    "definitely": "def",
    "by the way": "btw",
    "going to be": "gonna be",
    "want to": "wanna",
    "to be honest": "tbh",
    "Oh my god": "Omg",
    "Thanks": "Thx",
    "Okay": "Ok",
}
_LONG = re.compile(rf"\b(?:{'|'.join(_SHORT)})\b")
_SAME_MEANING = (
    ("everyone", "everybody"),
    ("someone", "somebody"),
    ("anyone", "anybody"),
    ("nobody", "no one"),
    ("nearly", "almost"),
    ("okay", "ok"),
)
_EITHER_WORD = re.compile(rf"\b(?:{'|'.join(word for pair in _SAME_MEANING for word in pair)})\b")
_MOODS = (
    (re.compile(r"\b(?:Love you|Miss you|proud of)\b"), "❤️ 🥰 💛 😘"),
    (re.compile(r"\b(?:Congrat\w+|Well done|Amazing)\b"), "🎉 🙌 👏 🥳"),
    (re.compile(r"\b(?:Thanks|Thank you)\b"), "🙏 😊 🙂 ✨"),
    (re.compile(r"\b(?:Oh no|Oops|Ugh|Yikes)\b"), "😬 😩 🙈 😅"),
    (re.compile(r"\b(?:Okay|Will do|Got it|Noted|Perfect|Nice|Good to know)\b"), "👍 👌 🙂 👍"),
)
_PET_NAMES = {
    "Partner": ("love", "babe", "hon", "darling", ""),
    "Mother": ("dear", "sweetheart", "honey", "love"),
    "Father": ("kiddo", "kid", ""),
    "Aunt": ("dear", "pet", "sweetie"),
    "Best friend": ("pal", "friend", "", ""),
}
_SIGNATURES = {"Mother": ("Love, Mom", "Mom", "xo", ""), "Father": ("Dad", "Dad", "")}
_MEDICS = ("Doctor", "Dentist", "Former dentist")
_ELDERS = ("Mother", "Father", "Aunt", "Landlord", "Former manager", *_MEDICS)
_AT_WORK = ("Manager", "Former manager", "Colleague", "Landlord", "Client", *_MEDICS)


@dataclass(frozen=True)
class Voice:
    capitals: bool
    full_stops: bool
    """Ends a text with one."""
    exclaims: bool
    emoji: int
    """0 for none; else which of each mood's emoji is theirs, counted from 1."""
    shortens: bool
    splits: bool
    """Often sends each sentence as a bubble of its own."""
    laugh: str
    pet_name: str
    signature: str
    greeting: str
    farewell: str
    words: Mapping[str, str]
    """Of two words that mean the same, the one they use."""

    def bubbles(self, text: str, plain: Collection[str], *, whole: bool = False) -> list[str]:
        """A line as it is sent. Only words in `plain` lose their capital."""
        dice = crc32(text.encode())
        if self.pet_name and _THANKS.fullmatch(text):
            text = f"{text.rstrip('.!')}, {self.pet_name}"
        text = _EITHER_WORD.sub(lambda match: self.words[match[0]], text)
        if "Haha" in text:
            text = _LAUGH.sub(self.laugh, text)
        if not self.emoji:
            text = _EMOJI.sub("", text).strip() or self.laugh
        elif dice % 3 == 0 and text.isascii() and text[-1] != "?":
            mood = next((faces for words, faces in _MOODS if words.search(text)), "")
            text = f"{text.rstrip('.')} {mood.split()[self.emoji - 1]}" if mood else text
        if not self.exclaims and "!" in text:
            text = re.sub(r"(?<!\?)!+", ".", text)
        if self.shortens:
            text = _LONG.sub(lambda match: _SHORT[match[0]], text)
        sentences = _SENTENCE_END.split(text)
        if not self.capitals:
            sentences = [_lowered(sentence, plain) for sentence in sentences]
        if whole or not self.splits or len(text) > _LONGEST_SPLIT or dice % 5 < 1:
            sentences = [" ".join(sentences)]
        sent = [self._ended(sentence) for sentence in sentences]
        if self.signature and dice % 7 == 0 and len(text) > 40:
            sent[-1] += f" {self.signature}"
        return sent

    def letter(self, text: str, to: str, sender: str) -> str:
        """A mail's body. Both names are as the two call each other."""
        opening = self.greeting.format(to)
        return "\n\n".join(filter(None, (opening, text, self.farewell.format(sender))))

    def _ended(self, text: str) -> str:
        if self.full_stops:
            return f"{text}." if text[-1].isalnum() and not _QUESTION.search(text) else text
        return text[:-1] if text[-1] == "." and not text.endswith(("..", ".m.")) else text


def voice_of(relation: str, rng: Random) -> Voice:
    """Another person's voice. Parents and landlords write in full; friends seldom do."""
    elder, at_work = relation in _ELDERS, relation in _AT_WORK
    loose = not elder and rng.random() < (0.2 if at_work else 0.4)
    return Voice(
        capitals=not loose,
        full_stops=elder or (not loose and rng.random() < 0.25),
        exclaims=rng.random() < (0.2 if relation == "Father" else 0.8),
        emoji=rng.randint(1, 4) * (rng.random() < (0.3 if elder else 0.7)),
        shortens=loose and rng.random() < 0.6,
        splits=not elder and rng.random() < 0.75,
        laugh=rng.choice(("Ha", "Ha ha") if elder else ("Haha", "Ha", "Lol", "Hahaha", "Hah")),
        pet_name=rng.choice(_PET_NAMES.get(relation, ("",))),
        signature=rng.choice(_SIGNATURES.get(relation, ("",))),
        greeting=rng.choice(("Dear {},", "Hello {},") if elder else ("Hi {},", "Hey {},", "{},")),
        farewell=rng.choice(
            ("Best,\n{}", "{}", "Thanks,\n{}", "Regards,\n{}")
            if at_work
            else ("Love,\n{}", "Much love,\n{}")
            if elder
            else ("{}", "Cheers,\n{}", "Talk soon,\n{}", "-{}")
        ),
        words=_words(rng),
    )


def own_voice(manner: str, rng: Random) -> Voice:
    """The owner's, from the profile's manner of speaking."""
    return Voice(
        capitals=manner != "casual",
        full_stops=manner == "formal",
        exclaims=manner != "terse",
        emoji=rng.randint(1, 4) * (manner in ("warm", "casual", "plain")),
        shortens=manner == "casual",
        splits=True,
        laugh=rng.choice(("Lol", "Haha") if manner == "casual" else ("Haha", "Ha")),
        pet_name="",
        signature="",
        greeting="Hi {},",
        farewell="{}",
        words=_words(rng),
    )


def _words(rng: Random) -> dict[str, str]:
    choices = [(pair, rng.choice(pair)) for pair in _SAME_MEANING]
    return {word: chosen for pair, chosen in choices for word in pair}


def _lowered(sentence: str, plain: Collection[str]) -> str:
    match = _FIRST_WORD.match(sentence)
    # Two capitals in a row may be a name, as in "The Copper Pot".
    if match and not match[2] and match[1].lower() in plain:
        return sentence[0].lower() + sentence[1:]
    return sentence
