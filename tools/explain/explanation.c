#include "explain/explanation.h"

#include "figure/svg.h"

#include <inttypes.h>

const wording TOPICS[TOPIC_COUNT] = {
    [TOPIC_SHOT] = {"shot", "Why this shot"},
    [TOPIC_CORRECTION] = {"correction", "Why this position"},
    [TOPIC_HISTORY] = {"history", "History"},
};

void say(GPtrArray *sentences, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_ptr_array_add(sentences, printable_copy(sentence));
}

explanation explanation_of(const frame_facts *facts) {
    explanation made;
    for (topic each = 0; each < TOPIC_COUNT; each++)
        made.sentences[each] = g_ptr_array_new_with_free_func(g_free);
    explain_shot(facts, made.sentences[TOPIC_SHOT]);
    explain_correction(facts, made.sentences[TOPIC_CORRECTION]);
    explain_history(facts, made.sentences[TOPIC_HISTORY]);
    return made;
}

void explanation_free(explanation *unwanted) {
    for (topic each = 0; each < TOPIC_COUNT; each++) g_ptr_array_unref(unwanted->sentences[each]);
}

void explanation_write_text(const frame_facts *facts, FILE *stream) {
    fprintf(stream, "Frame %" PRIu64 ", at %.3f s\n", facts->frame->number, facts->frame->time);
    explanation why = explanation_of(facts);
    for (topic each = 0; each < TOPIC_COUNT; each++) {
        fprintf(stream, "\n%s\n", TOPICS[each].phrase);
        for (size_t i = 0; i < why.sentences[each]->len; i++)
            fprintf(stream, "  %s\n", (const char *)why.sentences[each]->pdata[i]);
    }
    explanation_free(&why);
}
