package store

import "slices"

// BoardSize is how many scores a board keeps.
const BoardSize = 10

// Board is the record of one way to play. Its methods return a changed copy.
type Board struct {
	// Scores are in order, the best first.
	Scores []Score `json:"scores,omitempty"`
	// Reached is the furthest level played.
	Reached int `json:"reached,omitempty"`
	// Bests are by level, and zero where there is none.
	Bests []int32 `json:"bests,omitempty"`
}

// Score is one player's result in one run.
type Score struct {
	ID       string `json:"id"`
	Initials string `json:"initials"`
	Points   int32  `json:"points"`
	Level    int    `json:"level"`
	Date     string `json:"date"`
	Assisted bool   `json:"assisted,omitempty"`
	// Options are those that were not at their default, in words.
	Options string `json:"options,omitempty"`
	Replay  string `json:"replay"`
}

// Ranking says which way a board is sorted.
type Ranking struct{ LowerIsBetter bool }

// Beats reports whether a is better than b.
func (r Ranking) Beats(a, b int32) bool { return a != b && (a < b) == r.LowerIsBetter }

// Place returns where a score stands, from 0, or -1 if it is not on the board.
func (b Board) Place(id string) int {
	return slices.IndexFunc(b.Scores, func(score Score) bool { return score.ID == id })
}

// WithScore enters a score below any that it ties with, in place of one with its ID.
func (b Board) WithScore(score Score, ranking Ranking) Board {
	scores := slices.DeleteFunc(slices.Clone(b.Scores), func(old Score) bool { return old.ID == score.ID })
	place := slices.IndexFunc(scores, func(old Score) bool { return ranking.Beats(score.Points, old.Points) })
	if place < 0 {
		place = len(scores)
	}
	scores = slices.Insert(scores, place, score)
	b.Scores = scores[:min(len(scores), BoardSize)]
	return b
}

// Signed puts initials on a score.
func (b Board) Signed(id, initials string) Board {
	if place := b.Place(id); place >= 0 {
		b.Scores = slices.Clone(b.Scores)
		b.Scores[place].Initials = initials
	}
	return b
}

// WithBest notes a score on one level, counted from 1, if it is the best there.
func (b Board) WithBest(level int, points int32, ranking Ranking) Board {
	bests := make([]int32, max(level, len(b.Bests)))
	copy(bests, b.Bests)
	if best := &bests[level-1]; *best == 0 || ranking.Beats(points, *best) {
		*best = points
	}
	b.Bests = bests
	return b
}

// ChangeBoard is ChangeRecords for one board.
func (s *Store) ChangeBoard(name string, change func(Board) Board) {
	s.ChangeRecords(func(r *Records) { r.Boards[name] = change(r.Boards[name]) })
}
