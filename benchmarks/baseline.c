/* The plain way to play bingo: one thread, one game at a time, a counter for each line.
 *
 *   baseline itadaki GAMES N1 ... N100    four 50-ball cards, row by row; the step draw
 *   baseline same GAMES CARDS             75-ball, any line, one set of cards
 *   baseline fresh GAMES CARDS            the same, with new cards for each game
 *
 * Prints the seconds taken and the mean number of calls.
 */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MAX_CARDS 1000

typedef struct { uint16_t card; uint8_t row, column; } Place;

static Place places[76][MAX_CARDS]; /* where each ball stands */
static int place_count[76];
static uint8_t marks[MAX_CARDS][12]; /* five rows, five columns, two diagonals */
static uint64_t state = 1;

static inline int below(int limit) { /* SplitMix64 */
    uint64_t z = state += 0x9E3779B97F4A7C15u;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9u;
    z = (z ^ z >> 27) * 0x94D049BB133111EBu;
    return ((z ^ z >> 31) >> 32) * limit >> 32;
}

static inline void put(int ball, int card, int row, int column) {
    places[ball][place_count[ball]++] = (Place){card, row, column};
}

static inline int mark(int card, int row, int column) {
    uint8_t *line = marks[card];
    int won = (++line[row] == 5) | (++line[5 + column] == 5);
    if (row == column) won |= ++line[10] == 5;
    if (row + column == 4) won |= ++line[11] == 5;
    return won;
}

static inline int take(int *numbers, int size, int taken) {
    int other = taken + below(size - taken), number = numbers[other];
    numbers[other] = numbers[taken];
    return numbers[taken] = number;
}

static long itadaki(long games, char **numbers) {
    int pool[50], size = 0;
    for (int at = 0; at < 100; at++) put(atoi(numbers[at]), at / 25, at % 25 / 5, at % 5);
    for (int ball = 1; ball <= 50; ball++)
        if (place_count[ball]) pool[size++] = ball;
    long calls = 0;
    for (long game = 0; game < games; game++) {
        uint8_t drawn[51] = {0};
        int holder = game % 4;
        memset(marks, 0, 4 * sizeof marks[0]);
        mark(holder, 2, 2);
        for (int won = 0; !won; calls++) {
            int ball = pool[below(size)];
            while (drawn[ball]) ball = ball % 50 + 1;
            drawn[ball] = 1;
            for (int at = 0; at < place_count[ball]; at++) {
                Place p = places[ball][at];
                if (p.card != holder || p.row != 2 || p.column != 2)
                    won |= mark(p.card, p.row, p.column);
            }
        }
    }
    return calls;
}

static long hall(long games, int cards, int fresh) {
    int balls[75], columns[5][15];
    for (int at = 0; at < 75; at++) balls[at] = columns[at / 15][at % 15] = at + 1;
    long calls = 0;
    for (long game = 0; game < games; game++) {
        if (fresh || game == 0) {
            memset(place_count, 0, sizeof place_count);
            for (int card = 0; card < cards; card++)
                for (int column = 0; column < 5; column++)
                    for (int row = 0; row < 5; row++)
                        if (row != 2 || column != 2)
                            put(take(columns[column], 15, row), card, row, column);
        }
        memset(marks, 0, cards * sizeof marks[0]);
        for (int card = 0; card < cards; card++) mark(card, 2, 2);
        for (int won = 0, call = 0; !won; call++, calls++) {
            int ball = take(balls, 75, call);
            for (int at = 0; at < place_count[ball]; at++) {
                Place p = places[ball][at];
                won |= mark(p.card, p.row, p.column);
            }
        }
    }
    return calls;
}

int main(int count, char **words) {
    int console = count == 103 && !strcmp(words[1], "itadaki");
    if (!console && (count != 4 || atoi(words[3]) < 1 || atoi(words[3]) > MAX_CARDS)) return 2;
    long games = atol(words[2]);
    clock_t start = clock();
    long calls = console ? itadaki(games, words + 3)
                         : hall(games, atoi(words[3]), !strcmp(words[1], "fresh"));
    printf("%f %f\n", (double)(clock() - start) / CLOCKS_PER_SEC, (double)calls / games);
    return 0;
}
