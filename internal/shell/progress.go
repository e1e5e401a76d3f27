package shell

import (
	"fmt"
	"strings"
	"time"

	"scanline/engine"
	"scanline/internal/store"
)

func (p *play) ranking() store.Ranking { return store.Ranking{LowerIsBetter: p.run.Mode.LowerIsBetter} }

// noteProgress stores goals, levels and bests as they come, so that no crash can lose them.
func (p *play) noteProgress(status engine.Status) {
	if status == p.noted || p.run.Mode.Practice {
		return
	}
	if status.Goals != p.noted.Goals && !p.run.Setup.Custom {
		p.noteGoals(status.Goals)
	}
	if status.Level != p.noted.Level && p.notes.Daily == "" {
		p.noteLevel(status.Level)
	}
	if status.Finished != p.noted.Finished && status.Finished > 0 && !p.recorder.Notes.Assisted {
		p.noteBest(status.Finished, status.FinishedScore)
	}
	p.noted = status
}

func (p *play) noteGoals(met uint8) {
	game := p.plan.Game
	fresh := met &^ p.Store.Records().Goals[game]
	for i, goal := range p.run.Entry.Goals {
		if fresh&(1<<i) != 0 {
			p.Tell("★ " + goal.Title)
			p.beep("goal")
			p.Store.ChangeRecords(func(r *store.Records) { r.Goals[game] |= 1 << i })
		}
	}
}

func (p *play) noteLevel(level int) {
	if level > max(1, p.Store.Records().Boards[p.board()].Reached) {
		p.Store.ChangeBoard(p.board(), func(b store.Board) store.Board {
			b.Reached = max(b.Reached, level)
			return b
		})
	}
}

func (p *play) noteBest(level int, points int32) {
	ranking := p.ranking()
	p.Store.ChangeBoard(p.board(), func(b store.Board) store.Board { return b.WithBest(level, points, ranking) })
}

// enterScores puts each player's result on the board, under the last initials
// until they sign, and returns the places that were won.
func (p *play) enterScores(status engine.Status) (won []placing) {
	mode := p.run.Mode
	if mode.Practice || mode.LowerIsBetter && p.run.Plan.Level > 1 {
		return nil
	}
	points, ranking := status.Score, p.ranking()
	if mode.Merit != "" {
		points = status.Merit
	}
	for seat := range status.Players {
		if seat >= p.players() || points[seat] <= 0 {
			continue
		}
		score := store.Score{
			ID: fmt.Sprintf("%s-p%d", p.id, seat+1), Initials: p.usualInitials(seat), Points: points[seat],
			Level: status.Level, Date: p.Now().Format(time.DateOnly), Assisted: p.recorder.Notes.Assisted,
			Options: p.unusualOptions(), Replay: p.name(),
		}
		if p.Store.Records().Boards[p.board()].WithScore(score, ranking).Place(score.ID) < 0 {
			continue
		}
		if won == nil {
			p.Store.KeepReplay(p.name(), p.ending.replay)
		}
		p.Store.ChangeBoard(p.board(), func(b store.Board) store.Board { return b.WithScore(score, ranking) })
		won = append(won, placing{id: score.ID, seat: seat})
	}
	return won
}

// placing is a score that waits to be signed.
type placing struct {
	id   string
	seat int
}

func (s *Shell) usualInitials(seat int) string {
	if last := s.Store.Records().Initials; seat == 0 && last != "" {
		return last
	}
	return fmt.Sprint("P", seat+1)
}

func (p *play) unusualOptions() string {
	var words []string
	for _, option := range p.run.Mode.Options {
		if value := p.run.Setup.Options[option.Key]; value != option.Default {
			words = append(words, option.Title+" "+option.Text(value))
		}
	}
	return strings.Join(words, ", ")
}
