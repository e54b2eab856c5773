package tomlfile

import (
	"encoding/csv"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"skirmish/data/files/names"
)

// maxTitleRows is how far down a sheet its headings may be.
const maxTitleRows = 50

// formulaStarts are the characters by which a spreadsheet takes a cell for a formula.
const formulaStarts = "=+-@\t\r＝＋－＠"

// Inert puts an apostrophe before a text that a spreadsheet would run as a formula. A Sheet takes it off again.
func Inert(text string) string {
	if startsAsFormula(text) {
		return "'" + text
	}
	return text
}

func startsAsFormula(text string) bool {
	return strings.IndexAny(strings.TrimLeft(text, "'"), formulaStarts) == 0
}

// Sheet is a kind of CSV file.
type Sheet struct {
	// Key names its rows, and Heading is that of the column which it must have.
	Key, Heading string
	MostRows     int
}

// sheet is the part of a CSV file from its headings down.
type sheet struct {
	text      string
	separator rune
	// above is the number of lines before the text.
	above    int
	headings []string
}

func (s *sheet) reader() *csv.Reader {
	reader := csv.NewReader(strings.NewReader(s.text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = s.separator, -1, s.separator != '\t'
	return reader
}

// findSheet looks for the first line that some separator cuts into headings, one of them the sheet's own Heading.
func (form Sheet) find(text string) (found sheet, ok bool) {
	for above := 0; above < maxTitleRows && text != ""; above++ {
		line, rest, _ := strings.Cut(text, "\n")
		for _, separator := range ",;\t|" {
			cells, _ := (&sheet{text: line, separator: separator}).reader().Read() // a title need not be valid CSV
			if len(cells) > 1 && slices.ContainsFunc(cells, func(cell string) bool { return names.Key(cell) == form.Heading }) {
				return sheet{text, separator, above, cells}, true
			}
		}
		text = rest
	}
	return sheet{}, false
}

// Headings returns the headings of a CSV file, or none if Open would find none.
func (form Sheet) Headings(path string) []string {
	content, _ := ReadBytes(path, MaxBytes)
	file := newFile(path)
	file.decodeText(content)
	found, _ := form.find(string(file.source))
	return found.headings
}

// Open reads a CSV file as a document with a [[Key]] table for each row. The headings are
// the tables' keys, and an empty cell is a key left out.
func (form Sheet) Open(path string) *File {
	content, err := ReadBytes(path, MaxBytes+1)
	if err != nil {
		return parseRead(path, nil, err)
	}
	file := newFile(path)
	if file.decodeText(content); file.stopped {
		return file
	}
	for i, line := range strings.Split(string(file.source), "\n") {
		if !utf8.ValidString(line) || strings.ContainsRune(line, 0) {
			file.stop(i+1, `this is not UTF-8 text; in the spreadsheet, save it as "CSV UTF-8"`)
			return file
		}
	}
	found, ok := form.find(string(file.source))
	if !ok {
		file.stop(1, "no row of headings was found; it must have a column %q, and one for each other key", form.Heading)
		return file
	}
	rows := &Value{file: file, Key: form.Key, Line: found.above + 1, kind: list}
	file.add(rows)
	if found.readRows(rows, form.MostRows); rows.Len() == 0 {
		file.stop(rows.Line, "there is no row under the headings")
	}
	return file
}

func (s *sheet) readRows(rows *Value, most int) {
	reader, file, values := s.reader(), rows.file, 0
	for !file.stopped {
		cells, err := reader.Read()
		if fault, ok := errors.AsType[*csv.ParseError](err); ok {
			file.stop(s.above+fault.StartLine, `not valid CSV: %v; a cell that holds a quote goes in quotes, with that one doubled`, fault.Err)
		}
		if errors.Is(err, io.EOF) || file.stopped {
			return
		}
		line, _ := reader.FieldPos(0)
		row := &Value{file: file, Key: rows.Key, Line: s.above + line, kind: table}
		if !slices.Equal(cells, s.headings) {
			s.readCells(row, cells)
		}
		if values += row.Len(); values > MaxValues {
			file.stop(row.Line, "the file has more values than the limit of %d", MaxValues)
		}
		if row.Len() > 0 {
			rows.items = append(rows.items, row)
		}
		if rows.Len() > most {
			file.stop(row.Line, "the file has more rows than the limit of %d", most)
		}
	}
}

func (s *sheet) readCells(row *Value, cells []string) {
	for column, text := range cells {
		text = strings.TrimSpace(text)
		switch {
		case strings.Trim(text, "-–—") == "": // a dash is how people write "none"
		case column < len(s.headings) && isForNotes(s.headings[column]):
		case column >= len(s.headings) || strings.TrimSpace(s.headings[column]) == "":
			row.Errorf("%s is in column %d, which has no heading; a cell that holds a %q goes in quotes", Quote(text), column+1, s.separator)
		default:
			if startsAsFormula(text) {
				text = strings.TrimPrefix(text, "'")
			}
			row.add(&Value{
				file: row.file, Key: strings.TrimSpace(s.headings[column]), Line: row.Line, lastLine: row.Line, keyLine: s.above + 1,
				kind: scalar, text: text,
			})
		}
	}
}

// isForNotes reports whether a column is its author's own. Any other unknown heading may be a misspelt key.
func isForNotes(heading string) bool {
	key := names.Key(heading)
	return strings.HasPrefix(key, "#") || slices.Contains([]string{"note", "remark", "comment"}, strings.TrimSuffix(key, "s"))
}
