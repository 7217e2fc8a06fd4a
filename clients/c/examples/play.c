/* Plays a game of Kiriki by always taking the hint. */

#include <stdio.h>
#include <string.h>

#include "croupier.h"

int main(void) {
    CroupierEngine *engine = croupier_new();
    const char *event = croupier_answer(engine, "{\"cmd\":\"new_game\",\"seed\":42}");

    /* A real program would parse the events, with a library such as cJSON. */
    while (strstr(event, "\"over\":false")) {
        char move[200];
        const char *best = strstr(croupier_answer(engine, "{\"cmd\":\"hint\"}"), "\"best\":");
        if (!best) return 1;
        best = strchr(best, '{');
        /* The next call ends the event's life, so copy what is needed. */
        snprintf(move, sizeof move, "%.*s", (int)strcspn(best, "}") + 1, best);
        event = croupier_answer(engine, move);
    }

    int total;
    if (sscanf(strstr(event, "\"total\":"), "\"total\":%d", &total) != 1) return 1;
    printf("%d points\n", total);
    croupier_free(engine);
    return 0;
}
