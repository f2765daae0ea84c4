package roster

import "slices"

// Giants returns the names of the Gauntlet's bosses, who fight only in scenarios. A giant
// has no mask's power. Records number the names, so add new ones at the end.
func Giants() []Name {
	return []Name{
		"Mudmother", "Old Tusk", "Stiltwalker", "Glass Fox", "Red Queen", "Cinder Ape", "Pale Widow", "Carrion King", "Storm Elk",
	}
}

// IsGiant reports whether the name is one of [Giants].
func (n Name) IsGiant() bool { return slices.Contains(Giants(), n) }
