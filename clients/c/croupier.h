/* The Croupier game engine inside your program: JSON commands in, JSON events out.
 * docs/c.md says how to build and link it, and docs/protocol.md what to send. */

#ifndef CROUPIER_H
#define CROUPIER_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An engine with its tables. Any thread may use it, but only one at a time. Engines share nothing. */
typedef struct CroupierEngine CroupierEngine;

/* An engine with no tables. */
CroupierEngine *croupier_new(void);

/* The event that answers one command. Both are UTF-8, and the event is one line with no ending.
 * It is never NULL: any bad input, NULL too, gets an "error" event. The engine owns the event,
 * which is good until the next call with that engine. */
const char *croupier_answer(CroupierEngine *engine, const char *line);

/* Adds a file of the kind "rules", "config", "word_list" or "leaves", and copies what it needs.
 * Returns NULL if it was added. Else it returns why not, good until the next call likewise. */
const char *croupier_add_file(CroupierEngine *engine, const char *kind, const char *name,
                              const void *bytes, size_t length);

/* Ends the engine's jobs and frees all that it holds. NULL does nothing. */
void croupier_free(CroupierEngine *engine);

#ifdef __cplusplus
}
#endif

#endif
