package campus

// Sites returns the places of the campus, which are joined as a tree. Heaven is not among them.
func Sites() []Site {
	return []Site{
		{"eng-building", []Exit{{South, "sci-building"}, {In, "eng-z21"}, {West, "parking-lot"}, {North, "soccer-field"}}},
		{"sci-building", []Exit{{South, "sos-building"}, {North, "eng-building"}}},
		{"sos-building", []Exit{{East, "amphitheater"}, {South, "cas-building"}, {North, "sci-building"}}},
		{"cas-building", []Exit{{South, "great-court"}, {North, "sos-building"}}},
		{"great-court", []Exit{{Up, Stage}, {East, "student-center"}, {West, "library"}, {South, "adm-building"}, {North, "cas-building"}}},
		{Stage, []Exit{{Down, "great-court"}}},
		{"adm-building", []Exit{{In, "registrar-office"}, {South, "dorms"}, {North, "great-court"}}},
		{"student-center", []Exit{{In, "suzy-cafe"}, {West, "great-court"}}},
		{"library", []Exit{{West, "gym"}, {East, "great-court"}}},
		{"gym", []Exit{{East, "library"}}},
		{"dorms", []Exit{{North, "adm-building"}}},
		{"cici-bufe", []Exit{{Down, "divan"}, {North, "migros"}, {West, "computer-club"}, {Up, "suzy-cafe"}}},
		{"suzy-cafe", []Exit{{Down, "cici-bufe"}, {East, "bookstore"}, {Out, "student-center"}}},
		{"bookstore", []Exit{{West, "suzy-cafe"}}},
		{"computer-club", []Exit{{East, "cici-bufe"}}},
		{"divan", []Exit{{Up, "cici-bufe"}}},
		{"migros", []Exit{{South, "cici-bufe"}}},
		{"soccer-field", []Exit{{South, "eng-building"}}},
		{"amphitheater", []Exit{{West, "sos-building"}}},
		{"registrar-office", []Exit{{West, "bursar-office"}, {Out, "adm-building"}}},
		{"bursar-office", []Exit{{East, "registrar-office"}}},
		{"parking-lot", []Exit{{East, "eng-building"}}},
		{"eng-z21", []Exit{{Up, "deans-office"}, {Down, "eng-b30"}, {South, "eng-auditorium"}, {Out, "eng-building"}}},
		{"eng-b30", []Exit{{Up, "eng-z21"}}},
		{"eng-auditorium", []Exit{{North, "eng-z21"}}},
		{"deans-office", []Exit{{Down, "eng-z21"}}},
	}
}

func classic() plan {
	return plan{lives: 1, places: Sites(), entries: []entry{
		{"flag-pole", "great-court", &Thing{}},
		{"engineering-book", "library", &MobileThing{}},
		{"basketball", "gym", &MobileThing{}},
		{"tons-of-code", "dorms", &MobileThing{}},
		{"kofte", "cici-bufe", &MobileThing{}},
		{"coke", "suzy-cafe", &MobileThing{}},
		{"sicp", "bookstore", &MobileThing{}},
		{"scheme-manual", "computer-club", &MobileThing{}},
		{"profiterol", "divan", &MobileThing{}},
		{"milk", "migros", &MobileThing{}},
		{"football", "soccer-field", &MobileThing{}},
		{"umbrella", "amphitheater", &MobileThing{}},
		{Diploma, "registrar-office", &MobileThing{}},
		{"fancy-cars", "parking-lot", &Thing{}},
		{"problem-set", "eng-z21", &MobileThing{}},
		{"lecture-notes", "eng-b30", &MobileThing{}},
		{"white-board", "eng-b30", &Thing{}},
		{"final-exam", "eng-auditorium", &MobileThing{}},
		{"transcript", "deans-office", &MobileThing{}},

		{"cici", "cici-bufe", &Troll{Person: Person{Lives: 1}, laziness: 3}},
		{"suzy", "suzy-cafe", &Troll{Person: Person{Lives: 1}, laziness: 3}},
		{"lambda-man", anywhere, &Wanderer{activity: 3, miserly: 3}},
		{"comp200-student", anywhere, &Wanderer{activity: 2, miserly: 1}},
		{Professor, anywhere, &Fundraiser{Wanderer: Wanderer{activity: 1, miserly: 2}, bait: Donation}},
		{"alyssa-p-hacker", anywhere, &Wanderer{activity: 2, miserly: 2}},
		{"ben-bitdiddle", anywhere, &Wanderer{activity: 2, miserly: 2}},
	}}
}
