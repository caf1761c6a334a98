// What libFuzzer calls. DG_FUZZ_TARGET names the target. With DG_FUZZ_FOLDER, the target's seeds
// and dictionary are written there first.
#include "fuzz/targets.h"
#include "mutate.h"
#include "support/check.h"

#include <glib.h>

static const fuzz_target *target;
/// What the target lists, one a line.
static char **words;
/// These two are used while seeding.
static const char *folder;
static GString *dictionary;

static void add_word(const char *word, size_t length) {
    enum { LONGEST_WORD = 64 };
    if (length < 2 || length > LONGEST_WORD) return;
    g_string_append_c(dictionary, '"');
    for (size_t i = 0; i < length; i++)
        g_string_append_printf(dictionary, "\\x%02x", (uint8_t)word[i]);
    g_string_append(dictionary, "\"\n");
}

static void write_in_folder(const char *name, const void *bytes, size_t size) {
    char *path = g_build_filename(folder, name, NULL);
    CHECK(
        g_file_set_contents_full(path, bytes, (gssize)size, G_FILE_SET_CONTENTS_NONE, 0666, NULL));
    g_free(path);
}

static void keep_seed(const uint8_t *bytes, size_t size) {
    static int count;
    char name[32];
    snprintf(name, sizeof name, "corpus/seed-%d", ++count);
    write_in_folder(name, bytes, size);
    for (size_t at = 0, end = 0; target->form == FORM_TEXT && at < size; at = ++end) {
        while (end < size && (g_ascii_isalpha(bytes[end]) || bytes[end] == '_')) end++;
        add_word((const char *)bytes + at, end - at);
    }
}

static void gather_words(void) {
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    CHECK(stream != NULL);
    if (target->list_words) target->list_words(stream);
    fclose(stream);
    words = g_strsplit(text, "\n", 0);
    free(text);
}

static void sow_folder(void) {
    static const char *const SYNTAX[] = {
        "&a ", "*a", "<<: *a", "---\n", "\r\n", "\xEF\xBB\xBF", "\xFF\xFE", "\"\"", "\\u0085",
        "{}",  "[]", ".nan",   ".inf",  "null", "1e999",        "0x",       "? ",   "|\n"};
    dictionary = g_string_new("# Written by the fuzzer.\n");
    target->sow(keep_seed);
    for (char **word = words; *word; word++) add_word(*word, strlen(*word));
    for (size_t i = 0; target->form == FORM_TEXT && i < G_N_ELEMENTS(SYNTAX); i++)
        add_word(SYNTAX[i], strlen(SYNTAX[i]));
    write_in_folder("dictionary", dictionary->str, dictionary->len);
    g_string_free(dictionary, true);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer declares it so.
int LLVMFuzzerInitialize(int *argc, char ***argv) {
    const fuzz_target *const targets[] = {&RIGFILE_TARGET,    &ROUTE_TARGET,       &TRACE_TARGET,
                                          &CHECKPOINT_TARGET, &AFFORDANCES_TARGET, &API_TARGET};
    (void)argc;
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++)
        if (g_strcmp0(getenv("DG_FUZZ_TARGET"), targets[i]->name) == 0) target = targets[i];
    if (!target) {
        fprintf(stderr, "%s: set DG_FUZZ_TARGET to one of:", **argv);
        for (size_t i = 0; i < G_N_ELEMENTS(targets); i++) fprintf(stderr, " %s", targets[i]->name);
        fputc('\n', stderr);
        exit(2);
    }
    gather_words();
    folder = getenv("DG_FUZZ_FOLDER");
    if (folder) sow_folder();
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    (void)target->run(bytes, size);
    return 0;
}

size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size, size_t capacity);

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size, size_t capacity, unsigned seed) {
    rng r = {seed};
    if (random_below(&r, target->form == FORM_TEXT ? 3 : 16) == 0)
        return LLVMFuzzerMutate(bytes, size, capacity);
    dg_writer out = {g_malloc(capacity), capacity, 0};
    dg_reading reading = {0};
    dg_reader in = dg_reader_of(bytes, size, &reading);
    switch (target->form) {
    case FORM_TEXT: mutate_text(&out, in, words, &r); break;
    case FORM_CHECKPOINT: mutate_checkpoint(&out, in, &r); break;
    case FORM_TRACE: mutate_trace(&out, in, &r); break;
    case FORM_CALLS: mutate_calls(&out, in, &r); break;
    }
    bool is_kept = out.size > 0 && dg_writer_fits(&out);
    if (is_kept) memcpy(bytes, out.bytes, out.size);
    g_free(out.bytes);
    return is_kept ? out.size : LLVMFuzzerMutate(bytes, size, capacity);
}
