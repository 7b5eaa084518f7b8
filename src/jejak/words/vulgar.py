"""The words that a classroom game does not offer: obscenities, slurs, and sexual words.

These lists are model-labelled: a language model wrote them, and no person has reviewed them. They lean
towards holding back a harmless word, and may still miss a rude one.
"""

import re
from functools import cache

from jejak.errors import check_choice
from jejak.texts import LANGUAGES
from jejak.words.letters import tidy

# Rude wherever they stand in a word.
_ENGLISH_PARTS = """
    fuck shit cunt nigger nigga bitch whore slut faggot asshole arsehole jackass dumbass badass smartass
    cocksuck dickhead blowjob handjob bastard bollock bugger dildo masturba ejaculat orgasm porn sodomi
    sodomy fellat cunniling clitor vagina scrot testic genital fornicat copulat prostitut pedophil paedophil
    goddam wetback raghead towelhead erotic nympho incest bestiality necrophil pederast fetish asswipe
    jerkoff dammit
"""
_INDONESIAN_PARTS = """
    kontol ngentot entot jembut jancuk jancok bangsat bajingan keparat lacur sundal senggama sanggama
    setubuh perkosa merkosa cabul mesum goblok erotis kemaluan pukimak
"""
# English stems, which are rude with any ending.
_ENGLISH_STEMS = """
    piss fart crap wank rape rapist pimp bonk shag molest boink pervert grope retard damn gyp poop pee
    douche fondle seduce sex horny kinky raunchy smut lewd nude nudist nudism nudity whore sext frig
    hump poo bollix
"""
# Rude as they are and in the plural; `butter`, `spiced` and `cocktail` are not.
_ENGLISH_WORDS = """
    anal anus arse ass boob booby boobies boner bosom brothel bum butt buttock chink clit cock coitus condom
    coolie coon cooch crotch cum cumming dago darkie darky dick dike dong dyke erection fag fagot fanny
    foreplay foreskin gonad gook harlot hell homo honky honkies hooker hooter hussy hussies jism jizz kike
    knocker kraut labia libido lust midget mulatto negro negress negroid niggard niggardly nipple nookie
    nooky orgy orgies pecker penile penis phallic phallus pickaninny poof poofter prick pube pubic pubis
    pussy pussies queer quim rectal rectum redskin schlong scumbag semen sexual sexually sexuality sissy
    sissies skank spastic sperm spic spunk squaw stripper strumpet tit titty titties tosser tranny turd twat
    vibrator vulva weenie wench willy wog wop yid cleavage testis testes orgiastic whitey jap idiot imbecile
    moron cretin nazi intercourse floozy floozies floozie gigolo lecher slattern trollop effing pudenda
    pudendum wazoo redneck gimp cripple hymen threesome sodding tush muff prat
"""
# Indonesian roots, which are rude with any affix.
_INDONESIAN_ROOTS = """
    memek pepek tempik itil pelir peler titit zakar pantat bokong dubur tetek toket pentil puting payudara
    ewe ngewe ancuk coli onani rancap lonte perek jablay jalang germo gigolo muncikari mucikari bordil
    gundik zina zinah berahi birahi syahwat sange bugil telanjang seks seksi seksual seksualitas sperma
    kondom ereksi berak tahi kentut brengsek berengsek kampret bedebah sialan jahanam bego tolol dungu
    geblek bacot congor banci bencong lesbi anjing anjir anjay kunyuk pukas butoh kimak pantek kelentit
    klitoris jimak sodomi semburit cipok kanjut ngaceng sepong pecun bispak sontoloyo mampus kampang cukimai
    kacuk amput nonok burit tokai nenen ejakulasi testis kelamin bejat laknat sinting edan waria
"""
_INDONESIAN_WORDS = (
    "asu tai taik puki peju mani cuk bol homo bokep cabo pler anal anus penis vulva libido idiot negro"
)
# Harmless words that the rules above would catch.
_HARMLESS = """
    vocabulary vocabularies debugger debuggers jitterbugger congenital congenitally sclerotic
    atherosclerotic mishit mishits mishitting spices rapier fondly horned shaggy shaggier shaggiest buttes
    crape crapes bonkers copulative copulatives kinked kinking kongenital pentotal prates invaginasi kesialan
"""


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


def _with_english_endings(stem: str) -> str:
    root = stem[:-1] if stem[-1] in "ey" and len(stem) > 3 else f"{stem}{stem[-1]}?"
    return f"{stem}[sd]?|{root}(?:e[sd]|ings?|ers?|y|ie[srd]|iest|ily|i?ness)"


def _with_nasal(root: str) -> str:
    """After meN- and peN-, a first k, p, s or t melts into the prefix: tetek, menetek."""
    nasal = {"k": "ng", "p": "m", "s": "ny", "t": "n"}.get(root[0])
    return f"{root} [mp]e{nasal}{root[1:]}" if nasal else root


def _english() -> str:
    stems = _any_of(" ".join(map(_with_english_endings, _ENGLISH_STEMS.split())))
    return f"{stems}|{_any_of(_ENGLISH_WORDS)}(?:e?s)?"


def _indonesian() -> str:
    prefixes = "(?:di|ke|se|ter|ber|per|[mp]e(?:m|n|ng|ny)?){0,2}"
    roots = _any_of(" ".join(map(_with_nasal, _INDONESIAN_ROOTS.split())))
    return f"(?:{prefixes}{roots}(?:kan|an|i)?|{_any_of(_INDONESIAN_WORDS)})(?:ku|mu|nya)?(?:lah|kah|pun)?"


@cache
def _pattern(language: str | None) -> re.Pattern[str]:
    check_choice("language", language, (*LANGUAGES, None))
    whole = {"en": _english(), "id": _indonesian(), None: f"{_english()}|{_indonesian()}"}[language]
    parts = _any_of(_ENGLISH_PARTS + _INDONESIAN_PARTS)
    return re.compile(rf"\b(?!{_any_of(_HARMLESS)}\b)(?:(?:{whole})\b|\w*?{parts})")


def is_vulgar(word: str, language: str | None = None) -> bool:
    """Whether the game holds this word back, in `language` or by default in either. Model-labelled.

    >>> is_vulgar("pissed"), is_vulgar("class"), is_vulgar("semen", "id")  # Indonesian for cement
    (True, False, False)
    """
    pattern, word = _pattern(language), tidy(word)
    return bool(pattern.match(word) if word.isalpha() else pattern.search(word))
