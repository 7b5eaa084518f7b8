"""What is said about maps, mazes and their graphs."""

from jejak.texts import Text

NEIGHBOUR_ORDER = Text(
    "A tile is x,y. Its neighbours come in the order up, right, down, left{diagonals}.",
    "Petak ditulis x,y. Tetangganya diurutkan atas, kanan, bawah, kiri{diagonals}.",
)
THEN_DIAGONALS = Text(", then the diagonals", ", lalu diagonal")
HEURISTICS = {
    "bound": Text(
        "h is the cost of the trip if there were no walls and all ground were the cheapest.",
        "h adalah biaya perjalanan seandainya tidak ada dinding dan semua petak berbiaya termurah.",
    ),
    "manhattan": Text("h is the Manhattan distance.", "h adalah jarak Manhattan."),
    "octile": Text("h is the octile distance.", "h adalah jarak oktil."),
    "euclidean": Text("h is the straight-line distance.", "h adalah jarak garis lurus."),
    "chebyshev": Text("h is the Chebyshev distance.", "h adalah jarak Chebyshev."),
    "zero": Text("h is 0 everywhere.", "h bernilai 0 di semua petak."),
}

PICTURE = Text("A map of {width} by {height} tiles", "Peta berukuran {width} kali {height} petak")
SCALED = Text(
    "The map is {width}x{height} tiles; a character shows {across}x{down}.",
    "Peta berukuran {width}x{height} petak; satu karakter mewakili {across}x{down}.",
)
CROPPED = Text("Tiles {first} to {last} are shown.", "Petak {first} sampai {last} ditampilkan.")
ORIGIN = Text(
    "Tile 0,0 here is tile {origin} in the editor.", "Petak 0,0 di sini adalah petak {origin} di editor."
)
ROUTE = Text(
    "From {start} to {end}: cost {cost}, steps {steps}.",
    "Dari {start} ke {end}: biaya {cost}, langkah {steps}.",
)
PARTIAL = Text("This route ends as near as it can.", "Rute ini berakhir sedekat mungkin.")
WAYPOINTS = Text("Waypoints: {tiles}", "Titik belok: {tiles}")
AREA = Text(
    "Tiles in reach from {start} with a budget of {budget}: {count}.",
    "Petak yang terjangkau dari {start} dengan anggaran {budget}: {count}.",
)
SAVED = Text("Saved {path}.", "Disimpan ke {path}.")

MAZE = Text("A maze of {width}x{height} tiles, seed {seed}.", "Labirin {width}x{height} petak, seed {seed}.")
MATRIX = Text("The matrix ({wall} is a wall):", "Matriks ({wall} berarti dinding):")
GRAPH = Text(
    "The graph of corners, junctions and dead ends (nodes {nodes}, edges {edges}):",
    "Graf tikungan, persimpangan, dan jalan buntu (simpul {nodes}, sisi {edges}):",
)
STANDS_ON = Text("{name} is at tile {tile}: node {node}.", "{name} berada di petak {tile}: simpul {node}.")
