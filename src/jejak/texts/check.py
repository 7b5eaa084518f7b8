"""What the check of an answer says."""

from jejak.texts import Text

CORRECT = Text("Correct.", "Benar.")
AT_STEP = Text("Step {step}: {message}", "Langkah {step}: {message}")
OR = Text(" or ", " atau ")
INSTEAD = Text("{wrote} is wrong; it should be {right}.", "{wrote} salah; seharusnya {right}.")
TOO_MANY = Text("{wrote} is one step too many.", "{wrote} kelebihan satu langkah.")
UNFINISHED = Text(
    "The answer stops too soon; next comes {right}.", "Jawaban belum selesai; berikutnya adalah {right}."
)

# Why a state is, or is not, the next
BEGINS = Text("The search begins at {state}.", "Pencarian dimulai dari {state}.")
PAST_THE_GOAL = Text("The search ends when it meets the goal.", "Pencarian berakhir saat tujuan ditemukan.")
NOTHING_LEFT = Text(
    "The search has ended: it has nowhere left to go.",
    "Pencarian sudah berakhir: tidak ada lagi yang dituju.",
)
SIDES_MET = Text(
    "The two sides have met at cost {cost}, and no route can beat that.",
    "Kedua arah sudah bertemu dengan biaya {cost}, dan tidak ada rute yang lebih murah.",
)
REPEATED = Text("{state} was already taken, at step {step}.", "{state} sudah diambil pada langkah {step}.")
UNREACHED = Text(
    "{state} is not in the frontier: nothing expanded so far leads to it.",
    "{state} belum ada di frontier: belum ada simpul terekspansi yang menuju ke sana.",
)
SIBLINGS = Text(
    "{right} comes before {state} among the neighbours of {parent}. {rule}",
    "Di antara tetangga {parent}, {right} mendahului {state}. {rule}",
)
BEHIND = Text(
    "{state} joined the queue from {parent}, behind {right}, which had joined from {earlier}.",
    "{state} masuk antrean dari {parent}, di belakang {right} yang lebih dulu masuk dari {earlier}.",
)
HEAD_OF_QUEUE = Text(
    "The neighbours of {parent} are at the head of the queue.",
    "Tetangga {parent} berada paling depan di antrean.",
)
MUST_WAIT = Text("{state} must wait in the stack.", "{state} masih harus menunggu di tumpukan.")
DEEPEST = Text(
    "The search goes on from {parent}, the deepest state that has a neighbour left.",
    "Pencarian berlanjut dari {parent}, keadaan terdalam yang masih punya tetangga tersisa.",
)
CUT = Text(
    "{state} lies at {value}, past the limit of {bound}.",
    "{state} berada pada {value}, melewati batas {bound}.",
)
NEW_ROUND = Text(
    "The round is over, and a new one begins at {right} with the limit {bound}.",
    "Putaran sudah selesai, dan putaran baru dimulai dari {right} dengan batas {bound}.",
)
NO_MOVE = Text("No move leads there from {here}.", "Tidak ada gerakan ke sana dari {here}.")
UNDOES = Text("Going to {state} undoes the last move.", "Pergi ke {state} membatalkan gerakan terakhir.")
TIED = Text(
    "{state} ties with {right}, and ties go to {winner}.",
    "{state} seri dengan {right}; jika seri, dipilih {winner}.",
)
WORSE = {
    "g": Text(
        "{state} is at distance {value}, but {right} is nearer, at {least}.",
        "Jarak {state} adalah {value}, sedangkan {right} lebih dekat, yaitu {least}.",
    ),
    "h": Text(
        "{state} has h = {value}, but {right} has only {least}.",
        "{state} memiliki h = {value}, sedangkan {right} hanya {least}.",
    ),
    "f": Text(
        "{state} has f = {value}, but {right} has only {least}.",
        "{state} memiliki f = {value}, sedangkan {right} hanya {least}.",
    ),
}
LEAST = {
    "g": Text("The least distance in the frontier is {least}.", "Jarak terkecil di frontier adalah {least}."),
    "h": Text("The least h is {least}.", "Nilai h terkecil adalah {least}."),
    "f": Text("The least f is {least}.", "Nilai f terkecil adalah {least}."),
}
WAS_LOWERED = Text(
    "The way through {parent} lowered {state} from {old} to {new}.",
    "Jalan lewat {parent} menurunkan {state} dari {old} menjadi {new}.",
)

