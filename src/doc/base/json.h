/* cJSON behind checks: it would otherwise cut fractions, clamp numbers and ignore trailing junk.
 *
 * Keys match in any letter case. Errors name the key. */

#pragma once

#include <cJSON.h>
#include <glib.h>

#include "ninefold.h"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cJSON, cJSON_Delete)

/* Errors give the line and column. */
cJSON *nf_json_parse (const char *text, GError **error);

/* Puts `key` before the message in `error`, unless it is NULL, and returns FALSE. */
gboolean nf_fail_in_key (GError **error, const char *key);

gboolean nf_json_to_int (const cJSON *item, int min, int max, int *value, GError **error);
gboolean nf_json_to_fraction (const cJSON *item, int above, int max, float *value, GError **error);
gboolean nf_json_to_boolean (const cJSON *item, gboolean *value, GError **error);

/* Text that is not empty, or NULL. */
const char *nf_json_to_string (const cJSON *item, GError **error);

gboolean nf_json_expect_object (const cJSON *item, GError **error);
gboolean nf_json_expect_array (const cJSON *item, GError **error);

/* The member of `object`, or NULL where it is absent or null. */
const cJSON *nf_json_get (const cJSON *object, const char *key);

/* The same, but absence is an error. */
const cJSON *nf_json_require (const cJSON *object, const char *key, GError **error);
const char *nf_json_require_string (const cJSON *object, const char *key, GError **error);

/* Reads into `values` the whole numbers that `keys` names in `object`. `keys` ends with NULL. */
gboolean
nf_json_to_ints (const cJSON *object, const char *const *keys, int *values, GError **error);

extern const char *const nf_rect_keys[]; /* x y w h */
extern const char *const nf_side_keys[]; /* left top right bottom */

gboolean nf_json_to_rect (const cJSON *object, NfRect *rect, GError **error);
gboolean nf_json_to_insets (const cJSON *object, NfInsets *insets, GError **error);

/* `keys` must outlive the object. */
cJSON *nf_json_new_ints (const char *const *keys, const int *values);
cJSON *nf_json_new_rect (NfRect rect);
cJSON *nf_json_new_size (int w, int h);
cJSON *nf_json_new_insets (NfInsets insets);

/* Text that diffs well: containers less than `open_depth` deep have one member to a line, and
 * deeper ones stay on one line unless they hold objects or lists of them. With 0, all is on one
 * line. */
GString *nf_json_print (const cJSON *item, int open_depth);
