package cli

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"

	"skirmish/data/files/store"
	"skirmish/game/lab"
	"skirmish/game/lab/report"
)

var shardFormat = store.Format{Name: "skirmish-shard", Version: 1}

// shardFile is what --shard prints. It holds the question's data, so merge needs no other file.
type shardFile struct {
	// Build names the program, since another's bots may play otherwise.
	Build    string          `json:"build"`
	Question json.RawMessage `json:"question"`
	// Origin and Before may differ between shards, as paths do between machines.
	Origin report.Origin `json:"origin"`
	Before report.Origin `json:"before,omitzero"`
	Held   report.Held   `json:"held,omitzero"`
	lab.Part
}

func playShard(ctx context.Context, c *Console, q *request, runner *lab.Runner, shard lab.Shard) error {
	part := runner.PlayShard(shard)
	if _, _, err := withProgress(ctx, c, q, runner); err != nil {
		return err
	}
	question, err := json.Marshal(q.Question)
	if err != nil {
		return err
	}
	build, err := thisBuild()
	if err != nil {
		return err
	}
	text, err := shardFormat.Encode(shard, shardFile{build, question, q.Origin, q.Before, q.Held, *part})
	if err == nil {
		_, err = c.Out.Write(text)
	}
	return err
}

var thisBuild = sync.OnceValues(func() (string, error) { return buildName(version(), os.Executable) })

// buildName is a version that stands for one state of the source, whatever the platform.
// A build with no stamp, or of edited source, is told from others by a digest of its program file.
func buildName(version string, executable func() (string, error)) (string, error) {
	if strings.HasPrefix(version, "v") && !strings.HasSuffix(version, "+dirty") {
		return version, nil
	}
	path, err := executable()
	if err != nil {
		return "", err
	}
	program, err := os.ReadFile(path)
	digest := sha256.Sum256(program)
	return fmt.Sprintf("%s, build %x", version, digest[:8]), err
}

type mergeCommand struct {
	Shards []string `arg:"" name:"shard" help:"The files that the runs with --shard printed, in any order."`
	Write  string   `placeholder:"FILE.toml" help:"For shards of price: write the fair costs as a new data file."`

	outputFlags
}

func (cmd *mergeCommand) Run(ctx context.Context, c *Console) error {
	var first shardFile
	var parts []lab.Part
	for i, path := range cmd.Shards {
		file, err := readShard(path)
		if i == 0 {
			first = file
		}
		switch {
		case err != nil:
			return err
		case !bytes.Equal(file.Question, first.Question):
			return fmt.Errorf("%s and %s do not match: their commands, data, bots, seeds or numbers of games differ", first.Source, path)
		}
		parts = append(parts, file.Part)
	}
	q := &request{Origin: first.Origin, Before: first.Before, Held: first.Held, dataFile: cmd.Write}
	if err := json.Unmarshal(first.Question, &q.Question); err != nil {
		return fmt.Errorf("%s cannot be used: %w", first.Source, err)
	}
	if cmd.Write != "" && q.Question.Price == nil {
		return errors.New("--write goes with shards of the price command")
	}
	var workers batchFlags
	if err := workers.AfterApply(); err != nil {
		return err
	}
	runner := lab.NewRunner(q.Question.Method, workers.Workers)
	if err := runner.MergeShards(parts); err != nil {
		return err
	}
	return cmd.present(ctx, c, q, runner)
}

func readShard(path string) (file shardFile, err error) {
	build, err := thisBuild()
	if err != nil {
		return file, err
	}
	switch err := shardFormat.Read(path, &file); {
	case errors.Is(err, store.ErrForeign), err == nil && file.Shard.Count == 0:
		return file, fmt.Errorf("%s is not a shard: make one with --shard I/N", path)
	case errors.Is(err, store.ErrTruncated):
		return file, fmt.Errorf("%s is empty or cut short: its run did not finish", path)
	case err != nil:
		return file, err
	case file.Build != build:
		return file, fmt.Errorf("%s does not match: it was made by skirmish %.100s, and this is %s", path, file.Build, build)
	}
	// An editor may have laid it out anew.
	var question bytes.Buffer
	err = json.Compact(&question, file.Question)
	file.Source, file.Question = path, question.Bytes()
	return file, err
}
