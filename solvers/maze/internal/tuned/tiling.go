package tuned

import (
	"encoding/binary"
	"math/bits"

	"github.com/solvebench/solvebench/internal/kit/grids"
)

// A tiling cuts a maze into tiles of 8 × 8 cells, with a byte of a word for each
// column and a bit of it for each row. The cuts fall just below and just right of
// the end, and the tiles past those two seams are mirrored. So in every tile a
// step towards the end is a shift left, by 1 or by 8, and the end is a top bit.
//
// State: half a byte a cell, and up to eight cells of wall round the maze.
// Cost: eight loads a tile, paid only when the search comes near it.
type tiling struct {
	maze  *Maze
	tiles []tile
	// stride is the number of tiles in a row.
	stride int
	// origin is the top left cell of the first tile, which is outside the maze.
	origin grids.Point
	// endTile is the row and the column, in tiles, of the one that holds the end.
	endTile grids.Point
}

type tile struct {
	// closed has the walls, once the tile is packed, and the cells reached.
	closed uint64
	// seeds has the cells to flood from, in this round and the next by turns.
	seeds [2]uint64
	// rowStep and colStep lead to the next tiles towards the end. They are 0
	// until the tile is packed.
	rowStep int32
	colStep int8
	// A tile at a seam faces its mirror image, last row to last row or last
	// column to last column.
	atRowSeam, atColSeam bool
	// isInner marks a tile that is at no seam and has four neighbours.
	isInner bool
}

func (t *tile) isPacked() bool { return t.rowStep != 0 }

const (
	tileSide = 8
	firstRow = 0x0101010101010101
	lastRow  = firstRow << 7
	firstCol = 0xff
	lastCol  = firstCol << 56
	rim      = firstRow | lastRow | firstCol | lastCol
	// packRun tiles side by side are packed together, as they share cache lines.
	packRun = 8
)

func newTiling(m *Maze) tiling {
	end := grids.PointOf(m.Grid, m.End)
	endRow, rows := tilesAlong(end.Row, m.Rows)
	endCol, cols := tilesAlong(end.Col, m.Cols)
	return tiling{
		maze:    m,
		tiles:   make([]tile, rows*cols),
		stride:  cols,
		origin:  grids.At(end.Row+1-(endRow+1)*tileSide, end.Col+1-(endCol+1)*tileSide),
		endTile: grids.At(endRow, endCol),
	}
}

// tilesAlong returns the end's tile on one axis, and the number of tiles. The
// outer edge of the outer tiles is always wall, unless it is a seam.
func tilesAlong(end, cells int) (endTile, count int) {
	endTile = (end + 1) / tileSide
	if beyond := cells - 1 - end; beyond > 0 {
		return endTile, endTile + 2 + beyond/tileSide
	}
	return endTile, endTile + 1
}

// locate returns the tile of a cell and its bit there.
func (g *tiling) locate(cell int) (index int, bit uint64) {
	at := grids.PointOf(g.maze.Grid, cell)
	row, col := at.Row-g.origin.Row, at.Col-g.origin.Col
	place := grids.At(row/tileSide, col/tileSide)
	return place.Row*g.stride + place.Col, g.mirrored(place, 1<<(col%tileSide*tileSide+row%tileSide))
}

func (g *tiling) placeOf(index int) grids.Point { return grids.At(index/g.stride, index%g.stride) }

func (g *tiling) mirrored(place grids.Point, cells uint64) uint64 {
	if place.Row > g.endTile.Row {
		cells = bits.ReverseBytes64(bits.Reverse64(cells))
	}
	if place.Col > g.endTile.Col {
		cells = bits.ReverseBytes64(cells)
	}
	return cells
}

// pack fills in the run of tiles that has this one.
func (g *tiling) pack(index int) {
	row, first := index/g.stride, index%g.stride/packRun*packRun
	for col := first; col < min(first+packRun, g.stride); col++ {
		t := &g.tiles[row*g.stride+col]
		t.closed = g.mirrored(grids.At(row, col), g.maze.wallsFrom(g.origin.Row+row*tileSide, g.origin.Col+col*tileSide))
		t.rowStep, t.colStep = int32(g.stride), 1
		if row > g.endTile.Row {
			t.rowStep = -t.rowStep
		}
		if col > g.endTile.Col {
			t.colStep = -1
		}
		t.atRowSeam = row == g.endTile.Row || row == g.endTile.Row+1
		t.atColSeam = col == g.endTile.Col || col == g.endTile.Col+1
		t.isInner = !t.atRowSeam && !t.atColSeam && row > 0 && (row+1)*g.stride < len(g.tiles) && col > 0 && col+1 < g.stride
	}
}

// wallsFrom packs the tile with this top left cell. All outside the maze is wall.
func (m *Maze) wallsFrom(top, left int) uint64 {
	first, cols := top*m.Cols+left, m.Cols
	outsideCols := ^(^uint64(0) << (8 * max(-left, 0))) | ^uint64(0)<<(8*(cols-left))
	if first >= 0 && first+7*cols+8 <= len(m.Cells) && top >= 0 && top+8 <= m.Rows {
		cells := m.Cells[first:]
		return outsideCols | wallBits(cells) | wallBits(cells[cols:])<<1 |
			wallBits(cells[2*cols:])<<2 | wallBits(cells[3*cols:])<<3 |
			wallBits(cells[4*cols:])<<4 | wallBits(cells[5*cols:])<<5 |
			wallBits(cells[6*cols:])<<6 | wallBits(cells[7*cols:])<<7
	}
	var open uint64
	for row := max(-top, 0); row < min(m.Rows-top, tileSide); row++ {
		var cells [tileSide]byte
		at := first + row*cols
		if at >= 0 && at+8 <= len(m.Cells) {
			cells = [tileSide]byte(m.Cells[at:])
		} else {
			copy(cells[max(-at, 0):], m.Cells[max(at, 0):])
		}
		open |= (wallBits(cells[:]) ^ firstRow) << row
	}
	return outsideCols | ^open
}

// wallBits has a 1 in each of eight bytes that is a wall, since of a maze's four
// characters only that one has both bit 0 and bit 5.
func wallBits(cells []byte) uint64 {
	word := binary.LittleEndian.Uint64(cells)
	return word & (word >> 5) & firstRow
}
