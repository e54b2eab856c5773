package tomlfile

import (
	"encoding"
	"reflect"
	"slices"
	"strconv"
	"strings"
)

// defaultMax bounds a number whose field states no max, so that sums and products of them cannot overflow.
const defaultMax = 9999

// Decode stores the value in what a pointer points to: a string, bool, integer,
// encoding.TextUnmarshaler, or a slice, array, pointer or struct of those. What
// the file does not give stays as it was, so defaults go in beforehand and one
// file can be laid over another. A struct's fields are tagged like this:
//
//	VP int `toml:"vp,required" min:"1" max:"500"`
//
// A number is from 0 to 9999 unless its tag says otherwise. Fields with no toml
// tag are left alone, but for embedded structs, which share the table.
func (v *Value) Decode(pointer any) {
	v.decode(reflect.ValueOf(pointer).Elem(), "")
}

func (v *Value) decode(target reflect.Value, tag reflect.StructTag) {
	if !v.Exists() {
		return
	}
	if parser, ok := reflect.TypeAssert[encoding.TextUnmarshaler](target.Addr()); ok {
		v.Check(parser.UnmarshalText([]byte(v.Text())))
		return
	}
	switch kind := target.Kind(); {
	case kind == reflect.String:
		target.SetString(v.Text())
	case kind == reflect.Bool:
		target.SetBool(v.Bool())
	case target.CanInt() || target.CanUint():
		number := v.Int(bound(tag, "min", 0), bound(tag, "max", largest(target)))
		target.Set(reflect.ValueOf(number).Convert(target.Type()))
	case kind == reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		v.decode(target.Elem(), tag)
	case kind == reflect.Slice || kind == reflect.Array:
		v.decodeList(target, tag)
	default:
		v.decodeStruct(target)
	}
}

func (v *Value) decodeList(target reflect.Value, tag reflect.StructTag) {
	items := v.Items()
	if target.Kind() == reflect.Slice {
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	} else if len(items) != target.Len() {
		v.Errorf("%s must have %d entries, not %d", v.Key, target.Len(), len(items))
	}
	for i, item := range items {
		if i < target.Len() {
			item.decode(target.Index(i), tag)
		} else {
			item.failed = true
		}
	}
}

func (v *Value) decodeStruct(target reflect.Value) {
	for field, value := range target.Fields() {
		options := strings.Split(field.Tag.Get("toml"), ",")
		switch key := options[0]; {
		case key == "" && field.Anonymous:
			v.decodeStruct(value)
		case key == "" || key == "-":
		case slices.Contains(options[1:], "required"):
			v.Need(key).decode(value, field.Tag)
		default:
			v.Get(key).decode(value, field.Tag)
		}
	}
}

func bound(tag reflect.StructTag, name string, otherwise int) int {
	if number, err := strconv.Atoi(tag.Get(name)); err == nil {
		return number
	}
	return otherwise
}

func largest(integer reflect.Value) int {
	switch {
	case integer.Type().Bits() > 8:
		return defaultMax
	case integer.CanInt():
		return 1<<7 - 1
	}
	return 1<<8 - 1
}
