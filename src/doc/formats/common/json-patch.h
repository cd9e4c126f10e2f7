/* Changes to JSON text that keep every other byte. */

#pragma once

#include "doc/formats/common/text-patch.h"

typedef struct
{
  NfTextPatch *text;
  GHashTable *places; /* cJSON → where it is written */
} NfJsonPatch;

/* `root` must have been parsed from the patch's text. */
NfJsonPatch *nf_json_patch_new (NfTextPatch *text, const cJSON *root);
void nf_json_patch_free (NfJsonPatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfJsonPatch, nf_json_patch_free)

/* Gives the members of `object`, which may be NULL, the values of their namesakes in `model`, at
 * any depth. Members that it lacks are added only with `may_add`. */
void
nf_json_patch_set (NfJsonPatch *self, const cJSON *object, const cJSON *model, gboolean may_add);

/* Removes the members named in `keys`, which ends with NULL. Another must remain. */
void nf_json_patch_remove (NfJsonPatch *self, const cJSON *object, const char *const *keys);
