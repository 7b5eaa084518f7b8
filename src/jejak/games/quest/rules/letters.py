"""The 28 hijaiyah letters, with the names and the order that Indonesian primers teach."""

from typing import Literal, NamedTuple, get_args

Form = Literal["alone", "initial", "medial", "final"]
FORMS: tuple[Form, ...] = get_args(Form)

_JOIN = "\u0640"  # tatweel, the stroke that stands for a neighbouring letter
_NEVER_JOIN_THE_NEXT = "ادذرزو"
_FAMILIES = ("بتثني", "جحخ", "دذرزو", "سشصض", "طظصض", "عغفق", "الك", "مهو")


class Letter(NamedTuple):
    glyph: str
    name: str

    @property
    def joins_next(self) -> bool:
        return self.glyph not in _NEVER_JOIN_THE_NEXT

    @property
    def joined_forms(self) -> tuple[Form, ...]:
        """The forms that differ from the letter alone, and from each other."""
        return ("initial", "medial", "final") if self.joins_next else ("final",)

    def written(self, form: Form) -> str:
        """Text that an Arabic font shapes into this form."""
        before = _JOIN if form in ("medial", "final") else ""
        after = _JOIN if form in ("initial", "medial") and self.joins_next else ""
        return before + self.glyph + after

    def looks_like(self, other: "Letter") -> bool:
        return any(self.glyph in family and other.glyph in family for family in _FAMILIES)

    def sounds_like(self, other: "Letter") -> bool:
        """Many primers spell both Ḥa and Ha as "Ha", so no question may ask to tell their names apart."""
        return self.name.replace("Ḥ", "H") == other.name.replace("Ḥ", "H")


LETTERS = (
    Letter("ا", "Alif"),
    Letter("ب", "Ba"),
    Letter("ت", "Ta"),
    Letter("ث", "Tsa"),
    Letter("ج", "Jim"),
    Letter("ح", "Ḥa"),
    Letter("خ", "Kha"),
    Letter("د", "Dal"),
    Letter("ذ", "Dzal"),
    Letter("ر", "Ra"),
    Letter("ز", "Zai"),
    Letter("س", "Sin"),
    Letter("ش", "Syin"),
    Letter("ص", "Shad"),
    Letter("ض", "Dhad"),
    Letter("ط", "Tha"),
    Letter("ظ", "Zha"),
    Letter("ع", "‘Ain"),
    Letter("غ", "Ghain"),
    Letter("ف", "Fa"),
    Letter("ق", "Qaf"),
    Letter("ك", "Kaf"),
    Letter("ل", "Lam"),
    Letter("م", "Mim"),
    Letter("ن", "Nun"),
    Letter("و", "Wau"),
    Letter("ه", "Ha"),
    Letter("ي", "Ya"),
)
