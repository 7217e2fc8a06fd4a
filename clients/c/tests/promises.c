/* Holds the library to what croupier.h and docs/c.md say. */

#include <assert.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "croupier.h"

#define JSON(...) #__VA_ARGS__
#define HAS(text, part) has(__LINE__, text, part)

static void has(int line, const char *text, const char *part) {
    if (text && strstr(text, part) && !strchr(text, '\n')) return;
    fprintf(stderr, "line %d: expected one line with %s, got %s\n", line, part, text ? text : "NULL");
    exit(1);
}

static const char *add(CroupierEngine *engine, const char *kind, const char *name, const char *text) {
    return croupier_add_file(engine, kind, name, text, strlen(text));
}

static const char *add_from(CroupierEngine *engine, const char *kind, const char *name, const char *path) {
    static char bytes[1 << 16];
    FILE *file = fopen(path, "rb");
    assert(file);
    size_t length = fread(bytes, 1, sizeof bytes, file);
    assert(feof(file));
    fclose(file);
    return croupier_add_file(engine, kind, name, bytes, length);
}

static void bad_lines_get_error_events(CroupierEngine *engine) {
    HAS(croupier_answer(NULL, JSON({"cmd":"hello"})), "the engine is NULL");
    HAS(croupier_answer(engine, NULL), JSON("event":"error","code":"invalid_json"));
    HAS(croupier_answer(engine, "{\"cmd\":\"\xff\"}"), JSON("code":"invalid_utf8"));
    HAS(croupier_answer(engine, ""), JSON("code":"invalid_json"));
    HAS(croupier_answer(engine, " \r\n"), JSON("code":"invalid_json"));
    HAS(croupier_answer(engine, "{\"cmd\":\"hello\"}\n{\"cmd\":\"hello\"}"), JSON("code":"invalid_json"));
    HAS(croupier_answer(engine, "{\"cmd\":\"hello\",\"id\":[\n1]}"), JSON("code":"wrong_type"));
    HAS(croupier_answer(engine, croupier_answer(engine, JSON({"cmd":"hello"}))), "this is an event");

    char *line = calloc(2 << 20, 1);
    HAS(croupier_answer(engine, memset(line, ' ', (2 << 20) - 1)), JSON("code":"line_too_long"));
    free(line);
    croupier_free(NULL);
}

static void a_command_may_span_lines_and_quit_ends_nothing(CroupierEngine *engine) {
    HAS(croupier_answer(engine, "{\r\n  \"cmd\": \"new_game\"\r\n}\r\n"), JSON("event":"started"));
    HAS(croupier_answer(engine, JSON({"cmd":"quit"})), JSON("event":"bye"));
    HAS(croupier_answer(engine, JSON({"cmd":"state","id":"\u0000"})), JSON("id":"\u0000","state"));
}

static void rule_files_extend_and_replace_each_other(CroupierEngine *engine) {
    assert(!add(engine, "rules", "a.json", JSON({"name":"ours","extends":"yatzy","rolls":4})));
    assert(!add(engine, "rules", "b.json", JSON({"name":"more","extends":"ours"})));
    HAS(croupier_answer(engine, JSON({"cmd":"new_game","rules":"more"})), JSON("rolls_left":3));
    assert(!add(engine, "rules", "b.json", JSON({"name":"more","extends":"ours","rolls":2})));
    HAS(croupier_answer(engine, JSON({"cmd":"state"})), JSON("rolls_left":3));
    HAS(add(engine, "rules", "b.json", "{\"name\":\"more\",\n\"rolls\":\"x\"}"), "b.json:2: ");
    HAS(croupier_answer(engine, JSON({"cmd":"new_game","rules":"more"})), JSON("rolls_left":1));
}

static void word_games_take_the_callers_files(CroupierEngine *engine) {
    HAS(add_from(engine, "config", "x", "src/words/data/standard.leaves"), "x:1: ");
    assert(!add_from(engine, "config", "mine", "src/words/data/standard.xml"));
    assert(!add(engine, "word_list", "few", "banzai\nqi\n"));
    HAS(croupier_answer(engine, JSON({"cmd":"new_game","game":"words","seed":42})), JSON("rules":"mine"));
    HAS(croupier_answer(engine, JSON({"cmd":"moves","top":1})), JSON("word":"banzai"));

    assert(!add_from(engine, "leaves", "own.leaves", "src/words/data/standard.leaves"));
    assert(!add(engine, "leaves", "mine", "ER?,32.5\n"));
    HAS(add(engine, "leaves", "mine", "ER?,32.5\nQ,much\n"), "mine:2: ");
    HAS(add(engine, "leaves", "own.csv", "ER?,32.5\n"), "name it for its config");

    assert(!croupier_add_file(engine, "word_list", "few", NULL, 0));
    HAS(croupier_answer(engine, JSON({"cmd":"new_game","game":"words"})), JSON("code":"invalid_lexicon"));
}

static void bad_files_are_refused(CroupierEngine *engine) {
    HAS(add(NULL, "rules", "a", ""), "NULL");
    HAS(add(engine, NULL, "a", ""), "NULL");
    HAS(add(engine, "rules", "\xff", ""), "UTF-8");
    HAS(add(engine, "rule", "a", ""), "did you mean \"rules\"");
    HAS(add(engine, "config", "", ""), "a name has 1 to 64");
    HAS(croupier_add_file(engine, "rules", "a", NULL, 1), "NULL");
    HAS(croupier_add_file(engine, "rules", "a", "", (size_t)-1), "negative");

    char *bytes = calloc(2 << 20, 1);
    HAS(croupier_add_file(engine, "rules", "a", bytes, 2 << 20), "at most 1048576 bytes");
    free(bytes);
}

/* Returns a copy of the hint. */
static void *hint(void *engine) {
    croupier_answer(engine, JSON({"cmd":"new_game","seed":42}));
    const char *event = croupier_answer(engine, JSON({"cmd":"hint"}));
    return strcpy(malloc(strlen(event) + 1), event);
}

static void engines_work_side_by_side_and_change_threads(CroupierEngine *engine) {
    CroupierEngine *other = croupier_new();
    pthread_t thread;
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, 512 << 10);
    assert(!pthread_create(&thread, &small_stack, hint, other));
    void *ours = hint(engine), *theirs;
    pthread_join(thread, &theirs);
    HAS(ours, JSON("value":248.392));
    assert(!strcmp(ours, theirs));
    HAS(croupier_answer(other, JSON({"cmd":"roll"})), JSON("event":"rolled"));
    free(ours);
    free(theirs);
    croupier_free(other);
}

static void an_engine_may_be_freed_while_its_job_runs(CroupierEngine *engine) {
    croupier_answer(engine, JSON({"cmd":"new_game"}));
    croupier_answer(engine, JSON({"cmd":"hint","objective":"target","target":250,"background":true}));
    HAS(croupier_answer(engine, JSON({"cmd":"poll","job":1,"wait_ms":5})), JSON("event":"job"));
}

int main(void) {
    void (*const tests[])(CroupierEngine *) = {
        bad_lines_get_error_events,
        a_command_may_span_lines_and_quit_ends_nothing,
        rule_files_extend_and_replace_each_other,
        word_games_take_the_callers_files,
        bad_files_are_refused,
        an_engine_may_be_freed_while_its_job_runs,
        engines_work_side_by_side_and_change_threads,
    };
    for (size_t number = 0; number < sizeof tests / sizeof *tests; number++) {
        CroupierEngine *engine = croupier_new();
        tests[number](engine);
        croupier_free(engine);
    }
    return 0;
}
