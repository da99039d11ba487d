/* Scores two hands on one board, then finds their exact equity on the flop.
 *
 *     cc examples/showdown.c $(fasteval config --cflags --libs) -o showdown
 *     ./showdown AhKh QsQd Qh7h2c3h9s
 */
#include <fasteval.h>
#include <fasteval_inline.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(fe_status status, const char *what) {
    if (status != FE_OK) {
        fprintf(stderr, "%s: %s\n", what, fe_status_text(status));
        exit(2);
    }
}

static void read_exactly(const char *text, fe_card *cards, size_t wanted) {
    size_t count;
    check(fe_parse_cards(text, strlen(text), cards, wanted, &count), text);
    check(count == wanted ? FE_OK : FE_BAD_COUNT, text);
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: showdown HAND HAND BOARD, as in AhKh QsQd Qh7h2c3h9s\n", stderr);
        return 2;
    }
    fe_card holes[4], board[5];
    read_exactly(argv[1], holes, 2);
    read_exactly(argv[2], holes + 2, 2);
    read_exactly(argv[3], board, 5);

    /* The board is added up once, for all the players. */
    fe_hand common = {0};
    check(fe_hand_add(&common, board, 5), argv[3]);
    uint16_t scores[2];
    for (int player = 0; player < 2; player++)
        check(fe_inline_evaluate_with(&common, holes + 2 * player, &scores[player]),
              argv[1 + player]);

    fe_equity_result flop;
    check(fe_equity(holes, 2, board, 3, NULL, 0, &flop), "equity");
    for (int player = 0; player < 2; player++)
        printf("%s scores %d, and had %.2f%% on the flop\n", argv[1 + player], scores[player],
               100 * flop.equity[player]);
    return 0;
}
