package record

// A Selftest sums the runs of the self-test that share their settings.
type Selftest struct {
	Method       string  `json:"method"`
	Slowdown     float64 `json:"slowdown_percent"`
	Threshold    float64 `json:"threshold_percent"`
	Budget       float64 `json:"budget_seconds"`
	Runs         int     `json:"runs"`
	Busy         int     `json:"busy"`
	Shifted      int     `json:"shifted"`
	Seen         int     `json:"seen"`
	FalseAlarms  int     `json:"false_alarms"`
	Rows         int     `json:"rows"`
	Inconclusive int     `json:"inconclusive"`
	Seconds      float64 `json:"seconds"`
}
