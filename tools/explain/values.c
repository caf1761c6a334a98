#include "explain/values.h"

#include "explain/explanation.h"

#include <math.h>

json_t *number_json(double value) { return isfinite(value) ? json_real(value) : json_null(); }

json_t *point_json(dg_dvec3 point) {
    if (!isfinite(point.x) || !isfinite(point.y) || !isfinite(point.z)) return json_null();
    return json_pack("[fff]", point.x, point.y, point.z);
}

json_t *text_json(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

json_t *flags_json(uint32_t quality) {
    json_t *names = json_array();
    for (int bit = 0; bit < 32; bit++)
        if (quality >> bit & 1)
            json_array_append_new(names, json_string(quality_wording(bit).name));
    return names;
}

json_t *sentences_json(const frame_facts *facts) {
    explanation why = explanation_of(facts);
    json_t *topics = json_object();
    for (topic each = 0; each < TOPIC_COUNT; each++) {
        json_t *sentences = json_array();
        for (size_t i = 0; i < why.sentences[each]->len; i++)
            json_array_append_new(sentences, json_string(why.sentences[each]->pdata[i]));
        json_object_set_new(topics, TOPICS[each].name, sentences);
    }
    explanation_free(&why);
    return topics;
}
