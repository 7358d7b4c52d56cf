// JSON syntax: commas, quotes and indentation. Start with `Json json = {.out = &buf};`.
#ifndef DICELAB_REPORT_JSON_WRITER_H
#define DICELAB_REPORT_JSON_WRITER_H

#include "base/buf.h"

typedef struct {
    Buf *out;
    size_t depth;
    bool has_items; // in the innermost open object or array
} Json;

// `key` is NULL for an item of an array, and for the outermost value.
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
void json_literal(Json *json, const char *key, const char *literal);
void json_text(Json *json, const char *key, const char *text); // NULL writes nothing at all
void json_texts(Json *json, const char *key, Strings texts);
void json_number(Json *json, const char *key, double number);
void json_flag(Json *json, const char *key, bool flag);

#endif
