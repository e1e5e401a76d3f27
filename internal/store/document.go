package store

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"scanline/engine/lines"
)

// document is a TOML file cut into statements, each of which can be decoded or
// rewritten alone. A TOML library reads and writes only whole files, which
// would let one typing mistake cost every setting, and one change every comment.
type document struct {
	lines      []string
	statements []statement
	// tableEnds has the last line in use in each table, by plain name.
	tableEnds map[string]int
}

type statement struct {
	table, key, value string // as written
	first, last       int    // places in lines
}

var (
	// A heading that lacks its closing bracket is still taken as one.
	heading = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*\[([^\]#]*)`) })
	// arrayPart matches a line that can only be inside an array of strings.
	arrayPart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^\s*($|[#\],]|("[^"]*"?|'[^']*'?)\s*($|[,#\]]))`)
	})
	withoutQuoting = strings.NewReplacer(" ", "", "\t", "", `"`, "", "'", "")
)

func splitText(text string) document {
	file, _ := lines.Decode(settingsFile, []byte(text), len(text))
	return split(file)
}

func split(file lines.File) document {
	d := document{tableEnds: map[string]int{"": -1}}
	table, inArray := "", false
	for line := range file.All() {
		at, text := len(d.lines), strings.TrimSpace(line.Text)
		d.lines = append(d.lines, line.Raw)
		switch {
		case text == "" || text[0] == '#':
			continue
		case inArray && arrayPart().MatchString(text):
			d.statements[len(d.statements)-1].last = at
		case text[0] == '[':
			table, inArray = heading().FindStringSubmatch(text)[1], false
		default:
			key, value, _ := strings.Cut(text, "=")
			st := statement{table: table, key: strings.TrimSpace(key), value: strings.TrimSpace(value), first: at, last: at}
			d.statements, inArray = append(d.statements, st), strings.HasPrefix(st.value, "[")
		}
		d.tableEnds[plain(table)] = at
	}
	for i, st := range d.statements {
		d.statements[i].value = strings.Join(append([]string{st.value}, d.lines[st.first+1:st.last+1]...), "\n")
	}
	return d
}

func plain(name string) string { return strings.ToLower(withoutQuoting.Replace(name)) }

// name is the same however the statement is spaced, quoted or capitalised.
func (s statement) name() string { return strings.TrimPrefix(plain(s.table+"."+s.key), ".") }

// source is the statement as a TOML file of its own.
func (s statement) source() string {
	source := strings.ToLower(s.key) + " = " + s.value
	if s.table == "" {
		return source
	}
	return "[" + strings.ToLower(s.table) + "]\n" + source
}

func (d document) find(name string) (statement, bool) {
	i := slices.IndexFunc(d.statements, func(st statement) bool { return st.name() == name })
	if i < 0 {
		return statement{}, false
	}
	return d.statements[i], true
}

// edited returns the text with the differences between two other documents made to it.
func (d document) edited(before, after document) string {
	for _, st := range before.statements {
		if _, kept := after.find(st.name()); !kept {
			d = d.without(st)
		}
	}
	for _, st := range after.statements {
		if old, _ := before.find(st.name()); old.value != st.value {
			d = d.with(st)
		}
	}
	return strings.Join(d.lines, "\n") + "\n"
}

func (d document) without(st statement) document {
	if old, ok := d.find(st.name()); ok {
		return d.spliced(old.first, old.last+1)
	}
	return d
}

func (d document) with(st statement) document {
	if old, ok := d.find(st.name()); ok {
		return d.spliced(old.first, old.last+1, old.key+" = "+st.value)
	}
	if end, ok := d.tableEnds[plain(st.table)]; ok {
		return d.spliced(end+1, end+1, st.key+" = "+st.value)
	}
	return d.spliced(len(d.lines), len(d.lines), "", st.source())
}

func (d document) spliced(from, to int, replacement ...string) document {
	return splitText(strings.Join(slices.Concat(d.lines[:from], replacement, d.lines[to:]), "\n"))
}
