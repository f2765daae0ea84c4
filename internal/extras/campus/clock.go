package campus

// A clock runs callbacks, in the order in which they were added.
type clock struct {
	now       int // the number of finished ticks
	callbacks []func()
}

func (c *clock) add(callback func()) { c.callbacks = append(c.callbacks, callback) }

// tick runs each callback once, unless the game stops partway through.
func (c *clock) tick(stopped func() bool) {
	for _, callback := range c.callbacks {
		if stopped() {
			return
		}
		callback()
	}
	c.now++
}
