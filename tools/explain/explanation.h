// Why the camera did what it did in one frame, in sentences.
#ifndef TOOLS_EXPLAIN_EXPLANATION_H
#define TOOLS_EXPLAIN_EXPLANATION_H

#include "explain/facts.h"
#include "explain/words.h"

#include <glib.h>
#include <stdio.h>

typedef enum topic { TOPIC_SHOT, TOPIC_CORRECTION, TOPIC_HISTORY, TOPIC_COUNT } topic;

/// The phrase is a heading.
extern const wording TOPICS[TOPIC_COUNT];

typedef struct explanation {
    /// Of strings in valid UTF-8, with no control characters.
    GPtrArray *sentences[TOPIC_COUNT];
} explanation;

explanation explanation_of(const frame_facts *facts);
void explanation_free(explanation *unwanted);

/// The caller checks the stream for errors.
void explanation_write_text(const frame_facts *facts, FILE *stream);
void explanation_write_json(const frame_facts *facts, FILE *stream);

// What explanation_of is made of: one function for each topic, and how they add a sentence.
void explain_shot(const frame_facts *facts, GPtrArray *sentences);
void explain_correction(const frame_facts *facts, GPtrArray *sentences);
void explain_history(const frame_facts *facts, GPtrArray *sentences);
/// A part of the correction.
void explain_cutaway(const frame_facts *facts, GPtrArray *sentences);
void say(GPtrArray *sentences, const char *format, ...) G_GNUC_PRINTF(2, 3);

#endif
