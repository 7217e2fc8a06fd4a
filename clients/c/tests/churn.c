/* Sends a million commands of every sort to one engine, for a leak checker to watch. That misses
 * what piles up until croupier_free, so the memory must also stay level. */

#include <stdio.h>
#include <string.h>

#include "croupier.h"

#define JSON(...) #__VA_ARGS__

static const char RULES[] =
    JSON({"name":"short","rows":[{"name":"sixes","face":6},{"name":"chance","pays":"all"}]});
static const char WORDS[] = "banzai\nab\nan\nat\nin\nit\nza\n";

/* Each command with the event that it must get. */
static const char *const ROUND[][2] = {
    {JSON({"cmd":"new_game","rules":"short","players":[{},{"bot":"optimal"}]}), "started"},
    {JSON({"cmd":"hint"}), "hint"},
    {JSON({"cmd":"roll"}), "rolled"},
    {JSON({"cmd":"score","row":"chance"}), "scored"},
    {JSON({"cmd":"score","row":"chance"}), "error"},
    {JSON({"cmd":"review"}), "review"},
    {JSON({"cmd":"undo"}), "undone"},
    {JSON({"cmd":"log","format":"log"}), "log"},
    {JSON({"cmd":"new_game","table":"w","game":"words","seed":42}), "started"},
    {JSON({"cmd":"place","table":"w","x":7,"y":7,"dir":"across","word":"za"}), "placed"},
    {JSON({"cmd":"log","table":"w","format":"gcg"}), "log"},
    {JSON({"cmd":"close","table":"w"}), "closed"},
    {"{\"cmd\":\"\xff", "error"},
    {NULL, "error"},
};
/* In place of the hint in one round of a hundred. The checker slows down with each thread that it has seen. */
static const char *const JOB[2] = {JSON({"cmd":"hint","background":true}), "job"};
enum { HINT = 1, ROUND_LENGTH = sizeof ROUND / sizeof *ROUND, COMMANDS = 1000000 };

/* Less than the smallest block that malloc has, once in each round. */
enum { MOST_GROWTH_KIB = 512 };

/* The sanitizer's count leaves out its own memory, which grows. */
size_t __sanitizer_get_current_allocated_bytes(void);

static long held_kib(void) { return __sanitizer_get_current_allocated_bytes() / 1024; }

int main(void) {
    CroupierEngine *engine = croupier_new();
    long early_kib = 0;
    for (long number = 0; number < COMMANDS; number++) {
        if (number == COMMANDS / 5) early_kib = held_kib();
        if (number % (100 * ROUND_LENGTH) == 0 &&
            (croupier_add_file(engine, "rules", "short.json", RULES, strlen(RULES)) ||
             croupier_add_file(engine, "word_list", "few", WORDS, strlen(WORDS)))) {
            fputs("a file was refused\n", stderr);
            return 1;
        }
        const char *const *step =
            number % (100 * ROUND_LENGTH) == HINT ? JOB : ROUND[number % ROUND_LENGTH];
        const char *event = croupier_answer(engine, step[0]);
        if (strncmp(event + strlen("{\"event\":\""), step[1], strlen(step[1]))) {
            fprintf(stderr, "expected %s, got %s\n", step[1], event);
            return 1;
        }
    }
    long growth_kib = held_kib() - early_kib;
    printf("%d commands; the last four fifths took %ld KiB more\n", COMMANDS, growth_kib);
    croupier_free(engine);
    return growth_kib > MOST_GROWTH_KIB;
}
