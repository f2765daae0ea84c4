package campus

import "tournament-duel/internal/extras/campus"

// A landmark is what a place is called, and where the map has it.
type landmark struct {
	name string
	// title heads the screen, short fits a signpost, and brief a phone's map.
	title, short, brief string
	emblem              string
	column, row         float64
}

func landmarkOf(place string) landmark {
	for _, l := range []landmark{
		{"eng-building", "Engineering", "Engineering", "Eng.", "gear", 2, 1},
		{"sci-building", "The Science Building", "Science", "Labs", "flask", 2, 2},
		{"sos-building", "Social Sciences", "Social Sci.", "Social", "globe", 2, 3},
		{"cas-building", "The Business School", "Business", "Busin.", "chart", 2, 4},
		{"great-court", "The Great Court", "Great Court", "Court", "flag", 2, 5},
		{campus.Stage, "The Graduation Stage", "Stage", "Stage", "cap", 3, 4},
		{"adm-building", "Administration", "Admin", "Admin", "temple", 2, 6},
		{"student-center", "The Student Center", "Students", "Center", "riot", 3, 5},
		{"dorms", "The Dorms", "Dorms", "Dorms", "bed", 2, 7},
		{"soccer-field", "The Soccer Field", "Soccer", "Field", "football", 2, 0},
		{"amphitheater", "The Amphitheater", "Theater", "Amph.", "mask", 3, 3},
		{"parking-lot", "The Parking Lot", "Parking", "Cars", "car", 1, 1},
		{campus.Heaven, "Heaven", "Heaven", "Heaven", "", 0.3, 2.9},
		{"library", "The Library", "Library", "Library", "book", 1, 5},
		{"gym", "The Gym", "Gym", "Gym", "basketball", 0, 5},
		{"cici-bufe", "Cici Bufe", "Cici Bufe", "Cici", "kofte", 4, 7},
		{"suzy-cafe", "Suzy Cafe", "Suzy Cafe", "Suzy", "cup", 4, 5},
		{"bookstore", "The Bookstore", "Bookstore", "Books", "manual", 5, 5},
		{"computer-club", "The Computer Club", "Comp. Club", "Club", "computer", 3, 7},
		{"divan", "Divan Patisserie", "Divan", "Divan", "profiterol", 5, 7},
		{"migros", "Migros Market", "Migros", "Migros", "milk", 5, 6},
		{"registrar-office", "The Registrar's Office", "Registrar", "Regis.", "paper", 1, 6},
		{"bursar-office", "The Bursar's Office", "Bursar", "Bursar", "donation", 0, 6},
		{"eng-z21", "Classroom Z21", "Room Z21", "Z21", "lambda", 3, 1},
		{"eng-b30", "Basement B30", "Room B30", "B30", "easel", 4, 1},
		{"eng-auditorium", "The Auditorium", "Auditorium", "Audit.", "exam", 3, 2},
		{"deans-office", "The Dean's Office", "Dean", "Dean", "chair", 3, 0},
	} {
		if l.name == place {
			return l
		}
	}
	return landmark{name: place, title: spaced(place), short: spaced(place), brief: spaced(place), emblem: "temple"}
}
