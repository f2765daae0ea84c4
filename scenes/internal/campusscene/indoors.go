package campusscene

import "tournament-duel/internal/ui"

func indoors(place string) setting {
	const (
		boards ui.Color = 0xB9814FFF
		tiles  ui.Color = 0xC9CBD6FF
		slate  ui.Color = 0x2F5A4CFF
	)
	switch place {
	case "library":
		return setting{
			wall: 0x4F7D6BFF, ground: boards, trim: gold,
			props: []prop{
				{"window", 0, -48, 1.1, 0, one}, {"shelf", 92, 0, 1.05, wood, two}, {"shelf", 180, 0, 1.05, wood, two},
				{"plant", 250, 6, 1, rust, two}, {"desk", 0, 8, 1, wood, one}, {"globe", -20, -48, 0.9, 0, one},
			},
		}
	case "gym":
		return setting{
			wall: 0x8FB8DEFF, ground: 0xE2AE68FF, trim: gold,
			props: []prop{
				{"hoop", 0, -104, 1.1, 0, one}, {"wallbars", 105, 0, 1, boards, two}, {"window", 190, -52, 1, 0, two},
				{"bench", 195, 10, 1, 0, two}, {"bunting", 105, -160, 1, red, two},
			},
		}
	case "cici-bufe":
		return setting{
			wall: 0xD9744FFF, ground: tiles, trim: paper, sign: "Cici Bufe",
			props: []prop{
				{"awning", 60, -128, 1, red, two}, {"grill", 98, -44, 1, 0, one}, {"counter", 68, 4, 1, pine, two},
				{"kofte", -98, -58, 1, 0, one}, {"table", 215, 12, 1, gold, two}, {"notices", 205, -74, 1, gold, two},
			},
		}
	case "suzy-cafe":
		return setting{
			wall: 0xE8A3A8FF, ground: boards, trim: paper, sign: "Suzy Cafe",
			props: []prop{
				{"awning", 60, -128, 1, teal, two}, {"counter", 68, 4, 1, teal, two}, {"espresso", -100, -44, 1, red, one},
				{"cup", 104, -58, 0.8, 0, one}, {"window", 205, -52, 1, 0, two}, {"table", 210, 12, 1, paper, two},
			},
		}
	case "bookstore":
		return setting{
			wall: 0xE3B96FFF, ground: 0x9A6A52FF, trim: paper, sign: "Books",
			props: []prop{
				{"shelf", 112, 0, 1, navy, two}, {"shelf", 200, 0, 1, navy, two}, {"counter", 0, 6, 0.9, red, one},
				{"book", -30, -53, 0.9, teal, one}, {"manual", 30, -53, 0.9, violet, one}, {"awning", 0, -128, 1.1, navy, one},
			},
		}
	case "computer-club":
		return setting{
			wall: 0x474785FF, ground: 0x5A6288FF, trim: 0x6CF0A0FF, sign: "Hack!",
			props: []prop{
				{"desk", 0, 4, 1, steel, one}, {"desk", 108, 4, 1, steel, two}, {"computer", 0, -56, 1.2, 0, one},
				{"computer", 108, -56, 1.2, 0, two}, {"server", 192, 2, 1.1, 0, two}, {"server", 244, 2, 1.1, 0, two},
				{"notices", 112, -100, 0.9, teal, two},
			},
		}
	case "divan":
		return setting{
			wall: 0x9C4F6AFF, ground: 0xE3CDB0FF, trim: gold, sign: "Divan",
			props: []prop{
				{"curtain", -250, 0, 1.11, navy, two}, {"portrait", 118, -78, 0.9, pink, two}, {"sofa", 145, 8, 1.1, teal, two},
				{"counter", 0, 4, 0.9, sand, one}, {"profiterol", 32, -54, 0.9, 0, two},
			},
		}
	case "migros":
		return setting{
			wall: 0xF6C47CFF, ground: tiles, trim: paper, sign: "Market",
			props: []prop{
				{"groceries", 112, 0, 1.05, amber, two}, {"groceries", 210, 0, 1.05, leaf, two}, {"counter", 0, 6, 0.8, amber, one},
				{"computer", 24, -48, 0.9, 0, one}, {"bunting", 62, -160, 1, leaf, two},
			},
		}
	case "registrar-office":
		return setting{
			wall: 0xA9C4B0FF, ground: 0x8C6F8EFF, trim: sand, sign: "Registrar",
			props: []prop{
				{"cabinet", 104, 0, 1.1, steel, two}, {"cabinet", 152, 0, 1.1, steel, two}, {"window", 228, -48, 1, 0, two},
				{"counter", 0, 6, 1, wood, one}, {"code", -40, -58, 0.9, 0, one}, {"notices", 128, -108, 0.8, blue, two},
			},
		}
	case "bursar-office":
		return setting{
			wall: 0x5F8A8CFF, ground: 0x7C5A48FF, trim: gold,
			props: []prop{
				{"vault", 0, -6, 1.2, steel, one}, {"desk", 132, 8, 1, wood, two}, {"portrait", 132, -80, 1, pine, two},
				{"cabinet", 222, 0, 1.1, pine, two},
			},
		}
	case "eng-z21":
		return setting{
			wall: 0xEBD3A0FF, ground: boards, trim: paper,
			props: []prop{
				{"board", 0, -58, 1.1, slate, one}, {"window", 150, -50, 1, 0, two}, {"desk", 135, 10, 0.9, boards, two},
				{"plant", 232, 6, 1, blue, two},
			},
		}
	case "eng-b30":
		return setting{
			wall: 0x7784A0FF, ground: 0x666C84FF, trim: paper, sign: "B30",
			props: []prop{
				{"pipes", 90, -150, 1, rust, two}, {"desk", 172, 8, 0.9, steel, two}, {"code", 176, -44, 0.9, 0, one},
				{"cabinet", 240, 0, 1, pine, two}, {"parcel", -176, -48, 1.2, 0, one}, {"parcel", 0, -24, 1.6, 0, one},
			},
		}
	case "eng-auditorium":
		return setting{
			wall: 0x5C4470FF, ground: 0x8A4A52FF, trim: paper,
			props: []prop{
				{"board", 0, -60, 1.15, navy, one}, {"curtain", -175, 0, 1.11, red, two}, {"lectern", 0, 4, 0.9, 0, one},
				{"seats", 128, 14, 1, blue, two}, {"seats", 215, 14, 1, blue, two},
			},
		}
	case "deans-office":
		return setting{
			wall: 0x8E4A44FF, ground: 0x6F4A36FF, trim: gold,
			props: []prop{
				{"portrait", 0, -82, 1.15, pine, one}, {"window", 108, -48, 1, 0, two}, {"shelf", 205, 0, 1.05, 0x6B3B22FF, two},
				{"desk", 0, 8, 1.2, 0x6B3B22FF, one}, {"globe", 38, -54, 0.8, 0, one}, {"plant", 152, 8, 0.9, gold, two},
			},
		}
	}
	return setting{}
}