# Tables
WRONG_FIGURE = Text(
    "{state} has {key} = {right}, not {wrote}.", "{state} memiliki {key} = {right}, bukan {wrote}."
)
WRONG_PARENT = Text(
    "{state} is reached from {right}, not {wrote}.", "{state} dicapai dari {right}, bukan {wrote}."
)
WRONG_CELL = Text(
    "The cell of {state} holds {wrote}; it should be {right}.",
    "Sel {state} berisi {wrote}; seharusnya {right}.",
)
EXTRA_ROW = Text(
    "This row is one too many: the search has ended.", "Baris ini berlebih: pencarian sudah berakhir."
)
NO_PREDECESSOR = Text("Its predecessor is missing.", "Pendahulunya belum ditulis.")
START_IS_ZERO = Text("The start is at distance 0.", "Jarak simpul awal adalah 0.")
STAYS_INFINITE = Text(
    "No edge that was examined so far leads to {state}.", "Belum ada sisi terperiksa yang menuju {state}."
)
STAYS_SETTLED = Text(
    "{state} is settled, so its cell no longer changes.",
    "{state} sudah ditetapkan, jadi selnya tidak berubah lagi.",
)
STAYS_UNTOUCHED = Text(
    "Settling {parent} offers no way to {state}, so the cell stays as it was.",
    "Penetapan {parent} tidak memberi jalan ke {state}, jadi selnya tetap.",
)
LOWERS = Text(
    "Through {parent} it is {so_far} + {edge} = {total}, which is less than {old}.",
    "Lewat {parent} jaraknya {so_far} + {edge} = {total}, lebih kecil daripada {old}.",
)
NO_BETTER = Text(
    "Through {parent} it is {so_far} + {edge} = {total}, which is no less than {old}.",
    "Lewat {parent} jaraknya {so_far} + {edge} = {total}, tidak lebih kecil daripada {old}.",
)
DISTANCES_ONLY = Text(
    "The table gives no predecessors, so only its distances were checked.",
    "Tabel tidak memuat pendahulu, jadi hanya jaraknya yang diperiksa.",
)

# Worked puzzles
ILLEGAL = Text(
    "{move} is not a legal move here; the choice is {right}.", "{move} tidak sah di sini; pilihannya {right}."
)
WRONG_WAY = Text(
    "{move} is not a legal move here; it is {right}.", "{move} tidak sah di sini; seharusnya {right}."
)
OMITTED = Text("{right} is left out; it gives {score}.", "{right} terlewat; nilainya {score}.")
LISTS_UNDO = Text(
    "{move} undoes the last move, so it is not a choice.",
    "{move} membatalkan gerakan terakhir, jadi bukan pilihan.",
)
TAKES_UNDO = Text(
    "{move} undoes the last move; take {right}.", "{move} membatalkan gerakan terakhir; pilih {right}."
)
WRONG_SCORE = Text("{move} gives {right}, not {wrote}.", "{move} bernilai {right}, bukan {wrote}.")
SWAPPED = Text("Its score is swapped with that of {move}.", "Nilainya tertukar dengan nilai {move}.")
NOT_LOWEST = Text(
    "{move} gives {score}, but {right} gives only {least}.",
    "{move} bernilai {score}, sedangkan {right} hanya {least}.",
)
MOVE_TIED = Text(
    "{move} ties with {right}, and ties go in the order {order}.",
    "{move} seri dengan {right}; jika seri, urutannya {order}.",
)
ALREADY_SOLVED = Text("The board is already solved.", "Papan sudah tersusun.")
SCORED_BY = Text(
    "The heuristic was taken to be: {heuristic}.", "Heuristik yang dianggap dipakai: {heuristic}."
)
SOLVES_ANYWAY = Text(
    "The moves do solve the puzzle, but not by this method.",
    "Gerakan-gerakan ini memang menyelesaikan puzzle, tetapi bukan dengan metode ini.",
)

# What a wrong answer would be right for
LOOKS_LIKE = Text("The answer would be right for: {what}.", "Jawaban ini akan benar untuk: {what}.")
BEGINS_LIKE = Text(
    "So far, the answer would be right for: {what}.", "Sejauh ini, jawaban cocok dengan: {what}."
)
IS_THE_ROUTE = Text(
    "The answer is a cheapest route, not the order in which states are expanded.",
    "Jawaban ini adalah rute termurah, bukan urutan ekspansi.",
)
IS_ITS_ROUTE = Text(
    "The answer is the route that the search finds, not the order in which states are expanded.",
    "Jawaban ini adalah rute yang ditemukan pencarian, bukan urutan ekspansi.",
)
CONVENTIONS = {
    "other_ties": Text(
        "another rule for ties or for siblings", "aturan lain untuk nilai seri atau urutan tetangga"
    ),
    "goal_test=generate": Text(
        "testing the goal as it is generated", "pengujian tujuan saat simpul dibangkitkan"
    ),
    "goal_test=expand": Text(
        "testing the goal as it leaves the frontier", "pengujian tujuan saat simpul keluar dari frontier"
    ),
    "reopen=no": Text(
        "a search that never reopens a state", "pencarian yang tidak pernah membuka kembali keadaan"
    ),
    "reopen=yes": Text(
        "a search that reopens a state on a better way",
        "pencarian yang membuka kembali keadaan bila ada jalan lebih baik",
    ),
    "reopen=always": Text(
        "a search that remembers only its current path", "pencarian yang hanya mengingat lintasannya saat ini"
    ),
    "exhaustive": Text("a search that does not stop at the goal", "pencarian yang tidak berhenti di tujuan"),
    "marks_on_push": Text(
        "a stack that marks a state as visited when it is pushed",
        "tumpukan yang menandai keadaan sebagai dikunjungi saat dimasukkan",
    ),
    "never_lowers": Text(
        "a search that never lowers a distance", "pencarian yang tidak pernah menurunkan jarak"
    ),
    "manhattan": Text("scoring by Manhattan distance", "penilaian dengan jarak Manhattan"),
    "misplaced": Text("scoring by misplaced tiles", "penilaian dengan jumlah ubin salah tempat"),
    "counts_blank": Text(
        "scores that count the blank as a tile", "penilaian yang ikut menghitung kotak kosong"
    ),
    "moves_by=blank": Text(
        "moves named by the way that the blank goes", "gerakan yang dinamai menurut arah kotak kosong"
    ),
    "moves_by=tile": Text(
        "moves named by the way that the tile goes", "gerakan yang dinamai menurut arah ubin"
    ),
}

