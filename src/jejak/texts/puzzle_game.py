"""What the sliding puzzle in the window says."""

from jejak.texts import Text

TITLE = Text("Sliding Pictures", "Geser Gambar")
GOAL = Text(
    "Slide the tiles back into a picture before your moves run out, from 3x3 to 5x5.",
    "Geser ubin hingga gambarnya utuh sebelum langkahmu habis, dari 3x3 sampai 5x5.",
)
TECHNIQUE = Text("Heuristic search: greedy walk and IDA*", "Pencarian heuristik: greedy dan IDA*")

LEVEL = Text("Level {level} of {levels}", "Level {level} dari {levels}")
ONE_BOARD = Text("One board", "Satu papan")
MOVES = Text("Moves", "Langkah")
OPTIMUM = Text("Optimum", "Optimum")
SOLVER_MOVES = Text("The solver's", "Versi pemecah")
MOVES_LEFT = Text("Moves left: {count}", "Sisa langkah: {count}")
NO_LIMIT = Text("No limit on moves", "Langkah tidak dibatasi")
STARS = {
    3: Text("Three stars up to {count} moves", "Tiga bintang sampai {count} langkah"),
    2: Text("Two stars up to {count} moves", "Dua bintang sampai {count} langkah"),
    1: Text("One star for finishing", "Satu bintang jika selesai"),
    0: Text("No star: the computer played", "Tanpa bintang: komputer ikut bermain"),
}
TARGET = Text("The goal", "Tujuan")
HEURISTICS = Text("How far from the goal?", "Seberapa jauh dari tujuan?")
NAMES = {
    "misplaced": Text("Misplaced tiles", "Ubin salah tempat"),
    "manhattan": Text("Manhattan distance", "Jarak Manhattan"),
}
SHORT_NAMES = {"misplaced": Text("Misplaced", "Salah tempat"), "manhattan": Text("Manhattan", "Manhattan")}
CHOICES = Text("Each move, scored", "Skor tiap langkah")
UNDOES = Text("undoes the last move", "langkah mundur")
GREEDY_NOTE = Text("The greedy walk takes the lowest score.", "Cara greedy memilih skor terendah.")
SOLVER_SAYS = Text("Solver: {move}. Moves to go: {count}.", "Pemecah: {move}. Kurang {count} langkah.")
THINKING = Text("The solver is thinking ...", "Pemecah sedang berpikir ...")
SOLVED = Text("Solved! Moves: {moves}.", "Selesai! Langkah: {moves}.")
WALK_FAILED = Text(
    "The greedy walk gave up after {count} moves. Try the solver.",
    "Cara greedy menyerah setelah {count} langkah. Coba pemecah.",
)

UNDO = Text("Undo", "Urungkan")
HINT = Text("Hint", "Petunjuk")
SOLVE = Text("Solve", "Pecahkan")
STOP = Text("Stop", "Berhenti")
WALK = Text("Greedy walk", "Cara greedy")
WALK_BY = {
    "manhattan": Text("Greedy walk: Manhattan", "Cara greedy: Manhattan"),
    "misplaced": Text("Greedy walk: misplaced", "Cara greedy: salah tempat"),
}
CONTINUE = Text("Continue (Enter)", "Lanjut (Enter)")
LEVELS = Text("Six levels", "Enam level")
FACES = (Text("Paintings", "Lukisan"), Text("Numbers", "Angka"), Text("My picture", "Gambarku"))
PICK_PICTURE = Text("Open a picture ...", "Buka gambar ...")
SLIDE = Text("Slide", "Geser")
CLICK = Text("Click", "Klik")

WON = Text("Every tile is home!", "Semua ubin sudah di tempatnya!")
WON_DETAIL = Text(
    "Stars: {stars} of {most}. Moves: {moves}.", "Bintang: {stars} dari {most}. Langkah: {moves}."
)
LOST = Text("Out of moves", "Langkah habis")
LOST_DETAIL = Text(
    "Level {level} allows {limit} moves, and can be done in {par}.",
    "Level {level} dibatasi {limit} langkah, dan dapat diselesaikan dalam {par} langkah.",
)
