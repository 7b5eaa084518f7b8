"""What `jejak route` says."""

from jejak.texts import Text

ROUTE = Text("Route", "Rute")
DETOUR = Text("Detour", "Jalan memutar")
SAME_ROUTE = Text("Same route", "Rute yang sama")
COST = Text("cost {cost}", "biaya {cost}")
NO_ROUTE = Text("no route leads from {start} to {goal}", "tidak ada rute dari {start} ke {goal}")
JAMMED = Text("Jam on {road}: {before} becomes {after}.", "Macet di {road}: {before} menjadi {after}.")
CLOSED = Text("{road} is closed.", "{road} ditutup.")
STAYING = Text("The first route would now cost {cost}.", "Biaya rute semula kini menjadi {cost}.")
