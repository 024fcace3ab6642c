// The Josephus order with GNU's order-statistics tree. Input: `n m`.
#include <ext/pb_ds/assoc_container.hpp>
#include <ext/pb_ds/tree_policy.hpp>
#include <iostream>

using namespace __gnu_pbds;

int main() {
    std::ios::sync_with_stdio(false);
    long long people, step, rank = 0;
    std::cin >> people >> step;
    tree<int, null_type, std::less<int>, rb_tree_tag, tree_order_statistics_node_update> circle;
    for (int person = 1; person <= people; person++) circle.insert(person);
    while (!circle.empty()) {
        rank = (rank + step - 1) % circle.size();
        auto leaver = circle.find_by_order(rank);
        std::cout << *leaver << ' ';
        circle.erase(leaver);
    }
    std::cout << '\n';
}
