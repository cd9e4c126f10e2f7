/* The values that we give a Theme's keys, and the marks by which we know them again after Godot has
 * saved the file in its own way.
 *
 * A value's `id` is the same however it is spelled: a colour in hexadecimal, a file's relative
 * path, or a helper's name. A helper is a sub-resource of ours. Its name holds a digest of its
 * contents, and the file of the slice that it adapts. */

#pragma once

#include "doc/base/json.h"
#include "doc/formats/godot/tres.h"

/* The Theme's metadata: “widgets” lists the name and type of each, and “keys” the id that we last
 * gave each key. */
#define NF_THEME_MARK "_ninefold"

typedef enum
{
  NF_THEME_LITERAL,
  NF_THEME_FILE,
  NF_THEME_HELPER,
} NfThemeForm;

typedef struct NfThemeValue NfThemeValue;

struct NfThemeValue
{
  NfThemeForm form;
  char *id;
  const char *type; /* of a resource */
  char *text;       /* a literal, or a helper's lines */
  const char *inner_key;
  NfThemeValue *inner; /* the resource that a helper wraps, or NULL */
};

/* These take `text` and `inner`. `slice_file` may be NULL. */
NfThemeValue *nf_theme_literal_new (char *text);
NfThemeValue *nf_theme_color_new (NfColor color, gboolean is_godot3);
NfThemeValue *nf_theme_file_new (const char *type, const char *file);
NfThemeValue *nf_theme_helper_new (
  const char *type, const char *inner_key, NfThemeValue *inner, char *text, const char *slice_file);
void nf_theme_value_free (NfThemeValue *self);

/* The id of a property that refers to no resource. */
char *nf_theme_identify_literal (const NfSpanNode *property);

/* `property` may be NULL. */
gboolean nf_theme_parse_color (const NfSpanNode *property, NfColor *color);

/* The file that the helper `section` adapts, which may be empty; NULL for any other section. */
char *nf_theme_get_helper_file (const NfSpanNode *section);

/* Our metadata in the section `resource`, or absent. */
NfSpan nf_theme_find_mark (const NfSpanNode *resource);
cJSON *nf_theme_parse_mark (const NfSpanNode *resource);

/* The section's properties by their exact keys, since types may differ only in letter case. */
GHashTable *nf_theme_index_keys (const NfSpanNode *resource);
