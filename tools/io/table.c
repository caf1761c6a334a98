#include "io/table.h"
#include "io/number.h"

#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define MAX_ROW_BYTES (1 << 20)
#define MAX_TITLE_LINES 100
#define ABSENT SIZE_MAX

/// Where each wanted column lies among a row's cells.
typedef struct header {
    size_t positions[TABLE_MAX_COLUMNS];
    size_t cell_count, number_count, required_found, line;
    /// The cells up to the last required one.
    size_t required_end;
    const char *repeated;
    unsigned char separator;
} header;

typedef struct row {
    char cells[TABLE_MAX_COLUMNS][CELL_TEXT_SIZE];
    /// Every cell so far, and those up to the last that holds something.
    size_t cell_count, filled_count;
    size_t line, bytes;
    const char *too_long;
    bool complete;
} row;

/// The rows that are not empty, so far.
typedef struct row_lengths {
    /// Cells, with the empty ones.
    size_t first, least;
    size_t first_line;
} row_lengths;

struct table {
    const char *path;
    const table_column *columns;
    size_t column_count;
    FILE *file;
    struct csv_parser parser;
    header header;
    row row;
    row_lengths lengths;
    decimal_style decimals;
    table_shifts *shifts;
    size_t line_number, line_length;
    /// The file ended before the line did.
    bool is_line_open;
    char line[MAX_ROW_BYTES + 1];
};

#ifdef _WIN32
#define getc_unlocked getc
#endif

/// Libcsv pushes rows at its caller. Feeding it a line at a time lets ours pull them, and gives
/// each its number. Lines end in LF, CRLF or CR, and are handed on with LF.
static read_result read_line(table *from, failure *why) {
    size_t length = 0;
    int c = getc_unlocked(from->file);
    for (; c != EOF && c != '\n' && c != '\r' && c != '\0' && length < MAX_ROW_BYTES;
         c = getc_unlocked(from->file))
        from->line[length++] = (char)c;
    from->is_line_open = c == EOF;
    if (c == '\r' && (c = getc_unlocked(from->file)) != '\n')
        ungetc(c, from->file);
    else if (c == '\0') {
        fail(why, "%s:%zu: this is UTF-16 or not text at all; save it as CSV in UTF-8", from->path,
             from->line_number + 1);
        return READ_FAILED;
    }
    if (ferror(from->file)) {
        fail_errno(why, from->path, "read");
        return READ_FAILED;
    }
    if (length == 0 && feof(from->file)) return READ_END;
    from->line_number++;
    if (length == MAX_ROW_BYTES) {
        fail(why, "%s:%zu: the line is longer than 1 MiB", from->path, from->line_number);
        return READ_FAILED;
    }
    from->line[length] = '\n';
    from->line_length = length + 1;
    return READ_ROW;
}

/// The bytes of a space at one end of a text, or 0.
static size_t space_size(const char *text, size_t length, bool at_end) {
    size_t wide = strlen(NO_BREAK_SPACE);
    if (length >= wide && memcmp(at_end ? text + length - wide : text, NO_BREAK_SPACE, wide) == 0)
        return wide;
    return length > 0 && isspace((unsigned char)text[at_end ? length - 1 : 0]);
}

/// Drops the spaces inside a cell's quotes too.
static const char *trim(const char *text, size_t *length) {
    for (size_t size; (size = space_size(text, *length, false)); *length -= size) text += size;
    for (size_t size; (size = space_size(text, *length, true));) *length -= size;
    return text;
}

/// In any letter case, and with a space, a hyphen or nothing for an underscore. An optional column
/// that was headed "Body Yaw" would otherwise be passed over in silence.
static bool spells(const char *text, size_t length, const char *name) {
    const char *end = text + length;
    for (; *name && text < end; name++) {
        if (*name == '_')
            text += *text == '_' || *text == ' ' || *text == '-';
        else if (tolower((unsigned char)*text++) != *name)
            return false;
    }
    return !*name && text == end;
}

static void on_header_cell(void *bytes, size_t length, void *context) {
    table *from = context;
    header *found = &from->header;
    const char *text = trim(bytes, &length);
    for (size_t i = 0; i < from->column_count; i++) {
        const table_column *column = &from->columns[i];
        if (!spells(text, length, column->name)) continue;
        if (found->positions[i] != ABSENT)
            found->repeated = column->name;
        else if (column->required)
            found->required_found++;
        found->positions[i] = found->cell_count;
        if (column->required) found->required_end = found->cell_count + 1;
    }
    size_t numeric = 0;
    while (numeric < length && strchr("0123456789+-.,eE", text[numeric])) numeric++;
    found->number_count += length > 0 && numeric == length;
    found->cell_count++;
}

