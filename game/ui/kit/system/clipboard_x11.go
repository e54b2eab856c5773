//go:build !windows && !darwin

package system

import (
	"errors"
	"io"
	"sync"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// X11 keeps no clipboard: the program that copied holds the text, and hands it to each that asks.

// selection is a connection to the display, with an unseen window to hold or receive the clipboard.
type selection struct {
	*xgb.Conn
	window                   xproto.Window
	clipboard, targets, utf8 xproto.Atom
}

// quiet stops the library from printing that a display needs no password.
var quiet = sync.OnceFunc(func() { xgb.Logger.SetOutput(io.Discard) })

func connect() (*selection, error) {
	quiet()
	conn, err := xgb.NewConn()
	if err != nil {
		return nil, err
	}
	s := &selection{Conn: conn}
	if err := s.prepare(); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

func (s *selection) prepare() (err error) {
	for name, atom := range map[string]*xproto.Atom{"CLIPBOARD": &s.clipboard, "TARGETS": &s.targets, "UTF8_STRING": &s.utf8} {
		reply, err := xproto.InternAtom(s.Conn, false, uint16(len(name)), name).Reply()
		if err != nil {
			return err
		}
		*atom = reply.Atom
	}
	if s.window, err = xproto.NewWindowId(s.Conn); err != nil {
		return err
	}
	root := xproto.Setup(s.Conn).DefaultScreen(s.Conn).Root
	return xproto.CreateWindowChecked(s.Conn, 0, s.window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check()
}

// Copy puts text on the clipboard, until something else is copied or the program ends.
func Copy(text string) error {
	s, err := connect()
	if err != nil {
		return err
	}
	if err := xproto.SetSelectionOwnerChecked(s.Conn, s.window, s.clipboard, xproto.TimeCurrentTime).Check(); err != nil {
		s.Close()
		return err
	}
	go s.serve(text)
	return nil
}

func (s *selection) serve(text string) {
	defer s.Close()
	for {
		event, err := s.WaitForEvent()
		if request, ok := event.(xproto.SelectionRequestEvent); ok {
			s.answer(request, text)
		} else if _, lost := event.(xproto.SelectionClearEvent); lost || event == nil && err == nil {
			return
		}
	}
}

func (s *selection) answer(r xproto.SelectionRequestEvent, text string) {
	switch r.Target {
	case s.targets:
		offered := make([]byte, 8)
		xgb.Put32(offered, uint32(s.targets))
		xgb.Put32(offered[4:], uint32(s.utf8))
		xproto.ChangeProperty(s.Conn, xproto.PropModeReplace, r.Requestor, r.Property, xproto.AtomAtom, 32, 2, offered)
	case s.utf8:
		xproto.ChangeProperty(s.Conn, xproto.PropModeReplace, r.Requestor, r.Property, s.utf8, 8, uint32(len(text)), []byte(text))
	default:
		r.Property = xproto.AtomNone
	}
	done := xproto.SelectionNotifyEvent{Time: r.Time, Requestor: r.Requestor, Selection: r.Selection, Target: r.Target, Property: r.Property}
	xproto.SendEvent(s.Conn, false, r.Requestor, xproto.EventMaskNoEvent, string(done.Bytes()))
}

// Paste returns the text on the clipboard.
func Paste() (string, error) {
	const patience = 2 * time.Second
	s, err := connect()
	if err != nil {
		return "", err
	}
	defer s.Close()
	defer time.AfterFunc(patience, s.Close).Stop()
	xproto.ConvertSelection(s.Conn, s.window, s.clipboard, s.utf8, s.clipboard, xproto.TimeCurrentTime)
	for {
		event, err := s.WaitForEvent()
		if done, ok := event.(xproto.SelectionNotifyEvent); ok {
			return s.receive(done.Property)
		}
		if event == nil {
			return "", errors.Join(errors.New("the program that it was copied from does not answer"), err)
		}
	}
}

func (s *selection) receive(property xproto.Atom) (string, error) {
	const mostWords = 1 << 10 // of four bytes; a field holds less
	if property == xproto.AtomNone {
		return "", errors.New("the clipboard holds no text")
	}
	reply, err := xproto.GetProperty(s.Conn, true, s.window, property, xproto.GetPropertyTypeAny, 0, mostWords).Reply()
	if err != nil {
		return "", err
	}
	if reply.Format != 8 { // a text so long that it comes in parts
		return "", errors.New("the text on the clipboard is too long")
	}
	return string(reply.Value), nil
}
