"""Maps that are arrays already: NumPy's `.npy` files, and pictures."""

from io import BytesIO
from numbers import Integral, Real
from warnings import catch_warnings

import numpy as np

from jejak.errors import InputError
from jejak.extras import needs_extra
from jejak.files import FilePath, read_bytes
from jejak.grid.formats.symbols import Array, Costs, Definition, Numbers, Walls, ground
from jejak.limits import MAP_SIDE, check_map_size

PICTURES = {".png": "PNG", ".bmp": "BMP", ".gif": "GIF", ".jpg": "JPEG", ".jpeg": "JPEG", ".pgm": "PPM"}


def read_npy(path: FilePath, *, wall: Walls = None, costs: Costs = None) -> Definition:
    return ground(Numbers(str(path), npy_numbers(path), lambda y: f"{path}, row {y}"), wall, costs)


def npy_numbers(path: FilePath) -> Array:
    try:
        with catch_warnings(action="ignore"):
            # Mapping the file checks its header against its size before any memory is taken.
            mapped = np.lib.format.open_memmap(path, mode="r")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except Exception as error:  # a damaged header can fail in any way
        raise InputError(
            f"Cannot read {path} as an array of numbers: {error}. Save it with numpy.save."
        ) from error
    if mapped.ndim != 2 or mapped.dtype.kind not in "biuf":
        raise InputError(
            f"{path} holds {mapped.dtype} of shape {mapped.shape}; a map is numbers in rows and columns."
        )
    check_map_size(mapped.shape[1], mapped.shape[0], str(path))
    return np.array(mapped)


def read_picture(path: FilePath, *, threshold: float = 128, tile_pixels: int = 1) -> Definition:
    """A tile is a wall if its brightness, from 0 to 255, is below `threshold`."""
    if not (isinstance(threshold, Real) and 0 <= float(threshold) <= 256):
        raise InputError(f"threshold is {threshold!r}; it must be a brightness from 0 to 256.")
    return {"walls": brightness(path, tile_pixels) < threshold}


def brightness(path: FilePath, tile_pixels: int = 1) -> Array:
    """Each tile's brightness, as it shows on white paper."""
    with needs_extra("pictures"):
        from PIL import Image, ImageOps

    if not (isinstance(tile_pixels, Integral) and 1 <= tile_pixels <= MAP_SIDE):
        raise InputError(f"tile_pixels is {tile_pixels!r}; it must be a whole number from 1 to {MAP_SIDE}.")
    data = BytesIO(read_bytes(path))
    try:
        with catch_warnings(action="ignore"), Image.open(data, formats=list(PICTURES.values())) as opened:
            check_map_size(*opened.size, str(path))
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I"):  # 16 bits, which Pillow would clip instead of scaling
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            elif image.has_transparency_data:
                image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
            return np.asarray(image.convert("L").reduce(int(tile_pixels)))
    except InputError:
        raise
    except Image.DecompressionBombError as error:
        raise InputError(f"{path} is past the limit of {MAP_SIDE}x{MAP_SIDE} tiles.") from error
    except Image.UnidentifiedImageError as error:
        raise InputError(f"{path} is not a picture. Save it again as PNG.") from error
    except Exception as error:  # a damaged picture can fail in any way
        raise InputError(f"Cannot read {path} as a picture: {error}. Save it again as PNG.") from error
