/* Scores argv[1] random hands with evaluate_many, for instructions.py to count the steps. */
#include <fasteval.h>
#include <stdlib.h>

enum { MOST = 4096 };

int main(int argc, char **argv) {
    static fe_card cards[MOST * 7];
    static uint16_t scores[MOST];
    uint64_t state = 1;
    for (size_t row = 0; row < MOST; row++)
        for (uint64_t taken = 0, held = 0; held < 7;) {
            state = state * 6364136223846793005u + 1;
            const uint64_t card = (state >> 32) * 52 >> 32;
            cards[7 * row + held] = (fe_card)card;
            held += !(taken >> card & 1);
            taken |= (uint64_t)1 << card;
        }
    size_t bad_row;
    const size_t rows = argc == 2 ? strtoul(argv[1], NULL, 10) : 0;
    return rows > MOST || fe_evaluate_many(cards, rows, 7, scores, &bad_row) != FE_OK;
}
