package gate

import (
	"cmp"
	"math"
	"slices"

	"github.com/google/pprof/profile"

	"github.com/solvebench/solvebench/internal/gate/revision"
	"github.com/solvebench/solvebench/internal/kit/xslices"
	"github.com/solvebench/solvebench/internal/record"
)

// A profiledBuild is one build, with its profile and its measured time.
type profiledBuild struct {
	Source  revision.Source
	Profile *profile.Profile
	NsPerOp float64
}

// Add joins one more run's profile to the side's.
func (s *profiledBuild) Add(data []byte) error {
	next, err := profile.ParseData(data)
	if err != nil {
		return err
	}

	if s.Profile != nil {
		next, err = profile.Merge([]*profile.Profile{s.Profile, next})
	}
	s.Profile = next
	return err
}

func (s *profiledBuild) total() (samples float64) {
	for _, sample := range s.Profile.Sample {
		samples += float64(sample.Value[0])
	}
	return samples
}

// A tally is the samples of one build, by the function that answers for each.
type tally struct {
	all    float64
	of     map[string]float64
	places map[string]record.Gain
}

func tallyOf(p *profile.Profile, own, other functions) tally {
	t := tally{of: map[string]float64{}, places: map[string]record.Gain{}}
	for _, sample := range p.Sample {
		chosen, _ := blamedFor(sample, own, other)
		count := float64(sample.Value[0])

		t.all += count
		t.of[chosen.Function] += count
		t.places[chosen.Function] = chosen
	}
	return t
}

// blamedFor returns the innermost function on a sample's stack that the diff touches, since that is what asked
// for the work. Failing one, it is the innermost of the user's, or the leaf. The line is 0 for a leaf.
func blamedFor(sample *profile.Sample, own, other functions) (chosen record.Gain, line int) {
	for _, location := range sample.Location {
		for _, at := range location.Line {
			f := own.at(at)
			isChanged := f != nil && (other.byName[f.Name] == nil || other.byName[f.Name].code != f.code)

			switch {
			case f != nil && (line == 0 || isChanged && !chosen.Changed):
				chosen = record.Gain{Function: f.Name, File: f.File, Line: f.From, Changed: isChanged}
				line = int(at.Line)
			case chosen.Function == "":
				chosen = record.Gain{Function: at.Function.Name, File: at.Function.Filename, Line: int(at.Function.StartLine)}
			}
		}
	}
	return chosen, line
}

// gainsBetween returns the functions whose gain is no matter of chance, the largest first. It takes only
// shares from the profiles, and the times from the measurement, which the machine's drift does not reach.
func gainsBetween(base, now profiledBuild) (gains []record.Gain) {
	const deviations, leastPart, most = 2.5, 0.1, 5
	before := functionsIn(base.Source)
	after := functionsIn(now.Source)
	old := tallyOf(base.Profile, before, after)
	fresh := tallyOf(now.Profile, after, before)
	if old.all == 0 || fresh.all == 0 {
		return nil
	}

	for name, gain := range fresh.places {
		// One sample more on each side keeps a share of none or all from seeming certain.
		variance := func(t tally, ns float64) float64 {
			share := (t.of[name] + 1) / (t.all + 2)
			return ns * ns * share * (1 - share) / t.all
		}

		gain.NsPerOp = now.NsPerOp*fresh.of[name]/fresh.all - base.NsPerOp*old.of[name]/old.all
		noise := math.Sqrt(variance(old, base.NsPerOp) + variance(fresh, now.NsPerOp))
		if gain.NsPerOp > deviations*noise && gain.NsPerOp > leastPart*(now.NsPerOp-base.NsPerOp) {
			gains = append(gains, gain)
		}
	}

	slices.SortFunc(gains, func(a, b record.Gain) int { return cmp.Compare(b.NsPerOp, a.NsPerOp) })
	return xslices.Head(gains, most)
}
