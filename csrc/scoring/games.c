#include "scoring/games.h"
#include <string.h>

#define SIX_UP ((FE_RANK_BITS >> 4 << 4) * FE_EACH_SUIT)
#define OMAHA_HIGH {&fe_two_and_three, &fe_standard}
#define OMAHA_LOW {&fe_two_and_three, &fe_eight_or_better}

const fe_game fe_games[] = {
    {"holdem", FE_FULL_DECK, .hole = 2, .shares = 1, .share = {{&fe_any_five, &fe_standard}},
     .jokers = true},
    {"omaha", FE_FULL_DECK, .hole = 4, .shares = 1, .share = {OMAHA_HIGH}},
    {"omaha5", FE_FULL_DECK, .hole = 5, .shares = 1, .share = {OMAHA_HIGH}},
    {"omaha6", FE_FULL_DECK, .hole = 6, .shares = 1, .share = {OMAHA_HIGH}},
    {"omaha-hilo", FE_FULL_DECK, .hole = 4, .shares = 2, .share = {OMAHA_HIGH, OMAHA_LOW}},
    {"omaha5-hilo", FE_FULL_DECK, .hole = 5, .shares = 2, .share = {OMAHA_HIGH, OMAHA_LOW}},
    {"shortdeck", SIX_UP, .hole = 2, .shares = 1, .share = {{&fe_any_five, &fe_short_deck}}},
    {"shortdeck-trips", SIX_UP, .hole = 2, .shares = 1,
     .share = {{&fe_any_five, &fe_short_deck_trips}}},
};
enum { GAMES = sizeof fe_games / sizeof *fe_games };

const fe_game *fe_game_at(size_t index) {
    return index < GAMES ? &fe_games[index] : NULL;
}

const fe_game *fe_game_named(const char *name, size_t length) {
    for (const fe_game *game = fe_games; game < fe_games + GAMES; game++)
        if (strlen(game->name) == length && memcmp(game->name, name, length) == 0)
            return game;
    return NULL;
}

fe_status fe_game_find(const char *name, const fe_game **game) {
    *game = fe_game_named(name, strlen(name));
    return *game ? FE_OK : FE_BAD_GAME;
}

const char *fe_game_name(const fe_game *game) {
    return game->name;
}

int fe_game_hole_cards(const fe_game *game) {
    return game->hole;
}

int fe_game_board_cards(const fe_game *game) {
    (void)game;
    return FE_BOARD;
}

int fe_game_shares(const fe_game *game) {
    return game->shares;
}

fe_status fe_game_category(const fe_game *game, uint16_t score, int *category) {
    *category = fe_category_in(game->share[FE_HIGH].ranking, score);
    return *category ? FE_OK : FE_BAD_SCORE;
}

fe_card fe_lowest_card(const fe_game *game) {
    return fe_first_card(game->deck);
}

bool fe_hole_matters(const fe_game *game) {
    return game->share[FE_HIGH].scorer->from_hole != 0;
}

double fe_game_effort(const fe_game *game) {
    double effort = 0;
    for (int share = 0; share < game->shares; share++)
        effort += game->share[share].scorer->effort * game->hole / 2;
    return effort;
}
