"""What state machines, their agents and their checker say."""

from jejak.texts import Text

WORDS = {
    "true": Text("true", "benar"),
    "false": Text("false", "salah"),
    "and": Text("and", "dan"),
    "or": Text("or", "atau"),
    "not ": Text("not ", "tidak "),
    "<": Text("is below", "kurang dari"),
    "<=": Text("is at most", "paling banyak"),
    ">": Text("is above", "lebih dari"),
    ">=": Text("is at least", "paling sedikit"),
    "==": Text("is", "sama dengan"),
    "!=": Text("is not", "tidak sama dengan"),
}

# Why an agent moved or stayed
NOT_YET_RUN = Text(
    "In {state}, with no update or event yet.", "Di {state}, belum ada pembaruan atau kejadian."
)
MOVED = Text("Moved from {state} to {target}.", "Berpindah dari {state} ke {target}.")
STAYED = Text("Stayed in {state}.", "Tetap di {state}.")
NOTHING_TO_TRY = Text(
    "Stayed in {state}: no update leads out of it.", "Tetap di {state}: tidak ada transisi untuk pembaruan."
)
EVENT_MOVED = Text(
    "Moved from {state} to {target} on {event}.", "Berpindah dari {state} ke {target} karena {event}."
)
EVENT_REFUSED = Text("Stayed in {state} and dropped {event}.", "Tetap di {state}; {event} diabaikan.")
EVENT_UNUSED = Text(
    "Stayed in {state}, which has no use for {event}.", "Tetap di {state}, yang tidak menanggapi {event}."
)
ATTEMPT = Text("to {target}: {reason}", "ke {target}: {reason}")
GUARD_TRUE = Text("`{guard}` was true", "`{guard}` bernilai benar")
GUARD_FALSE = Text("`{guard}` was false", "`{guard}` bernilai salah")
NO_GUARD = Text("it has no guard", "tanpa syarat")
TIMER_RUNNING = Text("only {clock} of {after} s had passed", "baru {clock} dari {after} detik berlalu")
TIMER_DONE = Text(
    "{after} s had passed (the clock read {clock})", "{after} detik telah berlalu (tepatnya {clock})"
)
