package ui

// A TextSize is how large one kind of text is in each form.
type TextSize int

// The sizes, from the smallest up.
const (
	TipText       TextSize = iota // a hint beside the pointer
	CaptionText                   // the label of a picture, a slider or a column
	NoteText                      // an aside in a box of its own
	ItemText                      // a button, or a line of a list
	AdviceText                    // what to do, beside the previews
	NarrationText                 // what is said on the stage
	BodyText                      // a sentence in a crowded panel
	StoryText                     // a sentence beside a portrait
	MessageText                   // a sentence on a sheet
	DamageText                    // the numbers of a preview
	OutcomeText                   // who won
	LeadText                      // the main line of a panel
	PageText                      // a page of the rules
	BannerText                    // a message that has the screen to itself
	TagText                       // a fighter's place in an order
	PrimaryText                   // the button that leads on
	HeadingText                   // the title of a screen or a sheet
	CoverText                     // the name of a game
	StarText                      // a star that stands alone
)

// Size returns a text size in the frame's form.
func (f *Frame) Size(size TextSize) float64 {
	return [...][3]float64{ // wide, short and tall
		TipText:       {15, 14, 14},
		CaptionText:   {16, 14, 14},
		NoteText:      {17, 14, 14},
		ItemText:      {17, 15, 15},
		AdviceText:    {18, 14, 14},
		NarrationText: {18, 14, 15},
		BodyText:      {18, 15, 15},
		StoryText:     {18, 15, 16},
		MessageText:   {18, 16, 16},
		DamageText:    {19, 16, 16},
		OutcomeText:   {20, 15, 15},
		LeadText:      {20, 16, 16},
		PageText:      {20, 16, 18},
		BannerText:    {20, 17, 17},
		TagText:       {22, 16, 16},
		PrimaryText:   {23, 19, 20},
		HeadingText:   {26, 20, 19},
		CoverText:     {28, 22, 22},
		StarText:      {30, 22, 24},
	}[size][f.Form]
}

// Regular returns the [Regular] style at a named size.
func (f *Frame) Regular(size TextSize) Style { return Regular(f.Size(size)) }

// Bold returns the [Bold] style at a named size.
func (f *Frame) Bold(size TextSize) Style { return Bold(f.Size(size)) }

// Carved returns the [Carved] style at a named size.
func (f *Frame) Carved(size TextSize) Style { return Carved(f.Size(size)) }

// Muted returns the style of text that matters less than what is beside it.
func (f *Frame) Muted(size TextSize) Style { return f.Regular(size).In(f.Theme.Muted) }
