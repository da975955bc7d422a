package cowtravel

// A survey says when each cell can be on a walk: at every other step from its
// distance to the start, until the steps left are its distance to the goal.
//
// It numbers the cells of a window of the field, framed by trees.
type survey struct {
	top, left   int // the row and column of the field at the frame's corner
	down        int32
	start, goal int32
	// fromStart and toGoal are the fewest steps, or else tree or unseen.
	fromStart, toGoal []int32
	// usable lists the cells that are on some walk, those nearest the start first.
	usable []int32
}

// Both are farther than any walk is long.
const (
	unseen = MaxSteps + 1 + iota
	tree
)

func newSurvey(f *Field) survey {
	startRow, startCol, goalRow, goalCol := f.Start/f.Cols, f.Start%f.Cols, f.Goal/f.Cols, f.Goal%f.Cols
	top, bottom := min(startRow, goalRow), max(startRow, goalRow)
	left, right := min(startCol, goalCol), max(startCol, goalCol)
	spare := f.Steps - (bottom - top) - (right - left)
	if spare < 0 || spare%2 != 0 {
		return survey{}
	}
	// Each row or column that a walk strays past its ends takes two spare steps.
	top, bottom = max(top-spare/2, 0), min(bottom+spare/2, f.Rows-1)
	left, right = max(left-spare/2, 0), min(right+spare/2, f.Cols-1)

	s := survey{top: top - 1, left: left - 1, down: int32(right - left + 3)}
	locate := func(row, col int) int32 { return int32(row-s.top)*s.down + int32(col-s.left) }
	s.start, s.goal = locate(startRow, startCol), locate(goalRow, goalCol)
	s.toGoal = make([]int32, locate(bottom+1, right+1)+1)
	for cell := range s.toGoal {
		s.toGoal[cell] = tree
	}
	for row := top; row <= bottom; row++ {
		cells := s.toGoal[locate(row, left):]
		for col, char := range f.Row(row)[left : right+1] {
			if char == Grass {
				cells[col] = unseen
			}
		}
	}
	s.fromStart = append(s.fromStart, s.toGoal...)

	steps := int32(f.Steps)
	queue := s.measure(s.toGoal, append(make([]int32, 0, len(s.toGoal)), s.goal), func(_, distance int32) bool { return distance <= steps })
	// A start with no grass beside it has no way to use up its steps.
	if s.toGoal[s.start] <= steps && (len(queue) > 1 || steps == 0) {
		s.usable = s.measure(s.fromStart, append(queue[:0], s.start), func(cell, distance int32) bool { return distance+s.toGoal[cell] <= steps })
	}
	return s
}

// measure goes breadth first from the one cell in the queue, over the cells that it
// admits. It fills in their distances and returns them in order.
func (s *survey) measure(distances, queue []int32, admits func(cell, distance int32) bool) []int32 {
	distances[queue[0]] = 0
	for i := 0; i < len(queue); i++ {
		cell := queue[i]
		distance := distances[cell] + 1
		for _, next := range [...]int32{cell - s.down, cell - 1, cell + 1, cell + s.down} {
			if distances[next] == unseen && admits(next, distance) {
				distances[next], queue = distance, append(queue, next)
			}
		}
	}
	return queue
}

// states counts the pairs of a cell and a time that are on some walk.
func (s *survey) states(steps int) (states int64) {
	for _, cell := range s.usable {
		states += int64(int32(steps)-s.fromStart[cell]-s.toGoal[cell])/2 + 1
	}
	return states
}

// inField returns the index that a cell of the window has in the field.
func (s *survey) inField(f *Field, cell int32) int {
	return (s.top+int(cell/s.down))*f.Cols + s.left + int(cell%s.down)
}
