// Any bytes are a table or an error, and an edit changes its own cell and no other.
#include <stdlib.h>

#include "base/csv.h"

static void check_edit(Arena *arena, const Csv *csv, size_t column)
{
    const CsvRow *row = &csv->rows.items[csv->rows.count / 2];
    CsvEdit edit = {row, column, "12.5"};
    Str edited = csv_edit(arena, csv, (CsvEdits){&edit, 1, 1});
    Csv again;
    Error error;
    // The edit may tip the choice of separator, and then the cells aren't comparable.
    if (!csv_parse(arena, "edited", edited, &again, &error) || again.separator != csv->separator ||
        again.rows.count != csv->rows.count) {
        return;
    }
    for (size_t i = 0; i < csv->rows.count; i++) {
        const CsvRow *before = &csv->rows.items[i];
        for (size_t j = 0; j < before->cells.count; j++) {
            const char *wanted = before == row && j == column ? edit.text : csv_cell(before, j);
            if (!same(csv_cell(&again.rows.items[i], j), wanted)) {
                abort();
            }
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Arena arena = {0};
    Csv csv;
    Error error;
    if (csv_parse(&arena, "fuzz.csv", (Str){(const char *)data, size}, &csv, &error) &&
        csv.rows.count > 0) {
        Buf out = {.arena = &arena};
        FOR_EACH (const CsvCell, cell, csv.rows.items[0].cells) {
            double value;
            csv_number(cell->text, &value);
            csv_put_text(&out, cell->text);
        }
        check_edit(&arena, &csv, 1 + size % 4);
    }
    arena_free(&arena);
    return 0;
}
