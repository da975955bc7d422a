package network

import "slices"

// Without returns a copy of the network with no link to one cave.
func (n *Network) Without(cave int) *Network {
	rest := &Network{Links: slices.Clone(n.Links), Loops: slices.Clone(n.Loops), Halls: n.Halls}
	for _, link := range n.Links[cave] {
		rest.Links[link.To] = slices.DeleteFunc(slices.Clone(n.Links[link.To]), func(l Link) bool { return l.To == cave })
	}
	rest.Links[cave] = nil
	return rest
}

// Around parts the neighbours of a hall into those with no other link, those in a small cluster
// from which only the hall leads on, and the rest. A cluster comes with all its caves.
func (n *Network) Around(hall int) (leaves []int, clusters [][]int, others []int) {
	isInCluster := map[int]bool{}
	for _, link := range n.Links[hall] {
		if isInCluster[link.To] {
			continue
		}

		switch cluster := n.clusterAt(link.To, hall); len(cluster) {
		case 0:
			others = append(others, link.To)
		case 1:
			leaves = append(leaves, link.To)
		default:
			clusters = append(clusters, cluster)
			for _, cave := range cluster {
				isInCluster[cave] = true
			}
		}
	}
	return leaves, clusters, others
}

// clusterAt returns the caves that one leads to without a hall, or nil if they are many or have another way out.
func (n *Network) clusterAt(cave, hall int) []int {
	const mostCaves = 6
	cluster := []int{cave}
	for i := 0; i < len(cluster); i++ {
		if cluster[i] <= End || n.IsHall(cluster[i]) || len(n.Links[cluster[i]]) > mostCaves || len(cluster) > mostCaves {
			return nil
		}

		for _, link := range n.Links[cluster[i]] {
			if link.To != hall && !slices.Contains(cluster, link.To) {
				cluster = append(cluster, link.To)
			}
		}
	}
	return cluster
}

// Folded returns a copy in which a hall is so many more ways between each two of some of its neighbours.
func (n *Network) Folded(hall int, neighbours []int, ways uint64) *Network {
	folded := n.Without(hall)
	for _, u := range neighbours {
		for _, v := range neighbours {
			if at := slices.IndexFunc(folded.Links[u], func(l Link) bool { return l.To == v }); at >= 0 {
				folded.Links[u][at].Ways += ways
			} else if u != v {
				folded.Links[u] = append(folded.Links[u], Link{v, ways})
			} else if u > End {
				folded.Loops[u] += ways
			}
		}
	}
	return folded
}
