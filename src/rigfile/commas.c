// Finding decimal commas.
#include "rigfile/document.h"
#include "rigfile/number.h"

#include <string.h>

// Between braces, "0,5s" is the value 0, and then the key "5s" with no value.
dg_status dg_check_comma_in_map(dg_document *document, const yaml_node_pair_t *pair) {
    const yaml_node_t *whole = yaml_document_get_node(&document->yaml, pair[-1].value);
    const yaml_node_t *key = yaml_document_get_node(&document->yaml, pair->key);
    const char *before = dg_node_text(whole);
    const char *after = dg_node_text(key);
    if (!before || !*before || !dg_is_digit(before[strlen(before) - 1]) || !after ||
        !dg_is_digit(*after) || whole->start_mark.line != key->start_mark.line ||
        !dg_node_is_null(yaml_document_get_node(&document->yaml, pair->value))) {
        return DG_OK;
    }
    return dg_report_at(
        whole, DG_ERROR_SYNTAX,
        "a comma ends a value between braces; write decimals with a point, not a comma");
}

dg_status dg_advise_on_comma(const yaml_node_t *node, dg_status status) {
    const char *text = dg_node_text(node);
    if (text && strchr(text, ',')) dg_report_more(", with a decimal point and no commas");
    return status;
}

// Whether a comma and nothing else stands between item `index` and the one before it.
static bool is_tight(const dg_document *document, const yaml_node_t *list, size_t index) {
    const yaml_node_t *before = dg_list_item(document, list, index - 1);
    const yaml_node_t *item = dg_list_item(document, list, index);
    return dg_node_is_plain(before) && dg_node_is_plain(item) &&
           item->start_mark.line == before->start_mark.line &&
           item->start_mark.column == before->start_mark.column + before->data.scalar.length + 1;
}

static bool are_halves_of_a_decimal(const char *whole, const char *fraction) {
    if (*whole == '-' || *whole == '+') whole++;
    return dg_is_digit(*whole) && whole[strspn(whole, "0123456789")] == '\0' &&
           dg_is_digit(*fraction) && !strchr(fraction, '.');
}

size_t dg_count_decimal_commas(const dg_document *document, const yaml_node_t *list) {
    size_t count = 0;
    for (size_t i = 1; list->type == YAML_SEQUENCE_NODE && i < dg_node_count(list); i++) {
        if (!is_tight(document, list, i)) continue;
        if ((i > 1 && is_tight(document, list, i - 1)) ||
            !are_halves_of_a_decimal(dg_node_text(dg_list_item(document, list, i - 1)),
                                     dg_node_text(dg_list_item(document, list, i)))) {
            return 0;
        }
        count++;
    }
    return count;
}

dg_status dg_check_commas_in_list(const dg_document *document, const yaml_node_t *list,
                                  size_t count) {
    size_t commas = dg_count_decimal_commas(document, list);
    if (commas == 0 || dg_node_count(list) - commas != count) return DG_OK;
    size_t second = 1;
    while (!is_tight(document, list, second)) second++;
    const yaml_node_t *whole = dg_list_item(document, list, second - 1);
    return dg_report_at(
        whole, DG_ERROR_SYNTAX,
        "'%.24s,%.24s' is two items of a list; write decimals with a point, not a comma, and "
        "put a space after a comma between items",
        dg_node_text(whole), dg_node_text(dg_list_item(document, list, second)));
}
