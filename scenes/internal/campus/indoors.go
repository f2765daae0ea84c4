package campus

import "tournament-duel/internal/ui"

func indoors(place string) scenery {
	const (
		boards ui.Color = 0xB9814FFF
		tiles  ui.Color = 0xC9CBD6FF
		slate  ui.Color = 0x2F5A4CFF
	)
	switch place {
	case "library":
		return scenery{
			wall: 0x4F7D6BFF, ground: boards, trim: gold,
			props: []prop{
				{"window", 0, -48, 1.1, 0, single}, {"shelf", 92, 0, 1.05, wood, mirrored}, {"shelf", 180, 0, 1.05, wood, mirrored},
				{"plant", 250, 6, 1, rust, mirrored}, {"desk", 0, 8, 1, wood, single}, {"globe", -20, -48, 0.9, 0, single},
			},
		}
	case "gym":
		return scenery{
			wall: 0x8FB8DEFF, ground: 0xE2AE68FF, trim: gold,
			props: []prop{
				{"hoop", 0, -104, 1.1, 0, single}, {"wallbars", 105, 0, 1, boards, mirrored}, {"window", 190, -52, 1, 0, mirrored},
				{"bench", 195, 10, 1, 0, mirrored}, {"bunting", 105, -160, 1, red, mirrored},
			},
		}
	case "cici-bufe":
		return scenery{
			wall: 0xD9744FFF, ground: tiles, trim: paper, sign: "Cici Bufe",
			props: []prop{
				{"awning", 60, -128, 1, red, mirrored}, {"grill", 98, -44, 1, 0, single}, {"counter", 68, 4, 1, pine, mirrored},
				{"kofte", -98, -58, 1, 0, single}, {"table", 215, 12, 1, gold, mirrored}, {"notices", 205, -74, 1, gold, mirrored},
			},
		}
	case "suzy-cafe":
		return scenery{
			wall: 0xE8A3A8FF, ground: boards, trim: paper, sign: "Suzy Cafe",
			props: []prop{
				{"awning", 60, -128, 1, teal, mirrored}, {"counter", 68, 4, 1, teal, mirrored}, {"espresso", -100, -44, 1, red, single},
				{"cup", 104, -58, 0.8, 0, single}, {"window", 205, -52, 1, 0, mirrored}, {"table", 210, 12, 1, paper, mirrored},
			},
		}
	case "bookstore":
		return scenery{
			wall: 0xE3B96FFF, ground: 0x9A6A52FF, trim: paper, sign: "Books",
			props: []prop{
				{"shelf", 112, 0, 1, navy, mirrored}, {"shelf", 200, 0, 1, navy, mirrored}, {"counter", 0, 6, 0.9, red, single},
				{"book", -30, -53, 0.9, teal, single}, {"manual", 30, -53, 0.9, violet, single}, {"awning", 0, -128, 1.1, navy, single},
			},
		}
	case "computer-club":
		return scenery{
			wall: 0x474785FF, ground: 0x5A6288FF, trim: 0x6CF0A0FF, sign: "Hack!",
			props: []prop{
				{"desk", 0, 4, 1, steel, single}, {"desk", 108, 4, 1, steel, mirrored}, {"computer", 0, -56, 1.2, 0, single},
				{"computer", 108, -56, 1.2, 0, mirrored}, {"server", 192, 2, 1.1, 0, mirrored}, {"server", 244, 2, 1.1, 0, mirrored},
				{"notices", 112, -100, 0.9, teal, mirrored},
			},
		}
	case "divan":
		return scenery{
			wall: 0x9C4F6AFF, ground: 0xE3CDB0FF, trim: gold, sign: "Divan",
			props: []prop{
				{"curtain", -250, 0, 1.11, navy, mirrored}, {"portrait", 118, -78, 0.9, pink, mirrored}, {"sofa", 145, 8, 1.1, teal, mirrored},
				{"counter", 0, 4, 0.9, sand, single}, {"profiterol", 32, -54, 0.9, 0, mirrored},
			},
		}
	case "migros":
		return scenery{
			wall: 0xF6C47CFF, ground: tiles, trim: paper, sign: "Market",
			props: []prop{
				{"groceries", 112, 0, 1.05, amber, mirrored}, {"groceries", 210, 0, 1.05, leaf, mirrored}, {"counter", 0, 6, 0.8, amber, single},
				{"computer", 24, -48, 0.9, 0, single}, {"bunting", 62, -160, 1, leaf, mirrored},
			},
		}
	case "registrar-office":
		return scenery{
			wall: 0xA9C4B0FF, ground: 0x8C6F8EFF, trim: sand, sign: "Registrar",
			props: []prop{
				{"cabinet", 104, 0, 1.1, steel, mirrored}, {"cabinet", 152, 0, 1.1, steel, mirrored}, {"window", 228, -48, 1, 0, mirrored},
				{"counter", 0, 6, 1, wood, single}, {"code", -40, -58, 0.9, 0, single}, {"notices", 128, -108, 0.8, blue, mirrored},
			},
		}
	case "bursar-office":
		return scenery{
			wall: 0x5F8A8CFF, ground: 0x7C5A48FF, trim: gold,
			props: []prop{
				{"vault", 0, -6, 1.2, steel, single}, {"desk", 132, 8, 1, wood, mirrored}, {"portrait", 132, -80, 1, pine, mirrored},
				{"cabinet", 222, 0, 1.1, pine, mirrored},
			},
		}
	case "eng-z21":
		return scenery{
			wall: 0xEBD3A0FF, ground: boards, trim: paper,
			props: []prop{
				{"board", 0, -58, 1.1, slate, single}, {"window", 150, -50, 1, 0, mirrored}, {"desk", 135, 10, 0.9, boards, mirrored},
				{"plant", 232, 6, 1, blue, mirrored},
			},
		}
	case "eng-b30":
		return scenery{
			wall: 0x7784A0FF, ground: 0x666C84FF, trim: paper, sign: "B30",
			props: []prop{
				{"pipes", 90, -150, 1, rust, mirrored}, {"desk", 172, 8, 0.9, steel, mirrored}, {"code", 176, -44, 0.9, 0, single},
				{"cabinet", 240, 0, 1, pine, mirrored}, {"parcel", -176, -48, 1.2, 0, single}, {"parcel", 0, -24, 1.6, 0, single},
			},
		}
	case "eng-auditorium":
		return scenery{
			wall: 0x5C4470FF, ground: 0x8A4A52FF, trim: paper,
			props: []prop{
				{"board", 0, -60, 1.15, navy, single}, {"curtain", -175, 0, 1.11, red, mirrored}, {"lectern", 0, 4, 0.9, 0, single},
				{"seats", 128, 14, 1, blue, mirrored}, {"seats", 215, 14, 1, blue, mirrored},
			},
		}
	case "deans-office":
		return scenery{
			wall: 0x8E4A44FF, ground: 0x6F4A36FF, trim: gold,
			props: []prop{
				{"portrait", 0, -82, 1.15, pine, single}, {"window", 108, -48, 1, 0, mirrored}, {"shelf", 205, 0, 1.05, 0x6B3B22FF, mirrored},
				{"desk", 0, 8, 1.2, 0x6B3B22FF, single}, {"globe", 38, -54, 0.8, 0, single}, {"plant", 152, 8, 0.9, gold, mirrored},
			},
		}
	}
	return scenery{}
}
