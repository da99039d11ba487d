// Counts every five-card hand by category, in batches on several threads.
//
//     c++ -std=c++17 -pthread examples/census.cpp $(fasteval config --cflags --libs) -o census
#include <array>
#include <fasteval.h>
#include <future>
#include <iostream>
#include <stdexcept>
#include <vector>

namespace {

constexpr int threads = 4;
constexpr std::array names = {"royal flush", "straight flush", "four of a kind",  "full house",
                              "flush",       "straight",       "three of a kind", "two pair",
                              "pair",        "high card"};
using Counts = std::array<long, names.size()>;

void check(fe_status status) {
    if (status != FE_OK)
        throw std::runtime_error(fe_status_text(status));
}

std::vector<fe_card> hands_topped_by(fe_card top) {
    std::vector<fe_card> cards;
    for (fe_card a = 0; a < top; a++)
        for (fe_card b = 0; b < a; b++)
            for (fe_card c = 0; c < b; c++)
                for (fe_card d = 0; d < c; d++)
                    cards.insert(cards.end(), {top, a, b, c, d});
    return cards;
}

// The library needs no lock and no setup, so each thread simply calls it.
Counts count_share(int thread) {
    Counts counts{};
    for (int top = thread; top < 52; top += threads) {
        const auto cards = hands_topped_by(static_cast<fe_card>(top));
        std::vector<uint16_t> scores(cards.size() / 5);
        size_t bad_row;
        check(fe_evaluate_many(cards.data(), scores.size(), 5, scores.data(), &bad_row));
        for (uint16_t score : scores) {
            int category;
            check(fe_category(score, &category));
            counts[static_cast<size_t>(category - 1)]++;
        }
    }
    return counts;
}

} // namespace

int main() {
    std::vector<std::shared_future<Counts>> shares;
    for (int thread = 0; thread < threads; thread++)
        shares.push_back(std::async(std::launch::async, count_share, thread));
    for (size_t category = 0; category < names.size(); category++) {
        long total = 0;
        for (const auto &share : shares)
            total += share.get()[category];
        std::cout << names[category] << ": " << total << '\n';
    }
}
