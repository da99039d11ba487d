/* Ace-king against pocket pairs, the higher the likelier, in three ways.
 *
 *     cc examples/ranges.c $(fasteval config --cflags --libs) -o ranges && ./ranges
 */
#include <fasteval.h>
#include <stdio.h>
#include <stdlib.h>

static void check(fe_status status) {
    if (status != FE_OK) {
        fprintf(stderr, "%s\n", fe_status_text(status));
        exit(2);
    }
}

static int combo_index(int high, int low) {
    return high * (high - 1) / 2 + low;
}

static void print_equity(const char *how, const fe_query *query) {
    double equity;
    check(fe_query_figure(query, 0, FE_FIGURE_EQUITY, &equity));
    printf("%s: %f\n", how, equity);
}

int main(void) {
    printf("fasteval %s\n", fe_version());
    const fe_game *holdem;
    check(fe_game_find("holdem", &holdem));
    fe_card hole[2], turn[4];
    size_t count;
    check(fe_parse_cards("AhKh", 4, hole, 2, &count));
    check(fe_parse_cards("Qh7h2c3d", 8, turn, 4, &count));
    double weights[FE_COMBOS] = {0};
    for (int high = 0; high < 52; high++)
        for (int low = high / 4 * 4; low < high; low++)
            weights[combo_index(high, low)] = 1 + high / 4;

    fe_range *pairs;
    fe_query *query;
    check(fe_range_new_of_combos(weights, &pairs));
    check(fe_query_new(holdem, &query));
    check(fe_query_add_hand(query, hole, 2));
    check(fe_query_add_range(query, pairs));
    check(fe_query_add_board(query, turn, 4));
    check(fe_query_count(query));
    print_equity("Counted", query);
    check(fe_query_sample(query, 0, 0.001, 1));
    print_equity("Sampled", query);
    fe_query_free(query);
    fe_range_free(pairs);

    /* A prepared board answers for every combo at once. */
    fe_board *board;
    double showdown[FE_COMBOS], fold[FE_COMBOS];
    check(fe_board_new(holdem, turn, 4, &board));
    check(fe_board_showdown_values(board, weights, 1, showdown));
    check(fe_board_fold_values(board, weights, 1, fold));
    const int own = combo_index(hole[0], hole[1]);
    printf("On a prepared board: %f\n", (1 + showdown[own] / fold[own]) / 2);
    fe_board_free(board);
    return 0;
}
