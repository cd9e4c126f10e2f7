/* Changes to a text file that keep every other byte, its line endings included. */

#pragma once

#include "doc/base/text.h"
#include "doc/formats/interface/writer.h"

struct NfTextPatch
{
  GBytes *bytes;
  const char *text;
  gboolean is_new;
  GArray *changes;
};

typedef gboolean (*NfPatchFunc) (NfTextPatch *patch, gpointer data, GError **error);

/* The text in `bytes` as `func` changes it, or NULL where that fails. */
GString *
nf_text_patch_run (GBytes *bytes, gboolean is_new, NfPatchFunc func, gpointer data, GError **error);

/* Adds the file `name` to the export as `func` changes it, starting from `blank` where there is
 * none. If it fails on what is there, it is given `blank` too, and the file then needs consent. */
NfOutputFile *nf_export_add_patched (
  NfExport *export, const char *name, const char *blank, NfPatchFunc func, gpointer data);

/* Spans are of `text`, and must not overlap. Additions at one place keep their order. */
void nf_text_patch_replace (NfTextPatch *self, NfSpan span, const char *replacement);

/* The same, unless the two differ only in spaces and in zeros after a point. */
void nf_text_patch_set_numbers (NfTextPatch *self, NfSpan span, const char *numbers);
void nf_text_patch_set_int (NfTextPatch *self, NfSpan span, int number);

/* Adds `lines`, which has no final line break, below the line that `place` is on. */
void nf_text_patch_add_below (NfTextPatch *self, const char *place, const char *lines);
