package text

import (
	"bytes"
	"strings"
)

// Quirks names the ways in which a file differs from its clean form.
func Quirks(raw, clean []byte) string {
	var quirks []string
	text := Decode(raw)
	for _, quirk := range []struct {
		has  bool
		name string
	}{
		{text != string(raw), "a byte-order mark or its encoding"},
		{strings.Contains(text, "\r"), "CR in its line ends"},
		{strings.Contains(text, "\x1a"), "a final Ctrl-Z"},
		{!strings.ContainsAny(text[max(0, len(text)-1):], "\r\n\x1a") && bytes.HasSuffix(clean, []byte("\n")), "having no final newline"},
		{strings.TrimSpace(Plain(raw)) != string(bytes.TrimSpace(clean)) || strings.HasSuffix(Plain(raw), "\n\n"), "spacing or spelling"},
	} {
		if quirk.has {
			quirks = append(quirks, quirk.name)
		}
	}

	if quirks == nil {
		return "spacing"
	}
	return strings.Join(quirks, " and ")
}