static void on_cell(void *bytes, size_t length, void *context) {
    table *from = context;
    row *current = &from->row;
    const char *text = trim(bytes, &length);
    size_t position = current->cell_count++;
    if (length == 0) return;
    current->filled_count = current->cell_count;
    table_shifts_add_cell(from->shifts, position, text, length);
    for (size_t i = 0; i < from->column_count; i++) {
        if (from->header.positions[i] != position) continue;
        if (length < CELL_TEXT_SIZE)
            memcpy(current->cells[i], text, length);
        else
            current->too_long = from->columns[i].name;
    }
}

static void on_row_end(int terminator, void *context) {
    (void)terminator;
    ((table *)context)->row.complete = true;
}

/// Libcsv's default would swallow a tab that separates cells.
static int is_padding(unsigned char c) { return c == ' '; }

static void restart_parser(table *from, unsigned char separator, unsigned char options) {
    csv_free(&from->parser);
    csv_init(&from->parser, options);
    csv_set_delim(&from->parser, separator);
    csv_set_space_func(&from->parser, is_padding);
}

static header line_as_header(table *from, unsigned char separator) {
    from->header = (header){.line = from->line_number, .separator = separator};
    for (size_t i = 0; i < from->column_count; i++) from->header.positions[i] = ABSENT;
    size_t mark = strlen(BYTE_ORDER_MARK);
    size_t start = strncmp(from->line, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    restart_parser(from, separator, 0);
    from->row.complete = false;
    csv_parse(&from->parser, from->line + start, from->line_length - start, on_header_cell,
              on_row_end, from);
    return from->header;
}

/// Reads a header again, and on through any heading whose quotes hold a line break.
static bool finish_header(table *from, header *found, failure *why) {
    line_as_header(from, found->separator);
    while (!from->row.complete) {
        read_result result = from->line_number > MAX_TITLE_LINES ? READ_END : read_line(from, why);
        if (result == READ_FAILED) return false;
        if (result == READ_END)
            return fail(why, "%s:%zu: a quote is never closed", from->path, found->line);
        csv_parse(&from->parser, from->line, from->line_length, on_header_cell, on_row_end, from);
    }
    *found = from->header;
    return true;
}

/// Lists the required columns that a header lacks, or all of them for NULL.
static void list_required(const table *from, const header *lacking, char *list, size_t size) {
    list[0] = '\0';
    for (size_t i = 0; i < from->column_count; i++) {
        if (!from->columns[i].required || (lacking && lacking->positions[i] != ABSENT)) continue;
        size_t used = strlen(list);
        snprintf(list + used, size - used, "%s%s", used ? "," : "", from->columns[i].name);
    }
}

static bool fail_without_header(const table *from, const header *best, failure *why) {
    if (from->line_number == 0) return fail(why, "%s: the file is empty", from->path);
    char needed[256], missing[256];
    list_required(from, NULL, needed, sizeof needed);
    if (best->required_found == 0)
        return fail(why,
                    "%s:1: there is no header; the columns %s must be named, with no unit, "
                    "between commas, semicolons or tabs, and below at most %d other lines",
                    from->path, needed, MAX_TITLE_LINES);
    list_required(from, best, missing, sizeof missing);
    return fail(why, "%s:%zu: the header has no column %s; it needs %s", from->path, best->line,
                missing, needed);
}

static bool find_header(table *from, failure *why) {
    size_t required = 0;
    for (size_t i = 0; i < from->column_count; i++) required += from->columns[i].required;
    header best = {0};
    size_t early_row = 0;
    while (best.required_found < required) {
        read_result result = from->line_number > MAX_TITLE_LINES ? READ_END : read_line(from, why);
        if (result == READ_FAILED) return false;
        if (result == READ_END) return fail_without_header(from, &best, why);
        for (const char *separator = ",;\t"; *separator; separator++) {
            header candidate = line_as_header(from, (unsigned char)*separator);
            if (candidate.required_found > best.required_found) best = candidate;
            if (!early_row && !candidate.required_found && candidate.number_count >= required)
                early_row = candidate.line;
        }
        if (best.line == from->line_number && !finish_header(from, &best, why)) return false;
    }
    // As after sorting the file. Such a line is data, so skipping it would lose a row.
    if (early_row && early_row < best.line)
        return fail(why, "%s:%zu: a row of numbers stands above the header, which is on line %zu",
                    from->path, early_row, best.line);
    if (best.repeated)
        return fail(why, "%s:%zu: the header has two columns called %s", from->path, best.line,
                    best.repeated);
    from->header = best;
    from->shifts = table_shifts_create(best.cell_count, best.required_end);
    if (!from->shifts) return fail_errno(why, from->path, "read");
    // Strict, because a stray quote would otherwise swallow the rows after it.
    restart_parser(from, best.separator, CSV_STRICT | CSV_REPALL_NL);
    return true;
}

bool table_open(table **out, const char *path, const table_column *columns, size_t column_count,
                failure *why) {
    table *opened = calloc(1, sizeof *opened);
    if (!opened) return fail_errno(why, path, "open");
    opened->path = path;
    opened->columns = columns;
    opened->column_count = column_count;
    opened->file = fopen(path, "rb");
    if (opened->file ? find_header(opened, why) : fail_errno(why, path, "open")) {
        *out = opened;
        return true;
    }
    table_close(opened);
    return false;
}

void table_close(table *unwanted) {
    if (!unwanted) return;
    if (unwanted->file) fclose(unwanted->file);
    csv_free(&unwanted->parser);
    free(unwanted->shifts);
    free(unwanted);
}

static bool fail_on_quote(const table *from, failure *why) {
    return fail(why, "%s:%zu: a quote is never closed, or stands in the middle of a cell",
                from->path, from->row.line);
}

static bool parse_line(table *from, failure *why) {
    row *current = &from->row;
    current->bytes += from->line_length;
    size_t parsed =
        csv_parse(&from->parser, from->line, from->line_length, on_cell, on_row_end, from);
    if (csv_error(&from->parser) == CSV_ENOMEM) return fail_errno(why, from->path, "read");
    if (parsed != from->line_length) return fail_on_quote(from, why);
    if (current->bytes > MAX_ROW_BYTES)
        return fail(why, "%s:%zu: a quote is never closed, or the row is longer than 1 MiB",
                    from->path, current->line);
    if (current->too_long)
        return fail(why, "%s:%zu: %s is longer than %d characters", from->path, current->line,
                    current->too_long, CELL_TEXT_SIZE - 1);
    return true;
}

static bool fail_on_length(const table *from, size_t line, size_t cell_count, failure *why) {
    return fail(why, "%s:%zu: the row has %zu cells but the header has %zu%s", from->path, line,
                cell_count, from->header.cell_count,
                from->header.separator == ',' ? "; decimal commas need semicolons between cells"
                                              : "");
}

/// Between commas, "2,5" moves the rest of its row to the right. If the last column may be empty,
/// an empty cell too many is the only sign of it.
static bool may_hide_a_shift(const table *from, size_t cell_count) {
    const header *names = &from->header;
    return names->separator == ',' && cell_count > names->cell_count &&
           names->required_end < names->cell_count;
}

static bool check_length(table *from, failure *why) {
    const row *current = &from->row;
    row_lengths *seen = &from->lengths;
    size_t count = current->cell_count;
    if (!seen->first) *seen = (row_lengths){count, count, current->line};
    if (current->filled_count > from->header.cell_count)
        return fail_on_length(from, current->line, current->filled_count, why);
    // Some programs end every row with a comma.
    if (count != seen->first && may_hide_a_shift(from, count))
        return fail_on_length(from, current->line, count, why);
    if (count != seen->first && may_hide_a_shift(from, seen->first))
        return fail_on_length(from, seen->first_line, seen->first, why);
    if (count >= seen->least) return true;
    seen->least = count;
    return !from->is_line_open || count >= from->header.cell_count ||
           count < from->header.required_end ||
           fail(why,
                "%s:%zu: the file may be cut short: its last row is the shortest, and has no "
                "line ending",
                from->path, current->line);
}

static bool check_ending(const table *from, failure *why) {
    if (from->row.bytes > 0) return fail_on_quote(from, why);
    const row_lengths *seen = &from->lengths;
    if (may_hide_a_shift(from, seen->first) && from->decimals.mark != '.')
        return fail_on_length(from, seen->first_line, seen->first, why);
    return table_shifts_check(from->shifts, from->path, why) &&
           decimal_style_check(&from->decimals, from->header.separator == ';' ? ',' : '.',
                               from->path, why);
}

read_result table_next(table *from, failure *why) {
    do {
        from->row = (row){.line = from->line_number + 1};
        while (!from->row.complete) {
            read_result result = read_line(from, why);
            if (result == READ_END && check_ending(from, why)) return READ_END;
            if (result != READ_ROW || !parse_line(from, why)) return READ_FAILED;
        }
    } while (from->row.filled_count == 0);
    if (!check_length(from, why)) return READ_FAILED;
    table_shifts_end_row(from->shifts, from->row.line, from->row.cell_count);
    return READ_ROW;
}

bool table_has(const table *from, size_t column) {
    return from->header.positions[column] != ABSENT;
}

const char *table_text(const table *from, size_t column) { return from->row.cells[column]; }

size_t table_line(const table *from) { return from->row.line; }

bool table_number(table *from, size_t column, double *out, failure *why) {
    const char *name = from->columns[column].name, *text = table_text(from, column);
    if (!*text) return fail(why, "%s:%zu: %s has no value", from->path, from->row.line, name);
    failure cause;
    return decimal_style_read(&from->decimals, text, from->row.line, out, &cause) ||
           fail(why, "%s:%zu: %s is %s", from->path, from->row.line, name, cause.message);
}
