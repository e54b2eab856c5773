package art

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/png"
	"math"
	"sync"

	"golang.org/x/image/draw"
)

// The limits on a picture's file, and the side of the square in which it is then kept.
const (
	MaxPictureBytes = 2 << 20
	MaxPictureSide  = 1024
	PictureSide     = 256
)

// Picture is a PNG that a designer gives a unit. It is shared, and nobody changes it.
// Its text form is the reduced PNG in base 64.
type Picture struct {
	// Path is its file, or empty if it is built in or came in a save.
	Path string

	source []byte
	// Most commands never show a picture, so it is reduced only when first wanted.
	reduced sync.Once
	png     []byte
	drawing *Drawing
}

// TrustedPicture returns a picture that a test has checked, without the wait to decode it.
func TrustedPicture(content []byte) *Picture { return &Picture{source: content} }

// lastPictures holds the latest picture of each path. A screen applies --set anew in every frame, and must get the same one.
var lastPictures sync.Map

// NewPicture returns the picture in a file's content, or why it cannot be used.
func NewPicture(path string, content []byte) (*Picture, error) {
	if last, known := lastPictures.Load(path); known && bytes.Equal(last.(*Picture).source, content) {
		return last.(*Picture), nil
	}
	if len(content) > MaxPictureBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", MaxPictureBytes>>20)
	}
	if err := checkPNG(content, MaxPictureSide); err != nil {
		return nil, err
	}
	picture := &Picture{Path: path, source: content}
	lastPictures.Store(path, picture)
	return picture, nil
}

// checkPNG reads the size first, since a small file can hold a huge image.
func checkPNG(content []byte, mostSide int) error {
	size, err := png.DecodeConfig(bytes.NewReader(content))
	switch {
	case err != nil:
		return errors.New("it is not a PNG; export it as one, since renaming is not enough")
	case max(size.Width, size.Height) > mostSide:
		return fmt.Errorf("it is %d by %d pixels, over the limit of %d by %[3]d", size.Width, size.Height, mostSide)
	}
	if _, err := png.Decode(bytes.NewReader(content)); err != nil {
		return fmt.Errorf("it is damaged: %w", err)
	}
	return nil
}

// reduce makes the square that is drawn and saved. It is a plain 8-bit PNG, which a PDF
// can hold, with none of the file's notes on who made it and where.
func (p *Picture) reduce() {
	source, err := png.Decode(bytes.NewReader(p.source))
	if err != nil {
		panic(fmt.Sprintf("a picture that was checked: %v", err))
	}
	square := image.NewNRGBA(image.Rect(0, 0, PictureSide, PictureSide))
	if solid, ok := source.(interface{ Opaque() bool }); ok && solid.Opaque() {
		drawToken(square, source)
	} else {
		drawFitted(square, source)
	}
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, square) // a buffer takes every write
	p.png, p.drawing = encoded.Bytes(), &Drawing{picture: square, outlined: true}
}

// centred returns a rectangle of some size in the middle of another.
func centred(size image.Point, in image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: size}.Add(in.Min).Add(in.Size().Sub(size).Div(2))
}

// drawFitted draws the whole of a cut-out figure, as large as fits.
func drawFitted(square *image.NRGBA, source image.Image) {
	size := source.Bounds().Size()
	longest := max(size.X, size.Y)
	fitted := centred(image.Pt(max(1, size.X*PictureSide/longest), max(1, size.Y*PictureSide/longest)), square.Rect)
	switch {
	case longest == PictureSide:
		draw.Draw(square, fitted, source, source.Bounds().Min, draw.Src)
	case longest <= PictureSide/4:
		draw.NearestNeighbor.Scale(square, fitted, source, source.Bounds(), draw.Src, nil) // pixel art stays sharp
	default:
		draw.CatmullRom.Scale(square, fitted, source, source.Bounds(), draw.Src, nil)
	}
}

// drawToken cuts a disc from the middle of a picture with no clear part, which would otherwise hide its figure's base.
func drawToken(square *image.NRGBA, source image.Image) {
	const radius, middle = PictureSide * 3 / 8, (PictureSide - 1) / 2.0
	shortest := min(source.Bounds().Dx(), source.Bounds().Dy())
	disc := centred(image.Pt(2*radius, 2*radius), square.Rect)
	draw.CatmullRom.Scale(square, disc, source, centred(image.Pt(shortest, shortest), source.Bounds()), draw.Src, nil)
	for y := disc.Min.Y; y < disc.Max.Y; y++ {
		for x := disc.Min.X; x < disc.Max.X; x++ {
			pixel := square.NRGBAAt(x, y)
			pixel.A = uint8(0xff * min(1, max(0, radius-math.Hypot(float64(x)-middle, float64(y)-middle))))
			square.SetNRGBA(x, y, pixel)
		}
	}
}

// PNG returns the picture as a square of PictureSide.
func (p *Picture) PNG() []byte {
	p.reduced.Do(p.reduce)
	return p.png
}

// Drawing returns the picture as a drawing, which keeps its own colours whatever the tint.
func (p *Picture) Drawing() *Drawing {
	p.reduced.Do(p.reduce)
	return p.drawing
}

// MarshalText writes the reduced picture.
func (p *Picture) MarshalText() ([]byte, error) {
	return base64.StdEncoding.AppendEncode(nil, p.PNG()), nil
}

// UnmarshalText reads what MarshalText wrote.
func (p *Picture) UnmarshalText(text []byte) (err error) {
	if p.source, err = base64.StdEncoding.AppendDecode(nil, text); err == nil {
		err = checkPNG(p.source, PictureSide)
	}
	if err != nil {
		return fmt.Errorf("a unit's picture cannot be used: %w", err)
	}
	return nil
}
