/* Answers each line of stdin, as the `croupier` command does. */

#define _POSIX_C_SOURCE 200809L

#include <stdio.h>
#include <stdlib.h>

#include "croupier.h"

int main(void) {
    CroupierEngine *engine = croupier_new();
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stdin) > 0) puts(croupier_answer(engine, line));
    free(line);
    croupier_free(engine);
    return 0;
}
