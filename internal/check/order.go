package check

import (
	"context"
	"time"
)

// A search shares its cases between this process and batches, in one of three ways.

// searchValues leaves to this process only a few small cases, which show what is wrong with the
// problem itself, and the full sizes. It has the rest of the budget if batches do not work.
func (c *solverCheck) searchValues(ctx context.Context, threads []*thread) {
	const opening = 24
	c.runSteps(ctx, threads[:1], c.dealt(c.drawn(opening), true))

	if isOnlyReference(c.problem, c.solver) && len(c.problem.Solvers) > 1 || !c.ended() && c.canBatch() && c.runBatches(ctx, threads) {
		c.budget = 0
	}
	c.runSteps(ctx, threads, c.dealt(c.searched, true))
}

// searchTexts gives batches half of a budget that is worth their processes. They try no law, and only one reference.
func (c *solverCheck) searchTexts(ctx context.Context, threads []*thread) {
	const worthBatches = 300 * time.Millisecond
	budget := c.budget

	isShared := budget >= worthBatches && c.canBatch() && c.problem.Every.Count == 0
	if isShared {
		c.budget /= 2
	}
	c.runSteps(ctx, threads, c.dealt(c.searched, true))

	if !c.ended() && !c.isListed {
		c.runSteps(ctx, threads, c.drawn(c.plan.Least))
	}
	if c.budget = budget; isShared && !c.ended() && !c.isListed && c.spent() < budget {
		c.runBatches(ctx, threads)
	}
}

// searchCounted leaves it to batches to draw most of a large count of values.
func (c *solverCheck) searchCounted(ctx context.Context, threads []*thread) {
	const beforeBatches = 500
	search := c.newSearch()
	defer search.Close()

	if c.problem.HasValues() && c.canBatch() {
		c.runSteps(ctx, threads, c.counted(search, min(c.plan.Cases, beforeBatches)))
		if c.ended() || c.taken == c.plan.Cases || c.runBatches(ctx, threads) {
			return
		}
	}
	c.runSteps(ctx, threads, c.dealt(c.counted(search, c.plan.Cases), true))
}
