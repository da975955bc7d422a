#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    int n, q;
    std::cin >> n >> q;

    std::vector<long long> items(n + 1), tree(n + 1);
    auto set = [&](int k, long long x) {
        for (int i = k; i <= n; i += i & -i) tree[i] += x - items[k];
        items[k] = x;
    };
    auto prefix = [&](int k) {
        long long sum = 0;
        for (int i = k; i > 0; i -= i & -i) sum += tree[i];
        return sum;
    };

    for (int k = 1, x; k <= n && std::cin >> x; k++) set(k, x);

    std::string kind;
    for (int a, b; std::cin >> kind >> a >> b;) {
        if (kind == "set") set(a, b);
        else std::cout << prefix(b) - prefix(a - 1) << '\n';
    }
}