# Marks
MARK_COLUMNS = (
    Text("Sheet", "Lembar"),
    Text("File", "Berkas"),
    Text("Result", "Hasil"),
    Text("First wrong step", "Langkah salah pertama"),
    Text("Read as", "Dibaca sebagai"),
    Text("Feedback", "Umpan balik"),
)
RESULTS = {
    "correct": Text("correct", "benar"),
    "wrong": Text("wrong", "salah"),
    "unreadable": Text("unreadable", "tidak terbaca"),
    "missing": Text("missing", "tidak ada"),
}
FORMS = {
    "order": Text("order", "urutan"),
    "table": Text("table", "tabel"),
    "moves": Text("moves", "gerakan"),
    "working": Text("working", "pengerjaan"),
}

# Answers that cannot be read. Students see these, so they are in both languages.
THE_ANSWER = Text("The answer", "Jawaban")
LINE = Text("{file}, line {line}", "{file}, baris {line}")
NOT_TEXT = Text(
    "{file} is not plain text. Save the answer as .txt, .csv or .xlsx.",
    "{file} bukan teks biasa. Simpan jawaban sebagai .txt, .csv, atau .xlsx.",
)
UNKNOWN_NAME = Text(
    "{where}: {name} is no state of this problem. Write states as the start is written: {example}.",
    "{where}: {name} bukan keadaan dalam soal ini. Tulis keadaan seperti keadaan awalnya: {example}.",
)
NO_HEADER = Text(
    "{where} has numbers that name no state. If this is a table, add a header that names its columns.",
    "{where} memuat angka yang bukan nama keadaan. Jika ini tabel, tambahkan baris judul kolom.",
)
UNEVEN_ROW = Text(
    "{where}: the row {row} does not have one cell for each column. Write - in an empty cell, or use CSV.",
    "{where}: jumlah sel {row} tidak sama dengan jumlah kolom. Isi sel kosong dengan -, atau pakai CSV.",
)
LONG_ROW = Text(
    "{where}: the row {row} has more cells than the header. Put quotation marks round a cell with a comma.",
    "{where}: sel {row} lebih banyak daripada judul kolom. Apit sel yang berkoma dengan tanda kutip.",
)
BAD_CELL = Text(
    "{where}: cannot read the cell {cell}. Write a distance and a node, as in 5 (M), or write inf.",
    "{where}: sel {cell} tidak terbaca. Tulis jarak dan simpulnya, misalnya 5 (M), atau tulis inf.",
)
COMMA_IN_CELL = Text(
    "{where}: {cell} may be a decimal, or a distance and a node. Put the node in brackets, or use --decimal.",
    "{where}: {cell} bisa desimal, bisa jarak dan simpul. Tulis simpul dalam kurung, atau pakai --decimal.",
)
TWO_SETTLED = Text(
    "{where} settles both {a} and {b}. Give each a row of its own.",
    "{where} menetapkan {a} dan {b} sekaligus. Beri masing-masing satu baris.",
)
TABLE_FOR_DIJKSTRA = Text(
    "A table of distances is for dijkstra; for {algorithm}, give the order of expansion.",
    "Tabel jarak hanya untuk dijkstra; untuk {algorithm}, tulis urutan ekspansinya.",
)
NO_MOVE_WORD = Text(
    "{where}: {word} is no move. Write a move as LEFT 4 or L4, and its score as LEFT 4 = 5.",
    "{where}: {word} bukan gerakan. Tulis gerakan seperti KIRI 4, dan nilainya seperti KIRI 4 = 5.",
)
NO_SCORED_MOVE = Text(
    "{where}: the row {row} must have one move, and a whole number for its score.",
    "{where}: baris {row} harus memuat satu gerakan, dengan nilai berupa bilangan bulat.",
)
