// Counts routes through caves in 64 bits, and gives up on what does not fit.
#include <cstdint>
#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

struct Cave {
    uint64_t bit;  // 0 for a big cave
    std::set<int> exits;
};

constexpr int start = 0, end = 1;
std::map<std::string, int> numbers{{"start", start}, {"end", end}};
std::vector<Cave> caves(2);
uint64_t nextBit = 1;
std::map<std::tuple<int, uint64_t, bool>, uint64_t> memo;

[[noreturn]] void giveUp(const char *why) {
    std::cerr << why << '\n';
    std::exit(1);
}

int number(const std::string &name) {
    const auto [entry, isNew] = numbers.emplace(name, caves.size());
    if (isNew) {
        const bool small = name.find_first_of("abcdefghijklmnopqrstuvwxyz") != std::string::npos;
        if (small && !nextBit) giveUp("more than 64 small caves");
        caves.push_back({small ? nextBit : 0, {}});
        nextBit <<= small;
    }
    return entry->second;
}

uint64_t routes(int cave, uint64_t seen, bool mayRepeat) {
    if (cave == end) return 1;
    const auto [entry, isNew] = memo.emplace(std::tuple{cave, seen, mayRepeat}, 0);
    if (!isNew) return entry->second;
    uint64_t total = 0;
    for (int there : caves[cave].exits) {
        const bool repeats = seen & caves[there].bit;
        if (there == start || (repeats && !mayRepeat)) continue;
        const uint64_t more = routes(there, seen | caves[there].bit, mayRepeat && !repeats);
        if ((total += more) < more) giveUp("a count past 64 bits");
    }
    return entry->second = total;
}

int main() {
    for (std::string line; std::cin >> line;) {
        const size_t dash = line.find('-');
        const int a = number(line.substr(0, dash)), b = number(line.substr(dash + 1));
        caves[a].exits.insert(b);
        caves[b].exits.insert(a);
    }
    std::cout << routes(start, 0, false) << '\n' << routes(start, 0, true) << '\n';
}
