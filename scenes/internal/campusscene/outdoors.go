package campusscene

import (
	"tournament-duel/internal/campus"
	"tournament-duel/internal/ui"
)

func outdoors(place string) setting {
	const (
		brick ui.Color = 0xD98A68FF
		stone ui.Color = 0xE9DFD0FF
	)
	switch place {
	case "eng-building":
		return setting{
			ground: lawn, trim: blue, sign: "Engineering",
			halls:  []hall{{0, 400, 2, brick}, {0, 170, 3, brick}},
			behind: []prop{{"chimney", 150, -104, 1, brick, two}},
			props: []prop{
				{"portal", 0, 0, 1, sand, one}, {"gear", 0, -140, 1.3, 0, one}, {"bush", 76, 4, 1, leaf, two},
				{"lamp", 140, 12, 1, blue, two}, {"tree", 245, 8, 1.1, amber, two},
			},
		}
	case "sci-building":
		return setting{
			ground: lawn, trim: teal, sign: "Science",
			halls:  []hall{{0, 380, 2, stone}, {0, 150, 2, sand}},
			behind: []prop{{"dome", 0, -110, 1.2, stone, one}},
			props: []prop{
				{"portal", 0, 0, 1, stone, one}, {"cypress", 96, 6, 0.9, pine, two}, {"bench", 160, 12, 0.9, 0, two},
				{"tree", 240, 8, 1.1, leaf, two},
			},
		}
	case "sos-building":
		return setting{
			ground: lawn, trim: pink, sign: "Social Sciences",
			halls: []hall{{-150, 120, 3, sand}, {150, 120, 3, sand}, {0, 200, 2, sand}},
			props: []prop{
				{"portal", 0, 0, 1, brick, one}, {"globe", 0, -128, 1.3, 0, one}, {"bush", 70, 4, 0.9, pine, two},
				{"tree", 135, 10, 0.85, pink, two}, {"cypress", 240, 8, 1.1, pine, two},
			},
		}
	case "cas-building":
		return setting{
			ground: lawn, trim: gold, sign: "Business",
			halls: []hall{{0, 340, 3, 0xBCC8DCFF}},
			props: []prop{
				{"portal", 0, 0, 1, stone, one}, {"plant", 54, 6, 0.8, navy, two}, {"lamp", 120, 12, 1, navy, two},
				{"cypress", 192, 6, 1, pine, two}, {"tree", 255, 10, 1, rust, two},
			},
		}
	case "great-court":
		return setting{
			ground: lawn, trim: rust,
			halls: []hall{{-160, 270, 2, sand}, {160, 270, 2, sand}},
			props: []prop{
				{"tower", 0, 0, 0.95, sand, one}, {"portal", 0, 0, 0.62, sand, one}, {"cypress", 52, 4, 0.7, pine, two},
				{"fountain", 130, 14, 0.85, stone, two}, {"lamp", 200, 14, 1, red, two}, {"tree", 265, 10, 1.05, amber, two},
			},
		}
	case campus.Stage:
		return setting{
			ground: 0xC48A52FF, trim: gold, sign: "Graduation",
			halls:  []hall{{0, 320, 0, 0x4F8FC8FF}},
			behind: []prop{{"tree", 215, 0, 1.2, amber, two}},
			props: []prop{
				{"curtain", -162, 0, 0.92, red, two}, {"bunting", 58, -156, 0.95, paper, two}, {"lectern", -100, 6, 1, 0, one},
				{"plant", 110, 6, 0.9, paper, one}, {"seats", 230, 30, 1, red, two},
			},
		}
	case "adm-building":
		return setting{
			ground: lawn, trim: rust, sign: "Administration",
			halls: []hall{{0, 420, 2, stone}},
			props: []prop{
				{"portal", 0, 0, 1, sand, one}, {"column", 48, 2, 1.1, stone, two}, {"column", 86, 2, 1.1, stone, two},
				{"pediment", 0, -101, 1.45, stone, one}, {"bush", 150, 6, 1.1, pine, two}, {"cypress", 228, 8, 1.2, pine, two},
			},
		}
	case "student-center":
		return setting{
			ground: lawn, trim: paper, sign: "Student Center",
			halls: []hall{{0, 380, 2, 0xF2B880FF}},
			props: []prop{
				{"portal", 0, 0, 1, paper, one}, {"awning", 0, -58, 0.7, teal, one}, {"bush", 66, 4, 0.9, leaf, two},
				{"parasol", 140, 16, 0.9, red, two}, {"tree", 245, 6, 1.1, leaf, two},
			},
		}
	case "dorms":
		return setting{
			ground: lawn, trim: blue, sign: "Dorms",
			halls:  []hall{{-130, 120, 2, 0xA9CDB8FF}, {130, 120, 2, 0xF0B0A0FF}, {0, 130, 3, sand}},
			behind: []prop{{"chimney", 150, -104, 0.8, brick, two}},
			props: []prop{
				{"portal", 0, 0, 0.9, brick, one}, {"laundry", 125, 16, 1, gold, one}, {"bench", -120, 14, 1, 0, one},
				{"tree", 232, 8, 1.15, rust, two},
			},
		}
	case "soccer-field":
		return setting{
			ground: 0x5FB057FF, trim: red,
			behind: []prop{
				{"floodlight", 130, -10, 1, 0, two}, {"tiers", 190, -34, 1, blue, two}, {"tiers", 180, -17, 1.1, red, two},
				{"tiers", 172, 0, 1.2, blue, two},
			},
			props: []prop{{"goal", 0, 4, 1.25, 0, one}, {"bunting", 62, -146, 1.05, gold, two}},
		}
	case "amphitheater":
		return setting{
			ground: 0xDDC08EFF, trim: pink,
			behind: []prop{
				{"cypress", 40, -50, 0.8, pine, two}, {"cypress", 190, -50, 0.9, pine, two}, {"tiers", 60, -51, 1, brick, two},
				{"tiers", 180, -51, 1, brick, two}, {"tiers", 66, -34, 1.1, sand, two}, {"tiers", 198, -34, 1.1, sand, two},
				{"tiers", 72, -17, 1.2, brick, two}, {"tiers", 216, -17, 1.2, brick, two}, {"tiers", 78, 2, 1.3, sand, two},
				{"tiers", 234, 2, 1.3, sand, two},
			},
			props: []prop{
				{"column", 122, 8, 1.25, stone, two}, {"mask", 122, -126, 1, 0, two}, {"bunting", 58, -104, 0.97, teal, two},
				{"bush", 160, 14, 0.9, leaf, two},
			},
		}
	case "parking-lot":
		return setting{
			ground: 0x737B92FF, trim: gold,
			behind: []prop{{"tree", 60, 0, 1, amber, two}, {"tree", 190, 0, 1.2, leaf, two}, {"bush", 0, 0, 1.2, pine, one}},
			props: []prop{
				{"lamp", 125, 2, 1.2, blue, two}, {"car", -195, -34, 2.5, teal, one}, {"car", -72, -34, 2.5, gold, one},
				{"car", 66, -34, 2.5, paper, one}, {"car", 195, -34, 2.5, violet, one},
			},
		}
	case campus.Heaven:
		return setting{
			ground: 0xD6DEFFFF, trim: gold,
			behind: []prop{{"cloud", 200, -20, 2, 0xF3E6FFFF, two}},
			props: []prop{
				{"gate", 0, 0, 1.3, 0, one}, {"cloud", 110, 12, 1.5, 0xFFFFFFFF, two}, {"cloud", 290, 16, 1.9, 0xFFFFFFFF, two},
				{"cloud", 170, 78, 1.9, 0xFFFFFFFF, two}, {"cloud", 340, 96, 1.9, 0xF3E6FFFF, two},
			},
		}
	}
	return setting{ground: lawn}
}
