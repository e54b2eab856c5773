package art

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASolidPictureBecomesATokenWithARim(t *testing.T) {
	var content bytes.Buffer
	require.NoError(t, png.Encode(&content, image.NewGray(image.Rect(0, 0, 30, 90))))
	picture, err := NewPicture("", content.Bytes())
	require.NoError(t, err)
	red := color.RGBA{R: 0xff, A: 0xff}
	drawn := picture.Drawing().Image(200, red)
	assert.Equal(t, color.RGBA{A: 0xff}, drawn.At(100, 100))
	assert.Equal(t, color.RGBA(Ink()), drawn.At(100, 27), "the disc's radius is 72, and the rim 3 more")
	assert.Zero(t, drawn.RGBAAt(35, 35).A, "its corners are cut off")

	text, err := picture.MarshalText()
	require.NoError(t, err)
	var saved Picture
	require.NoError(t, saved.UnmarshalText(text))
	assert.Equal(t, picture.PNG(), saved.PNG(), "saving again and again does not wear it down")
}

func TestAPictureIsDecodedAgainOnlyWhenItsFileChanges(t *testing.T) {
	read := func(side int) *Picture {
		var content bytes.Buffer
		require.NoError(t, png.Encode(&content, image.NewGray(image.Rect(0, 0, side, side))))
		picture, err := NewPicture("same.png", content.Bytes())
		require.NoError(t, err)
		return picture
	}
	first := read(8)
	assert.Same(t, first, read(8))
	assert.NotSame(t, first, read(9))
}
