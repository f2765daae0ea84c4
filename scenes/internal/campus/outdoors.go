package campus

import (
	"tournament-duel/internal/extras/campus"
	"tournament-duel/internal/ui"
)

func outdoors(place string) scenery {
	const (
		brick ui.Color = 0xD98A68FF
		stone ui.Color = 0xE9DFD0FF
	)
	switch place {
	case "eng-building":
		return scenery{
			ground: lawn, trim: blue, sign: "Engineering",
			halls:  []hall{{0, 400, 2, brick}, {0, 170, 3, brick}},
			behind: []prop{{"chimney", 150, -104, 1, brick, mirrored}},
			props: []prop{
				{"portal", 0, 0, 1, sand, single}, {"gear", 0, -140, 1.3, 0, single}, {"bush", 76, 4, 1, leaf, mirrored},
				{"lamp", 140, 12, 1, blue, mirrored}, {"tree", 245, 8, 1.1, amber, mirrored},
			},
		}
	case "sci-building":
		return scenery{
			ground: lawn, trim: teal, sign: "Science",
			halls:  []hall{{0, 380, 2, stone}, {0, 150, 2, sand}},
			behind: []prop{{"dome", 0, -110, 1.2, stone, single}},
			props: []prop{
				{"portal", 0, 0, 1, stone, single}, {"cypress", 96, 6, 0.9, pine, mirrored}, {"bench", 160, 12, 0.9, 0, mirrored},
				{"tree", 240, 8, 1.1, leaf, mirrored},
			},
		}
	case "sos-building":
		return scenery{
			ground: lawn, trim: pink, sign: "Social Sciences",
			halls: []hall{{-150, 120, 3, sand}, {150, 120, 3, sand}, {0, 200, 2, sand}},
			props: []prop{
				{"portal", 0, 0, 1, brick, single}, {"globe", 0, -128, 1.3, 0, single}, {"bush", 70, 4, 0.9, pine, mirrored},
				{"tree", 135, 10, 0.85, pink, mirrored}, {"cypress", 240, 8, 1.1, pine, mirrored},
			},
		}
	case "cas-building":
		return scenery{
			ground: lawn, trim: gold, sign: "Business",
			halls: []hall{{0, 340, 3, 0xBCC8DCFF}},
			props: []prop{
				{"portal", 0, 0, 1, stone, single}, {"plant", 54, 6, 0.8, navy, mirrored}, {"lamp", 120, 12, 1, navy, mirrored},
				{"cypress", 192, 6, 1, pine, mirrored}, {"tree", 255, 10, 1, rust, mirrored},
			},
		}
	case "great-court":
		return scenery{
			ground: lawn, trim: rust,
			halls: []hall{{-160, 270, 2, sand}, {160, 270, 2, sand}},
			props: []prop{
				{"tower", 0, 0, 0.95, sand, single}, {"portal", 0, 0, 0.62, sand, single}, {"cypress", 52, 4, 0.7, pine, mirrored},
				{"fountain", 130, 14, 0.85, stone, mirrored}, {"lamp", 200, 14, 1, red, mirrored}, {"tree", 265, 10, 1.05, amber, mirrored},
			},
		}
	case campus.Stage:
		return scenery{
			ground: 0xC48A52FF, trim: gold, sign: "Graduation",
			halls:  []hall{{0, 320, 0, 0x4F8FC8FF}},
			behind: []prop{{"tree", 215, 0, 1.2, amber, mirrored}},
			props: []prop{
				{"curtain", -162, 0, 0.92, red, mirrored}, {"bunting", 58, -156, 0.95, paper, mirrored}, {"lectern", -100, 6, 1, 0, single},
				{"plant", 110, 6, 0.9, paper, single}, {"seats", 230, 30, 1, red, mirrored},
			},
		}
	case "adm-building":
		return scenery{
			ground: lawn, trim: rust, sign: "Administration",
			halls: []hall{{0, 420, 2, stone}},
			props: []prop{
				{"portal", 0, 0, 1, sand, single}, {"column", 48, 2, 1.1, stone, mirrored}, {"column", 86, 2, 1.1, stone, mirrored},
				{"pediment", 0, -101, 1.45, stone, single}, {"bush", 150, 6, 1.1, pine, mirrored}, {"cypress", 228, 8, 1.2, pine, mirrored},
			},
		}
	case "student-center":
		return scenery{
			ground: lawn, trim: paper, sign: "Student Center",
			halls: []hall{{0, 380, 2, 0xF2B880FF}},
			props: []prop{
				{"portal", 0, 0, 1, paper, single}, {"awning", 0, -58, 0.7, teal, single}, {"bush", 66, 4, 0.9, leaf, mirrored},
				{"parasol", 140, 16, 0.9, red, mirrored}, {"tree", 245, 6, 1.1, leaf, mirrored},
			},
		}
	case "dorms":
		return scenery{
			ground: lawn, trim: blue, sign: "Dorms",
			halls:  []hall{{-130, 120, 2, 0xA9CDB8FF}, {130, 120, 2, 0xF0B0A0FF}, {0, 130, 3, sand}},
			behind: []prop{{"chimney", 150, -104, 0.8, brick, mirrored}},
			props: []prop{
				{"portal", 0, 0, 0.9, brick, single}, {"laundry", 125, 16, 1, gold, single}, {"bench", -120, 14, 1, 0, single},
				{"tree", 232, 8, 1.15, rust, mirrored},
			},
		}
	case "soccer-field":
		return scenery{
			ground: 0x5FB057FF, trim: red,
			behind: []prop{
				{"floodlight", 130, -10, 1, 0, mirrored}, {"tiers", 190, -34, 1, blue, mirrored}, {"tiers", 180, -17, 1.1, red, mirrored},
				{"tiers", 172, 0, 1.2, blue, mirrored},
			},
			props: []prop{{"goal", 0, 4, 1.25, 0, single}, {"bunting", 62, -146, 1.05, gold, mirrored}},
		}
	case "amphitheater":
		return scenery{
			ground: 0xDDC08EFF, trim: pink,
			behind: []prop{
				{"cypress", 40, -50, 0.8, pine, mirrored}, {"cypress", 190, -50, 0.9, pine, mirrored}, {"tiers", 60, -51, 1, brick, mirrored},
				{"tiers", 180, -51, 1, brick, mirrored}, {"tiers", 66, -34, 1.1, sand, mirrored}, {"tiers", 198, -34, 1.1, sand, mirrored},
				{"tiers", 72, -17, 1.2, brick, mirrored}, {"tiers", 216, -17, 1.2, brick, mirrored}, {"tiers", 78, 2, 1.3, sand, mirrored},
				{"tiers", 234, 2, 1.3, sand, mirrored},
			},
			props: []prop{
				{"column", 122, 8, 1.25, stone, mirrored}, {"mask", 122, -126, 1, 0, mirrored}, {"bunting", 58, -104, 0.97, teal, mirrored},
				{"bush", 160, 14, 0.9, leaf, mirrored},
			},
		}
	case "parking-lot":
		return scenery{
			ground: 0x737B92FF, trim: gold,
			behind: []prop{{"tree", 60, 0, 1, amber, mirrored}, {"tree", 190, 0, 1.2, leaf, mirrored}, {"bush", 0, 0, 1.2, pine, single}},
			props: []prop{
				{"lamp", 125, 2, 1.2, blue, mirrored}, {"car", -195, -34, 2.5, teal, single}, {"car", -72, -34, 2.5, gold, single},
				{"car", 66, -34, 2.5, paper, single}, {"car", 195, -34, 2.5, violet, single},
			},
		}
	case campus.Heaven:
		return scenery{
			ground: 0xD6DEFFFF, trim: gold,
			behind: []prop{{"cloud", 200, -20, 2, 0xF3E6FFFF, mirrored}},
			props: []prop{
				{"gate", 0, 0, 1.3, 0, single}, {"cloud", 110, 12, 1.5, 0xFFFFFFFF, mirrored}, {"cloud", 290, 16, 1.9, 0xFFFFFFFF, mirrored},
				{"cloud", 170, 78, 1.9, 0xFFFFFFFF, mirrored}, {"cloud", 340, 96, 1.9, 0xF3E6FFFF, mirrored},
			},
		}
	}
	return scenery{ground: lawn}
}
