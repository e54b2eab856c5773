package lab

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// MaxShards is the most parts that a run can be split into.
const MaxShards = 1000

// Shard is one part of a run, written "2/8". The zero Shard is the whole run.
type Shard struct{ Index, Count int }

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.Index, s.Count) }

// MarshalText writes the shard as I/N.
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads I/N.
func (s *Shard) UnmarshalText(text []byte) error {
	index, count, _ := strings.Cut(string(text), "/")
	// What is not a number reads as 0, which is out of range.
	s.Index, _ = strconv.Atoi(strings.TrimSpace(index))
	s.Count, _ = strconv.Atoi(strings.TrimSpace(count))
	if s.Index < 1 || s.Index > s.Count || s.Count > MaxShards {
		return fmt.Errorf("write a shard as I/N, such as 2/8, with I from 1 to N and N at most %d, not %.40q", MaxShards, text)
	}
	return nil
}

// Part is what one shard played: its total for each stage.
type Part struct {
	// Source is what messages call it, such as its file's name.
	Source string                     `json:"-"`
	Shard  Shard                      `json:"shard"`
	Totals map[string]json.RawMessage `json:"totals"`
}

// shardTotals is where a runner that plays one shard keeps its totals, and where one that merges shards finds theirs.
//
// A shard cannot know where the whole run would have stopped, so it plays its
// share of every stage up to the limit. Merging runs the question again over
// those totals, takes the same looks, and so stops where the whole run would.
type shardTotals struct {
	own    Part
	merged []Part
}

// PlayShard makes the runner play only one shard's games, and returns the part that its runs fill in.
func (r *Runner) PlayShard(shard Shard) *Part {
	r.shards.own = Part{Shard: shard, Totals: map[string]json.RawMessage{}}
	return &r.shards.own
}

// Partial reports whether the runner plays one shard, whose totals are no grounds for stopping or for an answer.
func (r *Runner) Partial() bool { return r.shards.own.Totals != nil }

// MergeShards makes the runner take its results from the parts of a run, which must all be there, once each.
func (r *Runner) MergeShards(parts []Part) error {
	if len(parts) == 0 {
		return errors.New("there are no shards to merge")
	}
	first := parts[0]
	sources := make([]string, first.Shard.Count)
	for _, part := range parts {
		if part.Shard.Count != first.Shard.Count {
			return fmt.Errorf("%s is shard %v and %s is shard %v: they split the run differently", first.Source, first.Shard, part.Source, part.Shard)
		}
		if earlier := sources[part.Shard.Index-1]; earlier != "" {
			return fmt.Errorf("shard %v is repeated: in %s and in %s", part.Shard, earlier, part.Source)
		}
		sources[part.Shard.Index-1] = part.Source
	}
	if missing := slices.Index(sources, ""); missing >= 0 {
		return fmt.Errorf("shard %v is missing: only %d of the %d were given", Shard{missing + 1, len(sources)}, len(parts), len(sources))
	}
	r.shards.merged = parts
	return nil
}

func (s Stage) key() string { return fmt.Sprintf("%s %d-%d", s.Name, s.From, s.To) }

// share returns the numbers of a stage that this runner plays.
func (s *shardTotals) share(stage Stage) (first, stride, count int) {
	if s.own.Totals == nil || stage.Whole {
		return stage.From, 1, stage.To - stage.From
	}
	first, stride = stage.From+s.own.Shard.Index-1, s.own.Shard.Count
	return first, stride, (stage.To - first + stride - 1) / stride
}

func (s *shardTotals) keep(stage Stage, total any) (err error) {
	if s.own.Totals != nil {
		s.own.Totals[stage.key()], err = json.Marshal(total)
	}
	return err
}

// mergedTotal adds up the shards' totals for a stage, and reports whether they played it.
func mergedTotal[T any, P Total[T]](s *shardTotals, stage Stage, total P, empty func() P) (bool, error) {
	if len(s.merged) == 0 {
		return false, nil
	}
	first := s.merged[0].Totals[stage.key()]
	for i, part := range s.merged {
		text := part.Totals[stage.key()]
		if (text == nil) != (first == nil) || stage.Whole && !bytes.Equal(text, first) {
			return false, fmt.Errorf("%s and %s do not match: they played different games", s.merged[0].Source, part.Source)
		}
		if text == nil || stage.Whole && i > 0 {
			continue
		}
		share := empty()
		if err := json.Unmarshal(text, share); err != nil {
			return false, fmt.Errorf("%s cannot be used: %w", part.Source, err)
		}
		total.Merge(share)
	}
	return first != nil, nil
}
