package lobby

import (
	"fmt"

	"skirmish/game/play/netplay"
	"skirmish/game/ui"
	"skirmish/game/ui/kit/widget"
)

// chat is the players' conversation, in the lobby and then in the battle.
type chat struct {
	link   *netplay.Link
	draft  widget.Field
	scroll widget.Scroll
	// read and told are the numbers of the last lines that were shown in the panel, and in any way.
	read, told int
}

func newChat(link *netplay.Link) *chat {
	return &chat{link: link, draft: widget.Field{Limit: netplay.MaxChat}, scroll: widget.Scroll{Follow: true}}
}

// peer is what the other player is called.
func peer(link *netplay.Link) string {
	switch p := link.Status().Peer; {
	case p.Name != "" || p.Bot != "":
		return p.String()
	case link.IsHost():
		return "Guest"
	}
	return "Host"
}

func (t *chat) frame(app *ui.App, c *widget.Context, r widget.Rect) {
	if c.Field(r.TakeBottom(widget.Control), "Say something", &t.draft) && t.draft.Text != "" && !app.Report(t.link.Say(t.draft.Text)) {
		t.draft.Text = ""
	}
	lines := t.link.Chat()
	if len(lines) == 0 {
		c.Label(r, "Nothing has been said yet.", widget.Caption.Centered())
		return
	}
	t.read = lines[len(lines)-1].Number
	t.told = t.read
	c.Area(r, &t.scroll, func(column *widget.Rect) {
		for i, line := range lines {
			if i == 0 || line.FromHost != lines[i-1].FromHost {
				name, color := "You", widget.Muted
				if line.FromHost != t.link.IsHost() {
					name, color = peer(t.link), widget.Accent
				}
				column.CutTop(widget.Gap / 2)
				c.Label(column.CutTop(widget.Caption.Line()), name, widget.Caption.Bold().In(color))
			}
			c.Paragraph(column, line.Text, widget.Body)
		}
	})
}

// panel is the chat under a heading.
func (t *chat) panel(app *ui.App, c *widget.Context, r widget.Rect) {
	r = c.Panel(r)
	c.Section(&r, "Chat")
	t.frame(app, c, r)
}

// since returns the other player's lines after a number.
func (t *chat) since(number int) (lines []netplay.Line) {
	for _, line := range t.link.Chat() {
		if line.Number > number && line.FromHost != t.link.IsHost() {
			lines = append(lines, line)
		}
	}
	return lines
}

func (t *chat) tabName() string {
	if unread := len(t.since(t.read)); unread > 0 {
		return fmt.Sprintf("Chat (%d)", unread)
	}
	return "Chat"
}

// announce shows what is said while the panel is out of sight.
func (t *chat) announce(app *ui.App) {
	if lines := t.since(t.told); len(lines) > 0 {
		last := lines[len(lines)-1]
		app.Toast(peer(t.link) + ": " + last.Text)
		t.told = last.Number
	}
}
