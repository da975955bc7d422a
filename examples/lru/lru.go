// Package lru is a cache driven by operations. BUG=1 go test finds the planted bug.
package lru

import (
	"container/list"
	"os"
)

var hasBug = os.Getenv("BUG") != ""

// A Cache forgets the key that was used least recently.
type Cache struct {
	capacity int
	order    list.List
	byKey    map[int]*list.Element
}

type entry struct{ key, value int }

// New returns an empty cache.
func New(capacity int) *Cache { return &Cache{capacity: capacity, byKey: map[int]*list.Element{}} }

// Get returns -1 for a key that is not there.
func (c *Cache) Get(key int) int {
	e, ok := c.byKey[key]
	if !ok {
		return -1
	}
	c.order.MoveToFront(e)
	return e.Value.(*entry).value
}

// Put counts as a use, but the bug forgets that for a key that is there.
func (c *Cache) Put(key, value int) {
	if e, ok := c.byKey[key]; ok {
		e.Value.(*entry).value = value
		if !hasBug {
			c.order.MoveToFront(e)
		}
		return
	}

	c.byKey[key] = c.order.PushFront(&entry{key, value})
	if c.order.Len() > c.capacity {
		delete(c.byKey, c.order.Remove(c.order.Back()).(*entry).key)
	}
}
