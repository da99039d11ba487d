#include "base/cards.h"

#define RANKING(name, NAME)                                                                        \
    {FE_##NAME##_LOWEST_CARD,                                                                      \
     {fe_##name##_scores5, fe_##name##_scores6, fe_##name##_scores7},                              \
     fe_##name##_flushes,                                                                          \
     fe_##name##_categories,                                                                       \
     fe_##name##_category_ends}

static const fe_ranking standard = RANKING(standard, STANDARD);
static const fe_ranking short_deck = RANKING(short, SHORT);
static const fe_ranking short_deck_trips = RANKING(short_trips, SHORT_TRIPS);

const fe_game fe_games[] = {
    {"holdem", &standard, .hole_cards = 2, .jokers = true},
    {"omaha", &standard, .hole_cards = 4, .two_play = true},
    {"omaha5", &standard, .hole_cards = 5, .two_play = true},
    {"omaha6", &standard, .hole_cards = 6, .two_play = true},
    {"omaha-hilo", &standard, .hole_cards = 4, .two_play = true, .split = true},
    {"omaha5-hilo", &standard, .hole_cards = 5, .two_play = true, .split = true},
    {"shortdeck", &short_deck, .hole_cards = 2},
    {"shortdeck-trips", &short_deck_trips, .hole_cards = 2},
};

const fe_game *fe_game_at(size_t index) {
    return index < sizeof fe_games / sizeof *fe_games ? &fe_games[index] : NULL;
}

int fe_game_category(const fe_game *game, int score) {
    for (int place = 0; score > 0 && place < FE_CATEGORIES; place++)
        if (score <= game->ranking->category_ends[place])
            return game->ranking->categories[place];
    return 0;
}

fe_status fe_category(uint16_t score, int *category) {
    *category = fe_game_category(FE_HOLDEM, score);
    return *category ? FE_OK : FE_BAD_SCORE;
}
