/* Unloads the library while a job's threads are winding down, as a plug-in's host does. */

#define _POSIX_C_SOURCE 200809L

#include <assert.h>
#include <dlfcn.h>
#include <string.h>
#include <time.h>

#include "croupier.h"

int main(void) {
    void *library = dlopen("libcroupier_c.so", RTLD_NOW);
    assert(library);
    CroupierEngine *(*new_engine)(void);
    const char *(*answer)(CroupierEngine *, const char *);
    void (*free_engine)(CroupierEngine *);
    *(void **)&new_engine = dlsym(library, "croupier_new");
    *(void **)&answer = dlsym(library, "croupier_answer");
    *(void **)&free_engine = dlsym(library, "croupier_free");

    CroupierEngine *engine = new_engine();
    answer(engine, "{\"cmd\":\"new_game\"}");
    assert(strstr(answer(engine, "{\"cmd\":\"hint\",\"background\":true}"), "\"job\":1"));
    free_engine(engine);
    assert(!dlclose(library));
    return nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
}
