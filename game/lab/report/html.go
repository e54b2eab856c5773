package report

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"io"

	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgsvg"
)

//go:embed page.html
var pageTemplate string

// WriteHTML writes the page as one file that needs no other, and runs no script.
func (p *Page) WriteHTML(w io.Writer) error {
	t, err := template.New("page").Funcs(template.FuncMap{
		"svg":     func(s Section) (template.HTML, error) { return s.chart.svg() },
		"caption": func(s Section) string { return s.caption },
		"tabled":  func(s Section) bool { return s.Table != nil && len(s.Table.Rows) > 0 && !s.chartIsTable },
		"class":   cellClass,
	}).Parse(pageTemplate)
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}

func cellClass(cell any) string {
	if _, isCommand := cell.(command); isCommand {
		return "command"
	}
	if _, isNumber := plainValue(cell); isNumber || cell == (blank{}) {
		return "number"
	}
	return "text"
}

// svg draws the chart as an element of a page. The library escapes every label.
func (c chart) svg() (template.HTML, error) {
	if c == nil {
		return "", nil
	}
	p, height := c()
	canvas := vgsvg.New(chartWidth, height)
	p.Draw(draw.Crop(draw.New(canvas), 4, -12, 4, -6))
	var text bytes.Buffer
	if _, err := canvas.WriteTo(&text); err != nil {
		return "", fmt.Errorf("cannot draw a chart: %w", err)
	}
	_, element, _ := bytes.Cut(text.Bytes(), []byte("<svg"))
	return template.HTML(`<svg role="img"` + string(element)), nil
}
