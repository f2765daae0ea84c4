package campusscene

import "tournament-duel/internal/campus"

// A landmark is what a place is called, and where the map has it.
type landmark struct {
	name string
	// title heads the screen, and short fits a signpost.
	title, short string
	emblem       string
	column, row  float64
}

func landmarkOf(place string) landmark {
	for _, l := range []landmark{
		{"eng-building", "Engineering", "Engineering", "gear", 2, 1},
		{"sci-building", "The Science Building", "Science", "flask", 2, 2},
		{"sos-building", "Social Sciences", "Social Sci.", "globe", 2, 3},
		{"cas-building", "The Business School", "Business", "chart", 2, 4},
		{"great-court", "The Great Court", "Great Court", "flag", 2, 5},
		{campus.Stage, "The Graduation Stage", "Stage", "cap", 3, 4},
		{"adm-building", "Administration", "Admin", "temple", 2, 6},
		{"student-center", "The Student Center", "Student Ctr.", "riot", 3, 5},
		{"dorms", "The Dorms", "Dorms", "bed", 2, 7},
		{"soccer-field", "The Soccer Field", "Soccer", "football", 2, 0},
		{"amphitheater", "The Amphitheater", "Theater", "mask", 3, 3},
		{"parking-lot", "The Parking Lot", "Parking", "car", 1, 1},
		{campus.Heaven, "Heaven", "Heaven", "", 0.3, 2.9},
		{"library", "The Library", "Library", "book", 1, 5},
		{"gym", "The Gym", "Gym", "basketball", 0, 5},
		{"cici-bufe", "Cici Bufe", "Cici Bufe", "kofte", 4, 7},
		{"suzy-cafe", "Suzy Cafe", "Suzy Cafe", "cup", 4, 5},
		{"bookstore", "The Bookstore", "Bookstore", "manual", 5, 5},
		{"computer-club", "The Computer Club", "Comp. Club", "computer", 3, 7},
		{"divan", "Divan Patisserie", "Divan", "profiterol", 5, 7},
		{"migros", "Migros Market", "Migros", "milk", 5, 6},
		{"registrar-office", "The Registrar's Office", "Registrar", "paper", 1, 6},
		{"bursar-office", "The Bursar's Office", "Bursar", "donation", 0, 6},
		{"eng-z21", "Classroom Z21", "Room Z21", "lambda", 3, 1},
		{"eng-b30", "Basement B30", "Room B30", "easel", 4, 1},
		{"eng-auditorium", "The Auditorium", "Auditorium", "exam", 3, 2},
		{"deans-office", "The Dean's Office", "Dean", "chair", 3, 0},
	} {
		if l.name == place {
			return l
		}
	}
	return landmark{name: place, title: spaced(place), short: spaced(place), emblem: "temple"}
}
