"""What the exercise sheets and their answer key say."""

from jejak.texts import Text

PUZZLE = Text("The sliding puzzle", "Puzzle geser")
SHEET, NAME, CLASS = Text("Sheet", "Lembar"), Text("Name", "Nama"), Text("Class", "Kelas")
START, GOAL = Text("Start", "Awal"), Text("Goal", "Tujuan")
SEED = Text("Seed {seed}", "Seed {seed}")

TASKS = {
    "bfs": Text(
        "Search breadth-first from {start} to {goal}. In what order do the nodes leave the queue?",
        "Lakukan pencarian melebar dari {start} ke {goal}. Bagaimana urutan simpul keluar dari antrean?",
    ),
    "dfs": Text(
        "Search depth-first from {start} to {goal}. In what order are the nodes visited?",
        "Lakukan pencarian mendalam dari {start} ke {goal}. Bagaimana urutan simpul dikunjungi?",
    ),
    "dijkstra": Text(
        "Find the cheapest route from {start} to {goal} by Dijkstra's algorithm, and fill in the table.",
        "Carilah rute termurah dari {start} ke {goal} dengan algoritma Dijkstra, dan isilah tabelnya.",
    ),
    "astar": Text(
        "Find the cheapest route from {start} to {goal} by A*. In what order are the nodes taken?",
        "Carilah rute termurah dari {start} ke {goal} dengan A*. Bagaimana urutan simpul diambil?",
    ),
    "puzzle": Text(
        "Reach the goal by always taking the move with the lowest h. Show every choice that you weigh.",
        "Capailah tujuan dengan selalu memilih gerakan yang h-nya terkecil. Tuliskan semua pilihannya.",
    ),
}
_TWO_WAY = Text("Every edge goes both ways.", "Semua sisi berlaku dua arah.")
_ALPHABETICAL_TIES = Text(
    "Ties go to the first in the alphabet.", "Jika seri, pilih yang pertama menurut abjad."
)
_STOP = Text(
    "The start is step 1. Stop when you take the goal, which is the last step.",
    "Simpul awal adalah langkah 1. Berhenti saat tujuan diambil; itulah langkah terakhir.",
)
RULES = {
    "bfs": (
        _TWO_WAY,
        Text(
            "Take the head of the queue, and add its neighbours at the back, in alphabetical order.",
            "Ambil simpul terdepan, lalu masukkan tetangganya ke belakang antrean menurut abjad.",
        ),
        Text("A node enters the queue only once.", "Tiap simpul hanya sekali masuk antrean."),
        _STOP,
    ),
    "dfs": (
        _TWO_WAY,
        Text(
            "Go to the first unvisited neighbour in the alphabet, even if it is already in the stack.",
            "Pilih menurut abjad tetangga yang belum dikunjungi, meskipun ia sudah ada di tumpukan.",
        ),
        Text(
            "If there is none, back up to the latest node that has one. Backing up is not a step.",
            "Jika tidak ada, mundur ke simpul terakhir yang masih memilikinya. Mundur bukan langkah.",
        ),
        _STOP,
    ),
    "dijkstra": (
        _TWO_WAY,
        Text(
            "In each row, settle the nearest unsettled node, then update its neighbours.",
            "Pada tiap baris, tetapkan simpul terdekat yang belum ditetapkan, lalu perbarui tetangganya.",
        ),
        Text(
            "A cell holds the distance and the predecessor, as in 5 (X), or ∞ if the node is not reached.",
            "Sel berisi jarak dan pendahulunya, misalnya 5 (X), atau ∞ jika simpul belum tercapai.",
        ),
        _ALPHABETICAL_TIES,
        _STOP,
    ),
    "astar": (
        _TWO_WAY,
        Text(
            "g is the cost so far, and h is written under each node. Take the open node of least f = g + h.",
            "g adalah biaya sejauh ini, dan h tertulis di bawah tiap simpul. "
            "Ambil simpul terbuka dengan f = g + h terkecil.",
        ),
        Text("Keep only the cheapest way to each node.", "Simpan hanya jalan termurah ke tiap simpul."),
        _ALPHABETICAL_TIES,
        _STOP,
    ),
    "puzzle": (
        Text(
            "Name a move by the tile and the way that it goes, with the h that it gives: LEFT 4 = 5.",
            "Tulis gerakan sebagai arah geser dan nomor ubin, beserta h hasilnya: KIRI 4 = 5.",
        ),
        Text(
            "List every legal move but the one that undoes the last.",
            "Tuliskan semua gerakan yang sah, kecuali yang membatalkan gerakan terakhir.",
        ),
        Text("Ties go in the order UP, DOWN, LEFT, RIGHT.", "Jika seri, urutannya ATAS, BAWAH, KIRI, KANAN."),
    ),
}

