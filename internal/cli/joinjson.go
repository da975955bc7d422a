package cli

import (
	"encoding/json"
	"io"

	"github.com/solvebench/solvebench/internal/report"
)

// joinJSON makes one document of several: lists are joined, cases are added up, and all must be ok.
// Of any other field, the first that is not ok, or else the last, has the say.
func joinJSON(w io.Writer, documents io.Reader) error {
	all := map[string]json.RawMessage{}
	for stream := json.NewDecoder(documents); stream.More(); {
		var next map[string]json.RawMessage
		if err := stream.Decode(&next); err != nil {
			return err
		}

		hasFailed := string(all["ok"]) == "false"
		for key, value := range next {
			var before, more []json.RawMessage
			var sum, term int

			switch {
			case json.Unmarshal(all[key], &before) == nil && json.Unmarshal(value, &more) == nil:
				all[key], _ = json.Marshal(append(before, more...))
			case key == "cases" && json.Unmarshal(all[key], &sum) == nil && json.Unmarshal(value, &term) == nil:
				all[key], _ = json.Marshal(sum + term)
			case all[key] == nil, !hasFailed && (key != "could_not_tell" || string(value) == "true"):
				all[key] = value
			}
		}
	}
	return report.Encode(w, all)
}
