package job

import (
	"strings"
	"testing"
)

func TestAnotherVersionIsToldTheRemedy(t *testing.T) {
	err := serve(greeting{Protocol: "other", Version: "v0.1.0"}, func(Event) { t.Error("it began the job") })
	if err == nil || !strings.Contains(err.Error(), "this command, v0.1.0; move the older") {
		t.Errorf("got %v", err)
	}
}
