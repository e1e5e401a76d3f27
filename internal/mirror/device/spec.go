package device

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Spec is a device that the user chose, with its settings. Its text is that of
// the --mirror flag: KIND:PORT[,key=value...]. A Spec never changes; With
// returns another.
type Spec struct {
	Kind   *Kind
	Port   string
	values map[string]string
}

// Spec reads PORT[,key=value...] for this kind.
func (k *Kind) Spec(text string) (Spec, error) {
	if strings.ContainsFunc(text, unicode.IsControl) {
		return Spec{}, errors.New("remove the control character")
	}
	fields := strings.Split(text, ",")
	spec := Spec{Kind: k, Port: strings.TrimSpace(fields[0])}
	if spec.Port == "" {
		return Spec{}, fmt.Errorf("name a port after %q; 'scanline devices' lists them", k.Name+":")
	}
	for _, field := range fields[1:] {
		key, value, _ := strings.Cut(field, "=")
		key = strings.ToLower(strings.TrimSpace(key))
		if key == "" && value == "" {
			continue
		}
		if _, twice := spec.values[key]; twice {
			return Spec{}, fmt.Errorf("%s is given twice; keep one", key)
		}
		var err error
		if spec, err = spec.With(key, value); err != nil {
			return Spec{}, err
		}
	}
	return spec, nil
}

// With returns the spec with one setting changed.
func (s Spec) With(key, text string) (Spec, error) {
	settings := s.Kind.allSettings()
	i := slices.IndexFunc(settings, func(setting Setting) bool { return setting.Key == key })
	if i < 0 {
		keys := make([]string, len(settings))
		for i, setting := range settings {
			keys[i] = setting.Key
		}
		return s, fmt.Errorf("%s has no key %q; use %s", s.Kind.Name, key, strings.Join(keys, ", "))
	}
	value, err := settings[i].parse(strings.TrimSpace(text))
	if err != nil {
		return s, fmt.Errorf("%s cannot be %q; %w", key, text, err)
	}
	if most := s.Kind.MaxPixels; key == Dimensions.Key && most > 0 && sizeOf(value).Pixels() > most {
		return s, fmt.Errorf("size %s is too large; %s carries at most %d pixels", value, s.Kind.Name, most)
	}
	return s.overlaid(s.values, map[string]string{key: value}), nil
}

// Defaulting returns the spec with a device's defaults for the keys that the
// user left out.
func (s Spec) Defaulting(defaults map[string]string) Spec { return s.overlaid(defaults, s.values) }

func (s Spec) overlaid(under, over map[string]string) Spec {
	s.values = make(map[string]string)
	maps.Copy(s.values, under)
	maps.Copy(s.values, over)
	return s
}

func (k *Kind) allSettings() []Setting {
	if k.UDPPort != 0 {
		return k.Settings
	}
	return append(slices.Clip(k.Settings), USB)
}

// String is the text that the spec is read from. It names only the keys that
// were given, in the kind's order.
func (s Spec) String() string {
	fields := []string{s.Kind.Name + ":" + s.Port}
	for _, setting := range s.Kind.allSettings() {
		if s.Has(setting) {
			fields = append(fields, setting.Key+"="+s.Text(setting))
		}
	}
	return strings.Join(fields, ",")
}

// SameLink reports whether two specs differ at most in Live settings.
func (s Spec) SameLink(other Spec) bool {
	differs := func(setting Setting) bool { return !setting.Live && s.Text(setting) != other.Text(setting) }
	return s.Kind == other.Kind && s.Port == other.Port && !slices.ContainsFunc(s.Kind.allSettings(), differs)
}

// Has reports whether the user gave the setting.
func (s Spec) Has(setting Setting) bool {
	_, given := s.values[setting.Key]
	return given
}

// Text is a setting's value, or else its default for this kind.
func (s Spec) Text(setting Setting) string {
	if value, given := s.values[setting.Key]; given {
		return value
	}
	for _, own := range s.Kind.Settings {
		if own.Key == setting.Key {
			return own.Default
		}
	}
	return setting.Default
}

// Number is the value of a numeric setting.
func (s Spec) Number(setting Setting) float64 {
	n, _ := strconv.ParseFloat(s.Text(setting), 64) // With has checked it.
	return n
}

// Int is the value of a whole-number setting.
func (s Spec) Int(setting Setting) int { return int(s.Number(setting)) }

// On reports whether a Switch is on.
func (s Spec) On(setting Setting) bool { return s.Text(setting) == On }

// Size is the value of Dimensions.
func (s Spec) Size() Size { return sizeOf(s.Text(Dimensions)) }
