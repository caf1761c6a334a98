#include "io/table.h"

#include "io/number.h"

#include <csv.h>
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define MAX_ROW_BYTES (1 << 20)
#define MAX_TITLE_LINES 100
#define CELL_SIZE 128
#define ABSENT SIZE_MAX

/// Where each wanted column lies among a row's cells.
typedef struct header {
    size_t positions[TABLE_MAX_COLUMNS];
    size_t cell_count, number_count, required_found, line;
    const char *repeated;
    unsigned char separator;
} header;

typedef struct row {
    char cells[TABLE_MAX_COLUMNS][CELL_SIZE];
    /// Every cell so far, and those up to the last that holds something.
    size_t cell_count, filled_count;
    size_t line, bytes;
    const char *too_long;
    bool complete;
} row;

/// 1,234 is two different numbers, so a file must keep to one decimal mark and show which it is.
typedef struct decimal_style {
    char mark;
    bool certain;
    size_t first_line;
    char first_number[CELL_SIZE];
} decimal_style;

struct table {
    const char *path;
    const table_column *columns;
    size_t column_count;
    FILE *file;
    struct csv_parser parser;
    header header;
    row row;
    decimal_style decimals;
    size_t line_number, line_length;
    char line[MAX_ROW_BYTES + 1];
};

/// Libcsv pushes rows at its caller. Feeding it a line at a time lets ours pull them, and gives
/// each its number. Lines end in LF, CRLF or CR, and are handed on with LF.
static read_result read_line(table *from, failure *why) {
    size_t length = 0;
    int c = getc_unlocked(from->file);
    for (; c != EOF && c != '\n' && c != '\r' && c != '\0' && length < MAX_ROW_BYTES;
         c = getc_unlocked(from->file))
        from->line[length++] = (char)c;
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

/// Drops the spaces inside a cell's quotes too.
static const char *trim(const char *text, size_t *length) {
    for (; *length && isspace((unsigned char)*text); --*length) text++;
    while (*length && isspace((unsigned char)text[*length - 1])) --*length;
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
    for (size_t i = 0; i < from->column_count; i++) {
        if (from->header.positions[i] != position) continue;
        if (length < CELL_SIZE)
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
    csv_parse(&from->parser, from->line + start, from->line_length - start, on_header_cell, NULL,
              from);
    return from->header;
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
                    "%s:1: there is no header; the columns %s must be named above the rows, "
                    "between commas, semicolons or tabs",
                    from->path, needed);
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
    }
    // As after sorting the file. Such a line is no title, and skipping it would lose a row.
    if (early_row && early_row < best.line)
        return fail(why, "%s:%zu: a row of numbers stands above the header, which is on line %zu",
                    from->path, early_row, best.line);
    if (best.repeated)
        return fail(why, "%s:%zu: the header has two columns called %s", from->path, best.line,
                    best.repeated);
    from->header = best;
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
    if (parsed != from->line_length || current->bytes > MAX_ROW_BYTES)
        return fail_on_quote(from, why);
    if (current->too_long)
        return fail(why, "%s:%zu: %s is longer than %d characters", from->path, current->line,
                    current->too_long, CELL_SIZE - 1);
    if (current->filled_count > from->header.cell_count)
        return fail(why, "%s:%zu: the row has %zu cells but the header has %zu%s", from->path,
                    current->line, current->filled_count, from->header.cell_count,
                    from->header.separator == ',' ? "; decimal commas need semicolons between cells"
                                                  : "");
    return true;
}

static bool check_ending(const table *from, failure *why) {
    if (from->row.bytes > 0) return fail_on_quote(from, why);
    const decimal_style *style = &from->decimals;
    char usual_mark = from->header.separator == ';' ? ',' : '.';
    if (!style->mark || style->certain || style->mark == usual_mark) return true;
    return fail(why,
                "%s:%zu: %s may be a fraction or a number of thousands, and nothing in the file "
                "tells which; write decimals with '%c', and do not group thousands",
                from->path, style->first_line, style->first_number, usual_mark);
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
    return READ_ROW;
}

bool table_has(const table *from, size_t column) {
    return from->header.positions[column] != ABSENT;
}

const char *table_text(const table *from, size_t column) { return from->row.cells[column]; }

size_t table_line(const table *from) { return from->row.line; }

static bool could_group_thousands(const char *number) {
    const char *digits = number + strspn(number, "+-");
    size_t lead = strspn(digits, "0123456789");
    return lead >= 1 && lead <= 3 && digits[0] != '0' && strlen(digits) == lead + 4 &&
           strspn(digits + lead + 1, "0123456789") == 3;
}

static bool note_decimal_mark(table *from, size_t column, char mark, failure *why) {
    decimal_style *style = &from->decimals;
    const char *text = table_text(from, column);
    if (!style->mark) {
        *style = (decimal_style){.mark = mark, .first_line = from->row.line};
        memcpy(style->first_number, text, CELL_SIZE);
    }
    if (mark != style->mark)
        return fail(why,
                    "%s:%zu: %s is %s, but line %zu has %s; keep to one decimal mark, and do not "
                    "group thousands",
                    from->path, from->row.line, from->columns[column].name, text, style->first_line,
                    style->first_number);
    style->certain = style->certain || !could_group_thousands(text);
    return true;
}

bool table_number(table *from, size_t column, double *out, failure *why) {
    const char *name = from->columns[column].name, *text = table_text(from, column);
    if (!*text) return fail(why, "%s:%zu: %s has no value", from->path, from->row.line, name);
    char plain[CELL_SIZE];
    memcpy(plain, text, CELL_SIZE);
    size_t mark = strcspn(text, ".,");
    if (text[mark]) plain[mark] = '.';
    if (!number_parse(plain, out))
        return fail(why, "%s:%zu: %s is \"%s\", which is not a plain, finite number", from->path,
                    from->row.line, name, text);
    return !text[mark] || note_decimal_mark(from, column, text[mark], why);
}
