"""The words of the lab."""

from jejak.texts import Text

TITLE = Text("Search lab", "Lab pencarian")
GOAL = Text(
    "Paint a map of walls, mud and hills, then watch two algorithms race across it step by step.",
    "Lukis peta berisi dinding, lumpur, dan bukit, lalu adu dua algoritma langkah demi langkah.",
)
TECHNIQUE = Text("BFS, DFS, Dijkstra, A*, ranges and fields", "BFS, DFS, Dijkstra, A*, jangkauan, dan medan")

BRUSHES = {
    "wall": Text("Wall", "Dinding"),
    "cost": Text("Cost {cost}", "Biaya {cost}"),
    "raise": Text("Raise", "Naikkan"),
    "lower": Text("Lower", "Turunkan"),
    "erase": Text("Erase", "Hapus"),
}
PRESETS = {
    "valley": Text("Valley", "Lembah"),
    "maze": Text("Maze", "Labirin"),
    "trap": Text("Trap", "Jebakan"),
    "blank": Text("Blank", "Kosong"),
}
ALGORITHMS = {
    "bfs": Text("Breadth-first (BFS)", "Melebar (BFS)"),
    "dfs": Text("Depth-first (DFS)", "Mendalam (DFS)"),
    "dijkstra": Text("Dijkstra", "Dijkstra"),
    "bidirectional": Text("Dijkstra from both ends", "Dijkstra dua arah"),
    "greedy": Text("Greedy best-first", "Greedy best-first"),
    "astar": Text("A*", "A*"),
}
NEW_MAP = Text("New map", "Peta baru")
DIAGONAL = Text("Diagonals", "Diagonal")
RACE = Text("Race", "Adu")
RANGE_AND_FIELD = Text("Range and field", "Jangkauan, medan")
UNDO = Text("Undo", "Urungkan")
OPEN = Text("Open", "Buka")
SAVE = Text("Save", "Simpan")
EXPORT = Text("Export page", "Ekspor halaman")
RUN = Text("Run", "Jalankan")
STOP = Text("Stop", "Hentikan")
BACK = Text("Back", "Mundur")
FORWARD = Text("Step", "Maju")
SPEED = Text("{count} steps/s", "{count} langkah/dtk")
STEP_OF = Text("Step {step} of {steps}", "Langkah {step} dari {steps}")
BUDGET = Text("Budget {budget}", "Anggaran {budget}")

DRAG = Text("Drag", "Seret")
RIGHT_DRAG = Text("Right drag", "Seret kanan")
SPACE = Text("Space", "Spasi")
DO_PAINT = Text("paint, or move the start and the goal", "lukis, atau pindahkan awal dan tujuan")
DO_ERASE = Text("erase", "hapus")
DO_COST = Text("cost", "biaya")
DO_RUN = Text("run", "jalankan")
DO_STEP = Text("step", "per langkah")
DO_BUDGET = Text("budget", "anggaran")
DO_UNDO = Text("undo", "urungkan")

EXPANDED = Text("Expanded", "Diekspansi")
FRONTIER = Text("Frontier", "Frontier")
COST = Text("Cost", "Biaya")
MOVES = Text("Moves", "Gerakan")
FIRST = Text("First to finish", "Selesai lebih dulu")
CHEAPEST = Text("Cheapest route", "Rute termurah")
DEARER = Text("{extra} more than the cheapest", "{extra} lebih mahal dari yang termurah")
SEARCHING = Text("Searching", "Mencari")
RANGE = Text("Movement range from the start", "Jangkauan gerak dari titik awal")
FIELD = Text("Field: every tile's way to the goal", "Medan: jalan tiap petak ke tujuan")
IN_RANGE = Text("Tiles in range", "Petak terjangkau")
CONNECTED = Text("Tiles with a way", "Petak terhubung")
FROM_START = Text("Cost from the start", "Biaya dari awal")
RANGE_NOTE = Text(
    "The lit tiles are those that the budget pays for. Point at one to see the way there.",
    "Petak yang menyala terbayar oleh anggaran. Tunjuk salah satunya untuk melihat jalannya.",
)
FIELD_NOTE = Text(
    "One search from the goal serves a whole crowd: each walker only follows its tile's arrow.",
    "Satu pencarian dari tujuan cukup untuk semua: tiap pejalan tinggal mengikuti panah di petaknya.",
)
TILE = Text("({x}, {y})  cost {cost}, height {height}", "({x}, {y})  biaya {cost}, tinggi {height}")
WALL = Text("({x}, {y})  wall", "({x}, {y})  dinding")
CLIFF_NOTE = Text(
    "A number is a tile's cost. A red edge is a cliff, too high to climb.",
    "Angka adalah biaya petak. Tepi merah adalah tebing yang terlalu tinggi untuk dipanjat.",
)
