// Finds the fewest steps through a maze, breadth first.
#include <iostream>
#include <string>
#include <vector>

int main() {
    long height, width;
    std::cin >> height >> width;
    // A wall after each row keeps sideways steps from wrapping.
    std::string cells, row;
    while (std::cin >> row) cells += row + '#';

    struct Visit { long at, steps; };
    std::vector<Visit> queue{{long(cells.find('S')), 0}};
    for (size_t next = 0; next < queue.size(); next++) {
        const Visit visit = queue[next];
        for (long step : {1L, -1L, width + 1, -width - 1}) {
            const long at = visit.at + step;
            if (at < 0 || at >= long(cells.size())) continue;
            if (cells[at] == 'E') {
                std::cout << visit.steps + 1 << '\n';
                return 0;
            }
            if (cells[at] == '.') {
                cells[at] = '#';
                queue.push_back({at, visit.steps + 1});
            }
        }
    }
    std::cout << "-1\n";
}
