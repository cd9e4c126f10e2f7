/* Changes to a text file that keep every other byte, its line endings included. */

#pragma once

#include "doc/base/text.h"

typedef struct
{
  GBytes *bytes;
  const char *text;
  gboolean is_new;
  GArray *changes;
} NfTextPatch;

/* The file at `path`, or `blank` where there is none or it is empty. */
NfTextPatch *nf_text_patch_new (const char *path, const char *blank, GError **error);
void nf_text_patch_free (NfTextPatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NfTextPatch, nf_text_patch_free)

/* Spans are of `text`, and must not overlap. Additions at one place keep their order. */
void nf_text_patch_replace (NfTextPatch *self, NfSpan span, const char *replacement);

/* The same, unless the two differ only in spaces and in zeros after a point. */
void nf_text_patch_set_numbers (NfTextPatch *self, NfSpan span, const char *numbers);

/* Adds `lines`, which has no final line break, below the line that `place` is on. */
void nf_text_patch_add_below (NfTextPatch *self, const char *place, const char *lines);

GString *nf_text_patch_apply (NfTextPatch *self);