ANSWER, LESSON = Text("Answer", "Jawaban"), Text("What it teaches", "Pelajarannya")
_ORDER, _ROUTE, _COST = Text("Order", "Urutan"), Text("Route", "Rute"), Text("Cost", "Biaya")
_MOVES = Text("Moves", "Gerakan")
BLANKS = {
    **dict.fromkeys(("bfs", "dfs"), ((_ORDER,), (_ROUTE,))),
    **dict.fromkeys(("dijkstra", "astar"), ((_ORDER,), (_ROUTE, _COST))),
    "puzzle": ((_MOVES,),),
}
HAND_IN = Text(
    "To hand it in as a file, type {what} in {file}.",
    "Untuk dikumpulkan sebagai berkas, ketik {what} di {file}.",
)
TO_TYPE = {
    **dict.fromkeys(("bfs", "dfs", "astar"), Text("the order", "urutannya")),
    "dijkstra": Text(
        "the order, or the table with its header,", "urutannya, atau tabel beserta judul kolomnya,"
    ),
    "puzzle": Text(
        "a line for each step, such as UP 7 = 7, LEFT 4 = 5 -> LEFT 4,",
        "satu baris tiap langkah, misalnya ATAS 7 = 7, KIRI 4 = 5 -> KIRI 4,",
    ),
}

KEY = Text("Answer key: {name}", "Kunci jawaban: {name}")
GRAPH_KEY_COLUMNS = (START, GOAL, ANSWER, _ROUTE, _COST)
PUZZLE_KEY_COLUMNS = (START, GOAL, ANSWER)
LESSONS = {
    "bfs": Text(
        "{parent} meets {state}, which is already in the queue and does not enter again.",
        "{parent} bertemu {state}, yang sudah ada di antrean sehingga tidak masuk lagi.",
    ),
    "dfs": Text(
        "The search backs out of {state}. Its route has {moves} moves, where {fewest} would do.",
        "Pencarian mundur dari {state}. Rutenya {moves} gerakan, padahal {fewest} sudah cukup.",
    ),
    "dijkstra": Text(
        "The distance of {state} is lowered from {old} to {new}, through {parent}.",
        "Jarak {state} diturunkan dari {old} menjadi {new}, lewat {parent}.",
    ),
    "astar": Text(
        "Greedy search goes {route} for {dearer}, not {cost}. "
        "Dijkstra expands {blind} nodes, and A* {expanded}.",
        "Greedy menempuh {route} dengan biaya {dearer}, bukan {cost}. "
        "Dijkstra mengekspansi {blind} simpul, A* hanya {expanded}.",
    ),
    "puzzle": Text(
        "Taking the lowest h needs {moves} moves, where {fewest} would do.",
        "Memilih h terkecil memerlukan {moves} gerakan, padahal {fewest} sudah cukup.",
    ),
}

NO_NUMBER = Text(
    "The file's name has no sheet number from 1 to {count}. Begin it with one, as in 07.txt.",
    "Nama berkas tidak memuat nomor lembar 1 sampai {count}. Awali dengan nomornya, misalnya 07.txt.",
)
MANY_NUMBERS = Text(
    "The file's name has several numbers. Begin it with the sheet's, from 1 to {count}, as in 07.txt.",
    "Nama berkas memuat beberapa angka. Awali dengan nomor lembar (1 sampai {count}), misalnya 07.txt.",
)
WRITTEN = Text(
    "Exercises written: {count} (seed {seed}).\nPrint {sheets}; the answers are in {key}.\n"
    "To mark: {command}",
    "Soal yang ditulis: {count} (seed {seed}).\nCetak {sheets}; kunci jawaban ada di {key}.\n"
    "Untuk menilai: {command}",
)
